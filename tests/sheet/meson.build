test('score-pad',
  executable('test-score-pad', 'test-score-pad.c', dependencies: [test_dep, sheet_dep]),
  suite: 'sheet', env: test_env, protocol: 'tap', depends: shipped_plugins,
)

if find_program('pdftotext', required: false).found()
  test('score-sheet', find_program('python3', '/usr/bin/python3'),
    args: [files('test_score_sheet.py'), '--verbose'],
    suite: 'sheet',
    env: test_env + {'MELDRACK_CLI': meldrack_cli.full_path()},
    depends: [meldrack_cli, shipped_plugins],
    timeout: 300,
  )
endif
