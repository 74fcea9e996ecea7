core_needs = [base_dep]
core_sources = files(
  'mr-bag.c',
  'mr-error.c',
  'mr-notation.c',
  'mr-number.c',
  'mr-position.c',
  'mr-random.c',
  'mr-reading.c',
  'mr-set.c',
  'mr-setup.c',
  'mr-table.c',
  'mr-text.c',
  'mr-tile.c',
  'mr-tiles.c',
  'mr-words.c',
)
public_headers += files(
  'mr-bag.h',
  'mr-error.h',
  'mr-notation.h',
  'mr-position.h',
  'mr-random.h',
  'mr-reading.h',
  'mr-set.h',
  'mr-setup.h',
  'mr-table.h',
  'mr-text.h',
  'mr-tile.h',
  'mr-tiles.h',
  'mr-version.h',
  'mr-words.h',
)

core_dep = declare_dependency(include_directories: '.', dependencies: core_needs)
engine_parts += static_library('core', core_sources, dependencies: core_needs)
engine_sources += core_sources
