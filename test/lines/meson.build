suites += {'lines': [
  'dialogue',
  'games',
  'sitting',
  'vocabulary',
]}
