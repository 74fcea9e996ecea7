test('desktop', with_display,
  args: executable('test-desktop', 'test-desktop.c', dependencies: widgets_dep),
  env: board_env, suite: 'widgets', protocol: 'tap', timeout: 300,
)
