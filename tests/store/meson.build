store_support = static_library('store-support', 'store-support.c', 'fuzz/fuzz.c',
  dependencies: test_dep,
)
store_test_dep = declare_dependency(
  link_with: store_support,
  include_directories: '.',
  dependencies: test_dep,
)

foreach name : [
  'autosave', 'fairness', 'files', 'fuzz-corpus', 'guest-record', 'json', 'kills', 'ratings',
  'saved-match', 'statistics', 'storm',
]
  test(name, executable('test-' + name, 'test-' + name + '.c', dependencies: store_test_dep),
    suite: 'store', protocol: 'tap', depends: shipped_plugins, timeout: 300,
    env: test_env + (name in ['autosave', 'files', 'guest-record', 'json', 'ratings', 'saved-match'] ? isolated_dirs_env : {}),
  )
endforeach

test('review', executable('test-review', 'test-review.c', dependencies: store_test_dep),
  suite: 'store', protocol: 'tap', depends: [shipped_plugins, picky_plugin], timeout: 300,
  env: test_env + {'MELDRACK_PLUGIN_PATH': meson.project_build_root() / 'tests/players/plugins'},
)

test('replay-command',
  executable('test-replay-command', 'test-replay-command.c', '../cli/cli-support.c',
             include_directories: '../cli', dependencies: test_dep),
  suite: 'store', protocol: 'tap', depends: [meldrack_cli, shipped_plugins], timeout: 300,
  env: test_env + {'MELDRACK_CLI': meldrack_cli.full_path()},
)

benchmark('store', executable('bench-store', 'bench-store.c', dependencies: store_test_dep),
  suite: 'store', env: test_env, depends: shipped_plugins, timeout: 300, verbose: true,
)

if get_option('fuzzing')
  foreach name : ['match', 'notation', 'rules']
    executable('fuzz-' + name, 'fuzz/main.c',
      c_args: '-DFUZZ_TARGET=fuzz_' + name,
      link_args: '-fsanitize=fuzzer',
      dependencies: store_test_dep,
    )
  endforeach
endif
