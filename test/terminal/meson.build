suites += {'terminal': [
  'endings',
  'input',
  'kinds',
  'play',
  'sound',
  'ssh',
  'walk_through',
]}
