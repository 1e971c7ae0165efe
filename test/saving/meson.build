suites += {'saving': [
  'copies', 'faults', 'limit', 'model', 'resume',
]}
