suites += {'screens': [
  'drawing',
  'expected',
  'files',
  'hints',
  'knight',
  'layout',
  'queens',
  'sizes',
  'viewers',
]}
