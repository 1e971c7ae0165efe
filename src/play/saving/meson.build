saving_sources = files(
  '../store.c',
  'history.c',
  'journal.c',
  'link.c',
  'snapshot.c', 'trim.c',
)
