suites += {'screens': [
  'drawing',
  'expected',
  'files',
  'hints',
  'knight',
  'layout',
  'puzzles',
  'queens',
  'sizes',
  'viewers',
]}
