session_dep = declare_dependency(
  include_directories: '.',
  dependencies: [meldrack_dep, draft_dep, players_dep, store_dep],
)
