library_tests += {'puzzles': ['puzzles']}

test('progress', executable('test-progress', 'test-progress.c', dependencies: test_dep),
  suite: 'puzzles', protocol: 'tap', env: test_env + isolated_dirs_env,
)
