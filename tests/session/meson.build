subdir('plugins')

table_support_dep = declare_dependency(
  link_with: static_library('table-support', 'table-support.c', dependencies: [test_dep, session_dep]),
  include_directories: '.',
  dependencies: [test_dep, session_dep],
)

foreach name : ['session', 'host']
  test(name, executable('test-' + name, 'test-@0@.c'.format(name), dependencies: table_support_dep),
    suite: 'session', protocol: 'tap', depends: [shipped_plugins, moody_plugin], timeout: 300,
    env: test_env + isolated_dirs_env
      + {'MELDRACK_PLUGIN_PATH': meson.current_build_dir() / 'plugins'},
  )
endforeach
