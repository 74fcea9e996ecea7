configure_file(input: 'handicap.plugin.desktop.in', output: 'handicap.plugin', kwargs: descriptor_options,
               install_dir: plugin_dir / plugin_id)
shipped_plugins += shared_module(plugin_id, 'handicap.c', kwargs: module_options,
                                 install_dir: plugin_dir / plugin_id)
