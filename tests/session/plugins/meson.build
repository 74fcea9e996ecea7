moody_plugin = [
  shared_module('moody', 'moody.c', dependencies: meldrack_dep),
  fs.copyfile('moody.plugin'),
]
