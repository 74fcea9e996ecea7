store_needs = [meldrack_dep, players_dep]
store_sources = files(
  'mr-archive.c',
  'mr-autosaver.c',
  'mr-files.c',
  'mr-guest-record.c',
  'mr-json-members.c',
  'mr-json-scan.c',
  'mr-json-writer.c',
  'mr-json.c',
  'mr-notes.c',
  'mr-parts.c',
  'mr-ratings.c',
  'mr-record.c',
  'mr-redeal.c',
  'mr-replay.c',
  'mr-review.c',
  'mr-round-record.c',
  'mr-rule-sets.c',
  'mr-rules-title.c',
  'mr-saved-match.c',
  'mr-snapshot.c',
  'mr-statistics-csv.c',
  'mr-statistics.c',
  'mr-summary-json.c',
  'mr-summary.c',
  'mr-user-file.c',
)

store_dep = declare_dependency(
  link_with: static_library('store', store_sources, dependencies: store_needs),
  include_directories: '.',
  dependencies: store_needs,
)
