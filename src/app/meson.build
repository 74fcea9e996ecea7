app_resources = []
foreach folder : [
  'widgets', 'board', 'board/play-area', 'pages/play', 'pages/history', 'pages/learn',
  'pages/rules', 'pages/lobby', 'shell',
]
  subdir(folder)
endforeach

app_dep = declare_dependency(
  # Nothing refers to a resource's constructor, so the linker would leave it out.
  link_whole: static_library('app-resources', app_resources, dependencies: glib_deps),
  dependencies: shell_dep,
)

meldrack = executable('meldrack', 'main.c',
  dependencies: app_dep,
  install: true,
  install_rpath: program_rpath,
)
