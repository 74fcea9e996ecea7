play_pages_needs = [play_area_dep, session_dep]
play_pages_sources = files(
  'mr-arithmetic.c',
  'mr-play-page-guests.c',
  'mr-play-page-table.c',
  'mr-play-page.c',
  'mr-pool.c',
  'mr-score-card.c',
  'mr-score-row.c',
  'mr-seat-bar.c',
  'mr-seat-item.c',
  'mr-seat.c',
  'mr-small-rack.c',
  'mr-start-card.c',
  'mr-turn-log.c',
  'mr-turning-rack.c',
)
app_resources += gnome.compile_resources('play-resources', 'play.gresource.xml', c_name: 'mr_play')

play_pages_dep = declare_dependency(
  link_with: static_library('play_pages', play_pages_sources, dependencies: play_pages_needs),
  include_directories: '.',
  dependencies: play_pages_needs,
)
