session_needs = [meldrack_dep, players_dep, store_dep]
session_sources = files(
  'mr-host-guests.c',
  'mr-host-lobby.c',
  'mr-host-requests.c',
  'mr-host-saving.c',
  'mr-host-turns.c',
  'mr-host-view.c',
  'mr-host.c',
  'mr-link.c',
  'mr-local-link.c',
  'mr-narration.c',
  'mr-session-flow.c',
  'mr-session.c',
  'mr-time.c',
  'mr-view.c',
)

session_dep = declare_dependency(
  link_with: static_library('session', session_sources, dependencies: session_needs),
  include_directories: '.',
  dependencies: session_needs,
)
