history_pages_needs = [play_area_dep, store_dep]
history_pages_sources = files(
  'mr-career-view.c',
  'mr-chart.c',
  'mr-deal-page.c',
  'mr-history-export.c',
  'mr-history-section.c',
  'mr-history-words.c',
  'mr-history.c',
  'mr-long-list.c',
  'mr-match-page.c',
  'mr-matches-page.c',
  'mr-replay-page.c',
  'mr-review-page.c',
  'mr-statistics-page.c',
  'mr-waiting-page.c',
)
app_resources += gnome.compile_resources('history-resources', 'history.gresource.xml', c_name: 'mr_history')

history_pages_dep = declare_dependency(
  link_with: static_library('history_pages', history_pages_sources, dependencies: history_pages_needs),
  include_directories: '.',
  dependencies: history_pages_needs,
)
