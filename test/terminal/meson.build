suites += {'terminal': [
  'endings',
  'input',
  'kinds',
  'play',
  'saving',
  'sound',
  'ssh',
  'walk_through',
]}
