suites += {'lines': [
]}
