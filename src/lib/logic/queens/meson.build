lib_sources += files('deduce.c', 'maker.c', 'position.c', 'rules.c', 'words.c')
