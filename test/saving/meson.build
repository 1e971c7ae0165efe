suites += {'saving': [
]}
