solver_needs = [core_dep]
solver_sources = files(
  'mr-branch-faults.c',
  'mr-branch-retrievals.c',
  'mr-catalogue.c',
  'mr-course.c',
  'mr-lane.c',
  'mr-meld.c',
  'mr-memo.c',
  'mr-model-play.c',
  'mr-model-sets.c',
  'mr-model.c',
  'mr-opening.c',
  'mr-play.c',
  'mr-problem.c',
  'mr-programme.c',
  'mr-proposals-simple.c',
  'mr-proposals.c',
  'mr-question.c',
  'mr-search.c',
  'mr-seating.c',
  'mr-solver.c',
  'mr-sweep.c',
  'mr-tiling.c',
)
public_headers += files(
  'mr-solver.h',
)

solver_dep = declare_dependency(include_directories: '.', dependencies: solver_needs)
# Unfused arithmetic rounds alike on every processor, so equally good plays are chosen among alike.
engine_parts += static_library('solver', solver_sources,
  dependencies: solver_needs,
  c_args: cc.get_supported_arguments('-ffp-contract=off', '-ftree-vectorize'),
)
engine_sources += solver_sources
