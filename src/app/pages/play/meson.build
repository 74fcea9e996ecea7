play_pages_needs = [play_area_dep, session_dep, tangle_dep]
play_pages_sources = files(
  'mr-game-page-clock.c',
  'mr-game-page-saving.c',
  'mr-game-page-turns.c',
  'mr-game-page.c',
  'mr-score-view.c',
  'mr-seat-bar.c',
  'mr-start-card.c',
  'mr-turn-log.c',
)

play_pages_dep = declare_dependency(
  link_with: static_library('play_pages', play_pages_sources, dependencies: play_pages_needs),
  include_directories: '.',
  dependencies: play_pages_needs,
)
