net_sources += files('mr-guest-page.c', 'mr-guest-words.c') + guest_resources
