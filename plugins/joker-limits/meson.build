configure_file(input: 'joker-limits.plugin.desktop.in', output: 'joker-limits.plugin', kwargs: descriptor_options,
               install_dir: plugin_dir / plugin_id)
shipped_plugins += shared_module(plugin_id, 'joker-limits.c', kwargs: module_options,
                                 install_dir: plugin_dir / plugin_id)
