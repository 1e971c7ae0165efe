saving_sources = files(
  '../records/ledger.c',
  '../store.c',
  'history.c',
  'journal.c',
  'link.c',
  'snapshot.c', 'trim.c',
)
