library_tests += {
  'players': ['hints', 'levels', 'player', 'rating', 'self-play', 'simulation', 'steps'],
}

subdir('plugins')

test('unknown-rules',
  executable('test-unknown-rules', 'test-unknown-rules.c', dependencies: test_dep),
  suite: 'players', protocol: 'tap', depends: [shipped_plugins, picky_plugin], timeout: 300,
  env: test_env + {'MELDRACK_PLUGIN_PATH': meson.current_build_dir() / 'plugins'},
)

test('portraits', executable('test-portraits', 'test-portraits.c', dependencies: widgets_dep),
  suite: 'players', protocol: 'tap', env: test_env,
)

test('player-commands',
  executable('test-player-commands', 'test-player-commands.c', '../cli/cli-support.c',
             include_directories: '../cli', dependencies: test_dep),
  suite: 'players', protocol: 'tap', depends: [meldrack_cli, shipped_plugins], timeout: 300,
  env: test_env + {'MELDRACK_CLI': meldrack_cli.full_path()},
)

benchmark('strength',
  executable('bench-strength', 'bench-strength.c', 'strength-record.c', dependencies: test_dep),
  suite: 'players', env: test_env, depends: shipped_plugins, timeout: 3600, verbose: true,
)
