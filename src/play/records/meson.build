records_sources = files('records.c', 'referee.c', 'times.c')
