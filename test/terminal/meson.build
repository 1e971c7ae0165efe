suites += {'terminal': [
  'endings',
  'input',
  'kinds',
  'links',
  'pairs',
  'play',
  'saving',
  'sound',
  'ssh',
  'walk_through',
]}
