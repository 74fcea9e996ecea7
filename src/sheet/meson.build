sheet_needs = [meldrack_dep, store_dep, pango_deps]
sheet_sources = files(
  'mr-score-pad-json.c',
  'mr-score-pad.c',
  'mr-sheet-draw.c',
  'mr-sheet.c',
)

sheet_dep = declare_dependency(
  link_with: static_library('sheet', sheet_sources, dependencies: sheet_needs),
  include_directories: '.',
  dependencies: sheet_needs,
)
