install_man('libpuzzles.3')
if get_option('program')
  install_man('puzzles.5', 'puzzles.6')
endif
