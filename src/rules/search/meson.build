rules_sources += files(
  'mr-referee-digest.c',
  'mr-referee-search.c',
  'mr-referee-sets.c',
  'mr-stand-in.c',
)
rules_needs += declare_dependency(include_directories: '.')
