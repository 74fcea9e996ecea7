descriptor_options = {'configuration': {'ABI': plugin_abi}}
module_options = {'dependencies': meldrack_dep, 'install': true, 'install_rpath': '$ORIGIN/../../..'}

shipped_plugins = []
foreach plugin_id : [
  'standard', 'joker-exact', 'joker-rearrange', 'sabra', 'opening-minimum', 'timed-turns',
  'scoring', 'deal', 'six-players', 'wrap-around', 'must-play', 'joker-limits', 'drawing',
  'handicap',
]
  subdir(plugin_id)
endforeach
