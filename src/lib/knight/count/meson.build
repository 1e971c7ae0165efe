lib_sources += files(
  'counter.c',
  'degrees.c',
  'pairings.c',
  'plan.c',
  'store.c',
)
