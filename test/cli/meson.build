suites += {'cli': [
  'challenges',
  'check',
  'completions',
  'count',
  'knight',
  'manual',
  'marking',
  'output',
  'parallel',
  'puzzle_options',
  'queens',
  'usage',
]}
