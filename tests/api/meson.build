system_python = find_program('/usr/bin/python3', 'python3')

test('structure', system_python,
  args: [files('test_structure.py'), meson.project_source_root()],
  suite: 'api', env: {'PYTHONDONTWRITEBYTECODE': '1'},
)

# A sanitized library cannot be loaded into an ordinary Python.
if typelib.length() > 0 and get_option('b_sanitize') == 'none'
  foreach name : ['guards', 'promise']
    test(name, system_python,
      args: files('test_@0@.py'.format(name)),
      suite: 'api', depends: [typelib, meldrack_cli, shipped_plugins], timeout: 300,
      env: test_env + {
        'GI_TYPELIB_PATH': meson.project_build_root() / 'src',
        'PYTHONDONTWRITEBYTECODE': '1',
      },
    )
  endforeach
endif
