widgets_needs = [gtk_deps, meldrack_dep, players_dep, store_dep]
widgets_sources = files(
  'mr-announce.c',
  'mr-dialogs.c',
  'mr-look.c',
  'mr-mend-names.c',
  'mr-page.c',
  'mr-widgets.c',
)
subdir('people')
subdir('rules')

widgets_dep = declare_dependency(
  link_with: static_library('widgets', widgets_sources,
                            include_directories: ['people', 'rules'], dependencies: widgets_needs),
  include_directories: ['.', 'people', 'rules'],
  dependencies: widgets_needs,
)
