rules_needs = [core_dep, solver_dep]
rules_sources = files(
  'mr-install.c',
  'mr-peas-bridge.c',
  'mr-plugin-host.c',
  'mr-plugin.c',
  'mr-referee-judge.c',
  'mr-referee.c',
  'mr-rule-module.c',
  'mr-rule.c',
  'mr-rules-file.c',
  'mr-rules-io.c',
  'mr-rules-resolve.c',
  'mr-rules.c',
  'mr-ruling.c',
  'mr-scoring.c',
  'mr-setting.c',
  'mr-standings.c',
  'mr-timing.c',
  'mr-turn.c',
)
subdir('search')
public_headers += files(
  'mr-install.h',
  'mr-plugin.h',
  'mr-plugin-host.h',
  'mr-referee.h',
  'mr-rule.h',
  'mr-rule-module.h',
  'mr-rules.h',
  'mr-rules-io.h',
  'mr-ruling.h',
  'mr-scoring.h',
  'mr-setting.h',
  'mr-standings.h',
  'mr-timing.h',
  'mr-turn.h',
)

rules_dep = declare_dependency(include_directories: '.', dependencies: rules_needs)
engine_parts += static_library('rules', rules_sources, dependencies: [rules_needs, gmodule_dep, peas_dep, dl_dep])
engine_sources += rules_sources
