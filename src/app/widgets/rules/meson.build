widgets_sources += files(
  'mr-edited-rules.c',
  'mr-plugin-rows.c',
  'mr-plugin-trust.c',
  'mr-rule-set-naming.c',
  'mr-rules-chooser.c',
  'mr-rules-form.c',
  'mr-rules-notice.c',
  'mr-rules-rows.c',
  'mr-rules-summary.c',
  'mr-setting-row.c',
)
app_resources += gnome.compile_resources('rules-resources', 'rules.gresource.xml', c_name: 'mr_rules')
