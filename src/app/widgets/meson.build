widgets_needs = [gtk_deps, meldrack_dep, players_dep, store_dep]
widgets_sources = files(
  'mr-announce.c',
  'mr-columns.c',
  'mr-dialogs.c',
  'mr-keys.c',
  'mr-look.c',
  'mr-mend-names.c',
  'mr-navigator.c',
  'mr-page.c',
  'mr-rows.c',
  'mr-widgets.c',
)
app_resources += gnome.compile_resources('widgets-resources', 'widgets.gresource.xml',
                                         c_name: 'mr_widgets')
subdir('people')
subdir('rules')

widgets_dep = declare_dependency(
  link_with: static_library('widgets', widgets_sources,
                            include_directories: ['people', 'rules'], dependencies: widgets_needs),
  include_directories: ['.', 'people', 'rules'],
  dependencies: widgets_needs,
)
