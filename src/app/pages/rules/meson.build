rules_pages_needs = [widgets_dep, players_dep]
rules_pages_sources = files(
  'mr-house-rules-page.c',
  'mr-rule-set-actions.c',
  'mr-rule-set-page.c',
  'mr-rules-trial.c',
)
app_resources += gnome.compile_resources('rules-pages-resources', 'rules-pages.gresource.xml',
                                         c_name: 'mr_rules_pages')

rules_pages_dep = declare_dependency(
  link_with: static_library('rules_pages', rules_pages_sources, dependencies: rules_pages_needs),
  include_directories: '.',
  dependencies: rules_pages_needs,
)
