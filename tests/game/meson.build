library_tests += {'game': ['deal', 'match', 'clock', 'turns']}
