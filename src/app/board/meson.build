board_needs = [widgets_dep, draft_dep, players_dep, gsound_dep, dependency('gmodule-no-export-2.0')]
if not gsound_dep.found() and not get_option('sound').disabled()
  pulse_dep = dependency('libpulse-simple', required: false)
  if pulse_dep.found()
    board_needs += declare_dependency(compile_args: '-DHAVE_PULSE', dependencies: pulse_dep)
  endif
endif
board_sources = files(
  'mr-area.c',
  'mr-board-commands.c',
  'mr-board-events.c',
  'mr-board-flights.c',
  'mr-board-hint.c',
  'mr-board-keys.c',
  'mr-board-marks.c',
  'mr-board-menu.c',
  'mr-board-overlay.c',
  'mr-board-pointer.c',
  'mr-board-show.c',
  'mr-board-widgets.c',
  'mr-board.c',
  'mr-felt.c',
  'mr-grid.c',
  'mr-materials.c',
  'mr-metrics.c',
  'mr-names.c',
  'mr-palette.c',
  'mr-piece.c',
  'mr-playback.c',
  'mr-rack-layout.c',
  'mr-scene-drop.c',
  'mr-scene-state.c',
  'mr-scene.c',
  'mr-selection.c',
  'mr-set-view.c',
  'mr-shapes.c',
  'mr-sound.c',
  'mr-table-layout.c',
  'mr-tile-art.c',
  'mr-tile-cache.c',
  'mr-tile-row.c',
  'mr-tile-view.c',
)

sounds = custom_target('sounds',
  output: [
    'count.wav', 'deal.wav', 'draw.wav', 'loss.wav', 'solved.wav', 'tile.wav', 'time-low.wav',
    'win.wav', 'your-turn.wav',
  ],
  command: [find_program('make-sounds.py'), '@OUTPUT@'],
)
app_resources += gnome.compile_resources('board-resources', 'board.gresource.xml',
  c_name: 'mr_board', dependencies: sounds,
)

board_dep = declare_dependency(
  link_with: static_library('board', board_sources, dependencies: board_needs),
  include_directories: '.',
  dependencies: board_needs,
)
