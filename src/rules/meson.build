rules_needs = [core_dep, solver_dep]
rules_sources = files(
  'mr-advice.c',
  'mr-draw.c',
  'mr-holds.c',
  'mr-install.c',
  'mr-language.c',
  'mr-names.c',
  'mr-peas-bridge.c',
  'mr-plugin-host.c',
  'mr-plugin.c',
  'mr-referee-declared.c',
  'mr-referee-judge.c',
  'mr-referee-position.c',
  'mr-referee-round.c',
  'mr-referee-words.c',
  'mr-referee.c',
  'mr-rule-module.c',
  'mr-rule.c',
  'mr-rules-file.c',
  'mr-rules-io.c',
  'mr-rules-resolve.c',
  'mr-rules.c',
  'mr-ruling.c',
  'mr-scoring.c',
  'mr-sentences.c',
  'mr-set-list.c',
  'mr-setting.c',
  'mr-standings.c',
  'mr-timing.c',
  'mr-turn.c',
)
subdir('search')
public_headers += files(
  'mr-draw.h',
  'mr-holds.h',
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
  'mr-sentences.h',
  'mr-set-list.h',
  'mr-setting.h',
  'mr-standings.h',
  'mr-timing.h',
  'mr-turn.h',
)

rules_dep = declare_dependency(include_directories: '.', dependencies: rules_needs)
loader_resources = gnome.compile_resources('loader-resources', 'loader.gresource.xml', c_name: 'mr_loader')
engine_parts += static_library('rules', rules_sources, loader_resources,
                               dependencies: [rules_needs, gmodule_dep, peas_dep, dl_dep])
engine_sources += rules_sources
