subdir('plugins')

solver_support = static_library('solver-support', 'oracle.c', 'positions.c', dependencies: test_dep)
solver_test_dep = declare_dependency(link_with: solver_support, dependencies: test_dep)
solver_env = test_env + {'MELDRACK_PLUGIN_PATH': meson.current_build_dir() / 'plugins'}
released_env = test_env + {
  'MELDRACK_CLI': meldrack_cli.full_path(),
  'MELDRACK_PLUGIN_PATH': meson.project_source_root() / 'tests' / 'api' / 'plugins',
  'PYTHONDONTWRITEBYTECODE': '1',
}

foreach name : ['any-rules', 'digest', 'proposals', 'solver', 'solver-properties']
  test(name,
    executable('test-' + name, 'test-' + name + '.c', dependencies: solver_test_dep),
    suite: 'solver', env: solver_env, protocol: 'tap', timeout: 300,
    depends: [shipped_plugins, whims_plugin],
  )
endforeach

# Python leaks by design.
if typelib.length() > 0 and get_option('b_sanitize') == 'none'
  test('solve-command',
    executable('test-solve-command', 'test-solve-command.c', '../cli/cli-support.c',
               include_directories: '../cli', dependencies: test_dep),
    suite: 'solver', env: released_env, protocol: 'tap', timeout: 300,
    depends: [meldrack_cli, shipped_plugins, typelib],
  )
endif

glpk_dep = cc.find_library('glpk', has_headers: 'glpk.h', required: false)
benchmark('solver',
  executable('bench-solver', 'bench-solver.c', glpk_dep.found() ? 'integer-programme.c' : [],
    c_args: '-DHAVE_GLPK=@0@'.format(glpk_dep.found().to_int()),
    dependencies: [solver_test_dep, glpk_dep],
  ),
  suite: 'solver', env: released_env, depends: [shipped_plugins, typelib], timeout: 600,
  verbose: true,
)
benchmark('exactness',
  executable('bench-exactness', 'bench-exactness.c', dependencies: solver_test_dep),
  suite: 'solver', env: test_env, depends: shipped_plugins, timeout: 3600, verbose: true,
)
