game_needs = [core_dep, rules_dep]
game_sources = files(
  'mr-clock.c',
  'mr-deal.c',
  'mr-match.c',
  'mr-round-turns.c',
  'mr-round.c',
  'mr-state.c',
)
public_headers += files(
  'mr-clock.h',
  'mr-deal.h',
  'mr-match.h',
  'mr-round.h',
  'mr-state.h',
)

game_dep = declare_dependency(include_directories: '.', dependencies: game_needs)
engine_parts += static_library('game', game_sources, dependencies: game_needs)
engine_sources += game_sources
