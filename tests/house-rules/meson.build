subdir('plugins/manners')

house_rules_env = test_env + {
  'MELDRACK_PLUGIN_PATH':
    meson.current_build_dir() / 'plugins' + ':' + meson.current_source_dir() / 'plugins/future',
  'GTK_A11Y': 'none',
  'GSK_RENDERER': 'cairo',
  'GDK_BACKEND': 'x11',
  'GDK_DEBUG': 'gl-disable',
  'ADW_DISABLE_PORTAL': '1',
}
house_rules_options = {
  'suite': 'house-rules',
  'protocol': 'tap',
  'timeout': 300,
  'depends': [shipped_plugins, manners_plugin, compiled_schemas],
}

test('rule-sets', executable('test-rule-sets', 'test-rule-sets.c', dependencies: app_dep),
  env: house_rules_env + isolated_dirs_env, kwargs: house_rules_options,
)
test('rules-widgets', with_display,
  args: executable('test-rules-widgets', 'test-rules-widgets.c', 'widget-search.c', dependencies: app_dep),
  env: house_rules_env, kwargs: house_rules_options,
)
test('house-rules-manual', find_program('python3'),
  args: [files('test_manual.py'), meldrack_cli],
  suite: 'house-rules', env: test_env, depends: shipped_plugins,
)
# Python leaks by design, so its plugins are left out under the sanitizers.
if typelib.length() > 0 and get_option('b_sanitize') == 'none'
  test('plugin-guide', find_program('python3'),
    args: [files('test_guide.py'), meldrack_cli],
    suite: 'house-rules', env: test_env, depends: [shipped_plugins, typelib], timeout: 300,
  )
endif
test('house-rules-editor', e2e_python,
  args: files('test_editor.py'),
  suite: 'house-rules', env: e2e_env, protocol: 'tap', timeout: 600,
  depends: [e2e_depends, meldrack_cli, manners_plugin],
)
