gi_docgen = find_program('gi-docgen', required: get_option('reference'))

if gi_docgen.found() and typelib.length() > 0
  reference_config = configure_file(input: 'meldrack.toml.in', output: 'meldrack.toml',
    configuration: {'VERSION': meson.project_version()},
  )
  custom_target('reference',
    input: [reference_config, typelib[0]],
    output: 'meldrack-' + api_version,
    command: [
      gi_docgen, 'generate', '--quiet', '--fatal-warnings', '--no-namespace-dir',
      '--config=@INPUT0@', '--output-dir=@OUTPUT@', '@INPUT1@',
    ],
    install: true,
    install_dir: get_option('datadir') / 'doc',
  )
endif
