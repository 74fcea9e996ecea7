draft_needs = [meldrack_dep]
draft_sources = files(
  'mr-arrangement.c',
  'mr-draft.c',
  'mr-edit-moves.c',
  'mr-edit.c',
  'mr-ids.c',
  'mr-rack-sort.c',
  'mr-trace.c',
)

draft_dep = declare_dependency(
  link_with: static_library('draft', draft_sources, dependencies: draft_needs),
  include_directories: '.',
  dependencies: draft_needs,
)
