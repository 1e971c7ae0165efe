saving_sources = files(
  '../store.c',
  'history.c',
  'journal.c',
  'link.c',
  'trim.c',
)
