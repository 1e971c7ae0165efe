suites += {'screens': [
  'expected',
  'files',
  'knight',
  'queens',
  'sizes',
  'viewers',
]}
