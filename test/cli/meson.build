suites += {'cli': [
  'check',
  'completions',
  'count',
  'knight',
  'manual',
  'output',
  'parallel',
  'queens',
  'usage',
]}
