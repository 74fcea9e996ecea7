python = find_program('python3', '/usr/bin/python3')
packaging_env = test_env + {
  'MELDRACK_APP_ID': app_id,
  'MELDRACK_VERSION': meson.project_version(),
  'PYTHONDONTWRITEBYTECODE': '1',
}

foreach name : ['catalogues', 'desktop_data', 'icons', 'locales', 'man_pages', 'manifest']
  test(name, python,
    args: [files('test_' + name + '.py'), '--verbose'],
    suite: 'packaging', env: packaging_env, timeout: 300,
    depends: [icons, translated_data, catalogues, meldrack_cli, e2e_depends],
  )
endforeach

test('pseudo_language', e2e_python,
  args: files('test_pseudo_language.py'),
  suite: 'packaging', env: e2e_env, depends: e2e_depends, protocol: 'tap',
  timeout: 900,
)
