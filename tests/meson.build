test_env = {
  'G_TEST_SRCDIR': meson.current_source_dir(),
  'G_TEST_BUILDDIR': meson.current_build_dir(),
  'G_DEBUG': 'gc-friendly',
  'GIO_USE_VFS': 'local',
  'GSETTINGS_BACKEND': 'memory',
  'LC_ALL': 'C.UTF-8',
  'LANGUAGE': '',
  'LSAN_OPTIONS':
    'print_suppressions=0:suppressions="@0@"'.format(meson.current_source_dir() / 'support/leaks.supp'),
  'MELDRACK_PLUGIN_PATH': '',
  'XDG_DATA_HOME': meson.current_build_dir() / 'no-user-data',
}

# For tests with G_TEST_OPTION_ISOLATE_DIRS. Only the slow unwinder sees that its leak is GLib's own.
isolated_dirs_env = {'ASAN_OPTIONS': 'fast_unwind_on_malloc=0:malloc_context_size=10'}

test_support = static_library('test-support', 'support/test-support.c', dependencies: meldrack_dep)
test_dep = declare_dependency(
  link_with: test_support,
  include_directories: 'support',
  dependencies: [meldrack_dep, draft_dep, players_dep, store_dep, puzzles_dep],
)
with_display = find_program('support/with-display')

# A folder adds `'suite': ['name', …]` here for each plain suite/test-name.c that it holds.
library_tests = {}

subdir('core')
subdir('solver')
subdir('rules')
subdir('game')
subdir('draft')
subdir('players')
subdir('store')
subdir('puzzles')
subdir('sheet')
subdir('cli')
subdir('e2e')
subdir('api')
subdir('session')
subdir('board')
subdir('widgets')
subdir('play')
subdir('house-rules')
subdir('history')
subdir('learn')
subdir('net')
subdir('guest')
subdir('packaging')

foreach suite, names : library_tests
  foreach name : names
    test(name,
      executable('test-' + name, suite / 'test-' + name + '.c', dependencies: test_dep),
      suite: suite, env: test_env, protocol: 'tap', depends: shipped_plugins, timeout: 300,
    )
  endforeach
endforeach
