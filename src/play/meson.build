subdir('records')
subdir('saving')

play_sources = records_sources + saving_sources + files(
  'advice.c',
  'challenges.c',
  'coach.c',
  'current_challenge.c',
  'files.c',
  'finder.c',
  'graded/crosses.c',
  'graded/numbers.c',
  'graded/tutor.c',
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
