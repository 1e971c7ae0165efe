subdir('saving')

play_sources = saving_sources + files(
  'advice.c',
  'coach.c',
  'files.c',
  'finder.c',
  'knight.c',
  'launch.c',
  'moves.c',
  'play.c',
  'queens.c',
  'scene.c',
  'state.c',
  'tally.c',
  'viewers/browse.c',
  'viewers/playback.c',
  'viewers/tour.c',
  'viewers/watch.c',
  'voice.c',
)
