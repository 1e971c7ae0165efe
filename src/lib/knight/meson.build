lib_sources += files(
  'block.c',
  'circuit.c',
  'cover.c',
  'graph.c',
  'in_order.c',
  'layout.c',
  'obstacle.c',
  'patch.c',
  'quickest.c',
  'rules.c',
  'search.c',
  'solver.c',
  'split.c',
  'tour.c',
  'walker.c',
)
subdir('clues')
