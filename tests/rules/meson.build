library_tests += {'rules': ['cases', 'variants', 'more-variants', 'words', 'referee', 'rules-file', 'rules-resolve']}

subdir('plugins')

test('plugin-faults', executable('test-plugin-faults', 'test-plugin-faults.c', dependencies: test_dep),
  suite: 'rules', protocol: 'tap', depends: [shipped_plugins, faulty_plugin], timeout: 300,
  env: test_env + {'MELDRACK_PLUGIN_PATH': ':'.join(
    meson.current_build_dir() / 'plugins', meson.current_source_dir() / 'broken')},
)
