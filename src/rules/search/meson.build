rules_sources += files('mr-referee-search.c')
