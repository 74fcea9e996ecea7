players_needs = [meldrack_dep]
players_sources = files(
  'mr-level.c',
  'mr-player.c',
  'mr-seat-view.c',
  'mr-simulation.c',
  'mr-think-casual.c',
  'mr-think-exact.c',
  'mr-think-expert.c',
  'mr-thought.c',
)
subdir('hints')

players_dep = declare_dependency(
  link_with: static_library('players', players_sources, dependencies: players_needs),
  include_directories: ['.', 'hints'],
  dependencies: players_needs,
)
