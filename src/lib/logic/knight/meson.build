lib_sources += files('maker.c', 'position.c', 'random_tour.c', 'rules.c', 'suppose.c', 'words.c')
