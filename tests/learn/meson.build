learn_model = static_library('learn-model', learn_model_sources,
  include_directories: learn_include,
  dependencies: [test_dep, sheet_dep],
)

foreach name : ['figures', 'guides', 'position-text']
  test(name,
    executable('test-' + name, 'test-' + name + '.c',
      include_directories: learn_include,
      link_with: learn_model,
      dependencies: [test_dep, sheet_dep],
    ),
    suite: 'learn', protocol: 'tap', depends: shipped_plugins, timeout: 300,
    env: test_env,
  )
endforeach

test('learn-pages', e2e_python,
  args: files('test_pages.py'),
  suite: 'learn', env: e2e_env, protocol: 'tap', depends: e2e_depends, timeout: 600,
)
