players_sources += files('mr-hint.c', 'mr-journeys.c', 'mr-step-text.c', 'mr-steps.c')
