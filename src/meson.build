public_headers = include_directories('../include')
private_headers = include_directories('.')
threads = dependency('threads')

sources = {}
foreach part : ['lib', 'text', 'os', 'ui', 'cli', 'term']
  sources += {part: files(run_command('find', part, '-name', '*.c', '!', '-path', '*windows*', check: true).stdout().split())}
endforeach

libpuzzles = both_libraries('puzzles', sources['lib'],
  c_args: ['-DPUZZLES_BUILDING', '-DPUZZLES_VERSION="@0@"'.format(meson.project_version())],
  include_directories: [public_headers, private_headers],
  dependencies: threads,
  gnu_symbol_visibility: 'hidden',
  version: meson.project_version(),
  install: true,
)

# Everything but the terminal and the commands, so that tests can link it too.
internals = declare_dependency(
  link_with: [
    static_library('internals', sources['text'], sources['os'], sources['ui'],
      include_directories: [public_headers, private_headers]),
    libpuzzles.get_static_lib(),
  ],
  include_directories: [public_headers, private_headers],
  dependencies: threads,
)

program = executable('puzzles', sources['cli'], sources['term'],
  dependencies: [internals, dependency('curses')],
  install: true,
)
