lib_sources += files(
  'candidates.c',
  'clues.c',
  'deduce.c',
  'ring.c',
)
