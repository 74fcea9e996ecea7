solver_needs = [core_dep]
solver_sources = files(
  'mr-branch-faults.c',
  'mr-branch-retrievals.c',
  'mr-course.c',
  'mr-lane.c',
  'mr-meld.c',
  'mr-memo.c',
  'mr-opening.c',
  'mr-play.c',
  'mr-problem.c',
  'mr-proposals-simple.c',
  'mr-proposals.c',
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
engine_parts += static_library('solver', solver_sources, dependencies: solver_needs)
engine_sources += solver_sources
