public_headers = include_directories('../include')
private_headers = include_directories('.')
threads = dependency('threads')

sources = {}
foreach part : ['lib', 'text', 'ui', 'cli']
  sources += {part: files(run_command('find', part, '-name', '*.c', check: true).stdout().split())}
endforeach

libpuzzles = both_libraries('puzzles', sources['lib'],
  c_args: ['-DPUZZLES_BUILDING', '-DPUZZLES_VERSION="@0@"'.format(meson.project_version())],
  include_directories: [public_headers, private_headers],
  dependencies: threads,
  gnu_symbol_visibility: 'hidden',
  version: meson.project_version(),
  install: true,
)

if not get_option('program')
  subdir_done()
endif

subdir('os')

# Everything but curses and the commands, so that tests can link it too.
internals = declare_dependency(
  link_with: [
    static_library('internals', sources['text'], os_sources, sources['ui'], 'term/keys.c',
      include_directories: [public_headers, private_headers]),
    libpuzzles.get_static_lib(),
  ],
  include_directories: [public_headers, private_headers],
  dependencies: [threads, os_dependencies],
)

term_sources = files('term/paint.c', 'term/speaker.c', 'term/term.c', 'term/theme.c')
if windows
  term_sources += files('term/windows/console.c')
else
  term_sources += files('term/posix/console.c', 'term/posix/terminfo.c')
endif

# The program looks for its sounds from where it is, so that a prefix can be moved.
sounds_from_program = ''
if import('fs').is_absolute(get_option('bindir'))
  sounds_from_program = get_option('prefix')
else
  foreach level : get_option('bindir').split('/')
    sounds_from_program = sounds_from_program / (level == '.' ? '.' : '..')
  endforeach
endif
sounds_from_program = sounds_from_program / sounds_folder

program = executable('puzzles', sources['cli'], term_sources,
  c_args: '-DINSTALLED_SOUNDS="@0@"'.format(sounds_from_program),
  dependencies: [internals, dependency('curses')],
  install: true,
)
