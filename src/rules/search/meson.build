rules_sources += files(
  'mr-referee-digest.c',
  'mr-referee-search.c',
  'mr-referee-sets.c',
  'mr-stand-in.c',
)
public_headers += files('mr-best-play.h')
rules_needs += declare_dependency(include_directories: '.')
