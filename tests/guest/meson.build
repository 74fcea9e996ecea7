guest_env = e2e_env + {
  'G_DEBUG': 'fatal-criticals',
  'PYTHONPATH': ':'.join(meson.current_source_dir() / '../e2e', meson.current_source_dir() / '../net'),
}

foreach name : ['page', 'phones']
  test('guest-' + name, e2e_python,
    args: files('test_@0@.py'.format(name)),
    env: guest_env, depends: [e2e_depends, catalogues], suite: 'guest', protocol: 'tap', timeout: 900,
  )
endforeach
