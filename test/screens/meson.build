suites += {'screens': [
  'challenges',
  'drawing',
  'expected',
  'files',
  'hints',
  'knight',
  'layout',
  'puzzles',
  'queens',
  'records',
  'sizes',
  'viewers',
]}
