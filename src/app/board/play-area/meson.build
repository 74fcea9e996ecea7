play_area_needs = [board_dep, players_dep, session_dep]
play_area_sources = files(
  'mr-celebration.c',
  'mr-play-area-hints.c',
  'mr-play-area-turn.c',
  'mr-play-area.c',
  'mr-turn-bar.c',
)
app_resources += gnome.compile_resources('play-area-resources', 'play-area.gresource.xml', c_name: 'mr_play_area')

play_area_dep = declare_dependency(
  link_with: static_library('play_area', play_area_sources, dependencies: play_area_needs),
  include_directories: '.',
  dependencies: play_area_needs,
)
