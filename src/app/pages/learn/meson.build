# These need no display, and are tested without one.
learn_model_sources = files(
  'guides/basics.c',
  'guides/controls.c',
  'guides/jokers.c',
  'guides/scoring.c',
  'guides/strategy.c',
  'guides/variants.c',
  'mr-guide.c',
  'mr-lesson.c',
  'mr-position-text.c',
)
learn_include = include_directories('.')

learn_pages_sources = learn_model_sources + files(
  'mr-guide-page.c',
  'mr-keypad.c',
  'mr-learn.c',
  'mr-learn-widgets.c',
  'mr-move-card.c',
  'mr-names-form.c',
  'mr-pad-page.c',
  'mr-pad-round-page.c',
  'mr-pad-rows.c',
  'mr-pad-setup-page.c',
  'mr-position-editor.c',
  'mr-puzzle-grade.c',
  'mr-puzzle-page.c',
  'mr-puzzles-page.c',
  'mr-sheet-page.c',
  'mr-tile-field.c',
  'mr-tutorial-page.c',
)
app_resources += gnome.compile_resources('learn-resources', 'learn.gresource.xml', c_name: 'mr_learn')

learn_pages_needs = [play_area_dep, puzzles_dep, sheet_dep]
learn_pages_dep = declare_dependency(
  link_with: static_library('learn_pages', learn_pages_sources, dependencies: learn_pages_needs),
  include_directories: '.',
  dependencies: learn_pages_needs,
)
