puzzles_needs = [meldrack_dep, store_dep]
puzzles_sources = files(
  'mr-progress.c',
  'mr-puzzle-generator.c',
  'mr-puzzle-search.c',
  'mr-puzzle.c',
)
puzzles_sources += gnome.compile_resources('puzzle-resources', 'puzzles.gresource.xml',
  c_name: 'mr_puzzles',
)

puzzles_dep = declare_dependency(
  link_with: static_library('puzzles', puzzles_sources, dependencies: puzzles_needs),
  include_directories: '.',
  dependencies: puzzles_needs,
)
