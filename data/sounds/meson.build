# The copies in the build tree let the program find its sounds before it is installed.
foreach sound : ['placed.wav', 'refused.wav', 'won.wav', 'lost.wav']
  configure_file(input: sound, output: sound, copy: true, install_dir: sounds_folder)
endforeach
