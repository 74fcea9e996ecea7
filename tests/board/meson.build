board_env = test_env + {
  'GDK_BACKEND': 'x11',
  'GDK_DEBUG': 'gl-disable',
  'GSK_RENDERER': 'cairo',
  'GTK_A11Y': 'none',
  'ADW_DISABLE_PORTAL': '1',
}
board_options = {'suite': 'board', 'protocol': 'tap', 'timeout': 600}
stage_dep = declare_dependency(
  link_with: static_library('stage', 'stage.c', dependencies: [app_dep, test_dep]),
  dependencies: [app_dep, test_dep],
)

test('layout', executable('test-layout', 'test-layout.c', dependencies: [app_dep, test_dep]),
  env: test_env, kwargs: board_options,
)
foreach name : ['board', 'board-input', 'board-storm', 'labels']
  test(name, with_display,
    args: executable('test-' + name, 'test-' + name + '.c', dependencies: stage_dep),
    env: board_env, depends: shipped_plugins, kwargs: board_options,
  )
endforeach

foreach name : ['access', 'desktops', 'storm']
  test('window-' + name, e2e_python,
    args: files('test_@0@.py'.format(name)),
    env: e2e_env, depends: e2e_depends, kwargs: board_options,
  )
endforeach

benchmark('drag-frame', with_display,
  args: executable('bench-drag', 'bench-drag.c', dependencies: stage_dep),
  env: board_env, depends: shipped_plugins, suite: 'board', timeout: 600,
)
