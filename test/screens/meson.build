suites += {'screens': [
  'drawing',
  'expected',
  'files',
  'hints',
  'knight',
  'queens',
  'sizes',
  'viewers',
]}
