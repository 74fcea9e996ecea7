library_tests += {'play': ['hints', 'steps']}

test('play-match', e2e_python,
  args: files('test_match.py'),
  env: e2e_env, depends: [e2e_depends, faulty_plugin], suite: 'play', protocol: 'tap', timeout: 900,
)
