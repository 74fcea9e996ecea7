players_needs = [meldrack_dep]
players_sources = files(
  'mr-avatar.c',
  'mr-collector.c',
  'mr-level.c',
  'mr-paring.c',
  'mr-player.c',
  'mr-rating.c',
  'mr-seat-view.c',
  'mr-sight.c',
  'mr-simulation.c',
  'mr-style.c',
  'mr-think.c',
  'mr-thought.c',
)
portraits_dir = meson.project_source_root() / 'data' / 'portraits'
players_sources += gnome.compile_resources('portraits-resources',
  portraits_dir / 'portraits.gresource.xml', source_dir: portraits_dir, c_name: 'mr_portraits')
subdir('hints')

players_dep = declare_dependency(
  link_with: static_library('players', players_sources, dependencies: players_needs),
  include_directories: ['.', 'hints'],
  dependencies: players_needs,
)
