cmocka = dependency('cmocka', required: get_option('tests'))
vterm = dependency('vterm', required: get_option('tests'))
if windows or not cmocka.found() or not vterm.found()
  subdir_done()
endif

test_headers = include_directories('.')
test_libraries = [
  internals,
  cmocka,
  vterm,
  cc.find_library('m', required: false),
  cc.find_library('util', required: false),
]
test_env = {'PUZZLES_PROGRAM': program.full_path(), 'PUZZLES_SOURCE': meson.project_source_root()}

support_sources = files(
  'support/command.c',
  'support/counts.c',
  'support/measure.c',
  'support/queens.c',
  'support/reading.c',
  'support/session.c',
  'support/terminal.c',
  'support/tours.c',
  'support/transcript.c',
)
support = declare_dependency(
  link_with: static_library('support', support_sources,
    include_directories: test_headers, dependencies: test_libraries),
  include_directories: test_headers,
  dependencies: test_libraries,
)

suites = {
  'unit': [
    'coach', 'count', 'count_parts', 'files', 'game', 'keys', 'knight_obstacle', 'knight_search',
    'knight_walker', 'notation', 'queens_challenge', 'queens_complete', 'queens_order', 'read_back',
    'read_queens', 'read_tours', 'save', 'tour', 'tour_blocks', 'write',
  ],
  'screens': [
    'expected', 'files', 'knight', 'queens', 'sizes', 'viewers',
  ],
  'cli': [
    'check', 'completions', 'count', 'knight', 'manual', 'output', 'parallel', 'queens', 'usage',
  ],
  'terminal': [
    'endings', 'input', 'kinds', 'play', 'sound', 'ssh', 'walk_through',
  ],
}

foreach suite, names : suites
  foreach name : names
    test(name, executable(suite + '_' + name, suite / name + '.c', dependencies: support),
      suite: suite, env: test_env, depends: program, timeout: 600)
  endforeach
endforeach

subdir('package')
subdir('bench')
