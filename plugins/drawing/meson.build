configure_file(input: 'drawing.plugin.desktop.in', output: 'drawing.plugin', kwargs: descriptor_options,
               install_dir: plugin_dir / plugin_id)
shipped_plugins += shared_module(plugin_id, 'drawing.c', kwargs: module_options,
                                 install_dir: plugin_dir / plugin_id)
