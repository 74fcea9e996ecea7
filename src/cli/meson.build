cli_sources = files(
  'cli-question.c',
  'cli.c',
  'cmd-check.c',
  'cmd-levels.c',
  'cmd-plugins.c',
  'cmd-puzzle.c',
  'cmd-replay.c',
  'cmd-rules.c',
  'cmd-score-sheet.c',
  'cmd-score.c',
  'cmd-serve.c',
  'cmd-simulate.c',
  'cmd-solve.c',
  'main.c',
)

meldrack_cli = executable('meldrack-cli', cli_sources,
  dependencies: [meldrack_dep, players_dep, store_dep, puzzles_dep, session_dep, net_dep, sheet_dep],
  install: true,
  install_rpath: program_rpath,
)
