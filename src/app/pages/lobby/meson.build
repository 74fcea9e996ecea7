lobby_pages_needs = [board_dep, session_dep, net_dep, puzzles_dep]
lobby_pages_sources = files(
  'mr-home-page.c',
  'mr-join-page.c',
  'mr-lineup.c',
  'mr-lobby-page.c',
  'mr-lobby-rows.c',
  'mr-logo.c',
  'mr-new-game-page.c',
  'mr-player-page.c',
  'mr-qr-picture.c',
  'mr-seat-choice.c',
  'mr-seat-row.c',
)
app_resources += gnome.compile_resources('lobby-resources', 'lobby.gresource.xml', c_name: 'mr_lobby')

lobby_pages_dep = declare_dependency(
  link_with: static_library('lobby_pages', lobby_pages_sources, dependencies: lobby_pages_needs),
  include_directories: '.',
  dependencies: lobby_pages_needs,
)
