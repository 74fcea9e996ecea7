widgets_sources += files(
  'mr-avatar-picker.c',
  'mr-character-card.c',
  'mr-plain-svg.c',
  'mr-portrait.c',
)
app_resources += gnome.compile_resources('people-resources', 'people.gresource.xml', c_name: 'mr_people')
