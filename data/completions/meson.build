shared = get_option('datadir')
install_data('puzzles.bash', rename: 'puzzles', install_dir: shared / 'bash-completion/completions')
install_data('_puzzles', install_dir: shared / 'zsh/site-functions')
install_data('puzzles.fish', install_dir: shared / 'fish/vendor_completions.d')
