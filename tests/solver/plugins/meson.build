whims_plugin = [
  shared_module('whims', 'whims.c', dependencies: meldrack_dep),
  fs.copyfile('whims.plugin'),
]
