saving_sources = files('../store.c')
