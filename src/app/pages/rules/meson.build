rules_pages_needs = [board_dep, players_dep, tangle_dep]
rules_pages_sources = files(
  'mr-house-rules-page.c',
  'mr-plugin-trust.c',
  'mr-rule-set-actions.c',
  'mr-rule-set-page.c',
  'mr-rule-shelf.c',
  'mr-rules-chooser.c',
  'mr-rules-form.c',
  'mr-rules-rows.c',
  'mr-rules-summary.c',
  'mr-rules-trial.c',
  'mr-setting-row.c',
)
app_resources += gnome.compile_resources('rules-resources', 'rules.gresource.xml', c_name: 'mr_rules')

rules_pages_dep = declare_dependency(
  link_with: static_library('rules_pages', rules_pages_sources, dependencies: rules_pages_needs),
  include_directories: '.',
  dependencies: rules_pages_needs,
)
