foreach name : ['page', 'phones']
  test('guest-' + name, e2e_python,
    args: files('test_@0@.py'.format(name)),
    env: e2e_env, depends: [e2e_depends, catalogues], suite: 'guest', protocol: 'tap', timeout: 900,
  )
endforeach
