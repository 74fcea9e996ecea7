library_tests += {'draft': ['draft', 'draft-moves']}

test('any-sets', executable('test-any-sets', 'test-any-sets.c', dependencies: test_dep),
  suite: 'draft', env: solver_env, protocol: 'tap', depends: [shipped_plugins, whims_plugin],
)
