# Any folder can drive the real window: run a script with `e2e_python`, `e2e_env` and `e2e_depends`.
e2e_python = find_program('run-script')
e2e_depends = [meldrack, compiled_schemas, meldrack_cli, shipped_plugins]
e2e_env = test_env + {
  # A whole GTK program always leaks inside GTK. The widget tests look for leaks of ours.
  'ASAN_OPTIONS': 'detect_leaks=0',
  'MELDRACK_BUILD': meson.project_build_root(),
  'PYTHONPATH': meson.current_source_dir(),
  'PYTHONDONTWRITEBYTECODE': '1',
}

foreach name : ['launch', 'front_door', 'together', 'wayland']
  test('e2e-' + name.replace('_', '-'), e2e_python,
    args: files('test_@0@.py'.format(name)),
    env: e2e_env, depends: [e2e_depends, faulty_plugin, catalogues],
    suite: 'e2e', protocol: 'tap', timeout: 900,
  )
endforeach

benchmark('window', e2e_python,
  args: files('benchmark.py'),
  env: e2e_env + {'G_DEBUG': '', 'MALLOC_PERTURB_': '0'},
  timeout: 1800,
  depends: [
    e2e_depends,
    executable('bench-empty', 'bench-empty.c', 'bench-probe.c', dependencies: gtk_deps),
    executable('bench-game', 'bench-game.c', 'bench-probe.c', dependencies: app_dep),
  ],
)
