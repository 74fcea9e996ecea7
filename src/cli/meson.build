cli_sources = files('cli.c', 'cli-question.c', 'main.c')
cli_commands = []
foreach name : [
  'check', 'solve', 'score', 'simulate', 'replay', 'puzzle', 'score-sheet', 'rules', 'plugins',
  'levels', 'serve',
]
  if fs.exists('cmd-@0@.c'.format(name))
    cli_sources += files('cmd-@0@.c'.format(name))
    cli_commands += 'X(cli_@0@)'.format(name.underscorify())
  endif
endforeach

meldrack_cli = executable('meldrack-cli', cli_sources,
  c_args: '-DCLI_COMMANDS=' + ' '.join(cli_commands),
  dependencies: [meldrack_dep, players_dep, store_dep, puzzles_dep, session_dep, net_dep, sheet_dep],
  install: true,
  install_rpath: program_rpath,
)
