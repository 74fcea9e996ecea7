net_support_dep = declare_dependency(
  link_with: static_library('net-support', 'net-support.c', dependencies: [table_support_dep, net_dep]),
  include_directories: '.',
  dependencies: [table_support_dep, net_dep],
)

foreach name : ['protocol', 'guest', 'secrets']
  test(name, executable('test-' + name, 'test-@0@.c'.format(name), dependencies: net_support_dep),
    suite: 'net', protocol: 'tap', depends: shipped_plugins, timeout: 300,
    env: test_env + isolated_dirs_env,
  )
endforeach
