suites += {'screens': [
  'expected',
  'files',
  'hints',
  'knight',
  'queens',
  'sizes',
  'viewers',
]}
