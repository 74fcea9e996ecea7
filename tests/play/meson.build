foreach name : ['match', 'guests']
  test('play-' + name, e2e_python,
    args: files('test_' + name + '.py'),
    env: e2e_env, depends: e2e_depends, suite: 'play', protocol: 'tap', timeout: 900,
  )
endforeach
