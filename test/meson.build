cmocka = dependency('cmocka')
vterm = dependency('vterm')
test_headers = include_directories('.')
maths = cc.find_library('m', required: false)
util = cc.find_library('util', required: false)
test_env = {'PUZZLES_PROGRAM': program.full_path(), 'PUZZLES_SOURCE': meson.project_source_root()}

support = declare_dependency(
  link_with: static_library('support',
    files(run_command('find', 'support', '-name', '*.c', check: true).stdout().split()),
    include_directories: test_headers, dependencies: [internals, cmocka, vterm]),
  include_directories: test_headers,
  dependencies: [internals, cmocka, vterm, maths, util],
)

foreach suite : ['unit', 'screens', 'cli', 'terminal', 'bench']
  foreach file : run_command('find', suite, '-maxdepth', '1', '-name', '*.c', check: true).stdout().split()
    name = file.replace('.c', '').replace('/', '_')
    exe = executable(name, file, dependencies: support)
    if suite == 'bench'
      benchmark(name, exe, env: test_env, timeout: 0)
    else
      test(name, exe, env: test_env, suite: suite, timeout: 300)
    endif
  endforeach
endforeach
