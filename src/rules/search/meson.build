rules_sources += files('mr-referee-search.c')
rules_needs += declare_dependency(include_directories: '.')
