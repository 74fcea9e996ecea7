session_dep = declare_dependency(dependencies: [meldrack_dep, draft_dep, players_dep, store_dep])
