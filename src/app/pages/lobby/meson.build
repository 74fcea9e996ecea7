lobby_pages_needs = [board_dep, session_dep, net_dep, puzzles_dep, tangle_dep]
lobby_pages_sources = files(
  'mr-lineup.c',
  'mr-new-game-page.c',
  'mr-seat-list.c',
)

lobby_pages_dep = declare_dependency(
  link_with: static_library('lobby_pages', lobby_pages_sources, dependencies: lobby_pages_needs),
  include_directories: '.',
  dependencies: lobby_pages_needs,
)
