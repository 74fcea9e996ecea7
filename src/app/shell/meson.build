shell_needs = [
  play_pages_dep, history_pages_dep, learn_pages_dep, rules_pages_dep, lobby_pages_dep, net_dep,
]
shell_sources = files(
  'mr-application.c',
  'mr-launch.c',
  'mr-preferences.c',
  'mr-shortcuts.c',
  'mr-window-actions.c',
  'mr-window-guests.c',
  'mr-window-leaving.c',
  'mr-window-matches.c',
  'mr-window.c',
)
app_resources += gnome.compile_resources('shell-resources', 'shell.gresource.xml', c_name: 'mr_shell')

shell_dep = declare_dependency(
  link_with: static_library('shell', shell_sources, dependencies: shell_needs),
  include_directories: '.',
  dependencies: shell_needs,
)
