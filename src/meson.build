base_dep = declare_dependency(include_directories: config_include, dependencies: [glib_deps, math_dep])

# The engine, libmeldrack. Its `public_headers` are installed and introspected.
engine_parts = []
engine_sources = []
public_headers = []
foreach folder : ['core', 'solver', 'rules', 'game']
  subdir(folder)
endforeach

header_dir = 'meldrack-' + api_version

public_enums = gnome.mkenums_simple('mr-enums',
  sources: public_headers,
  identifier_prefix: 'Mr',
  symbol_prefix: 'mr',
  install_header: true,
  install_dir: get_option('includedir') / header_dir,
)

includes = []
foreach header : public_headers
  includes += '#include "@0@"'.format(fs.name(header))
endforeach
umbrella_header = configure_file(
  input: 'meldrack.h.in',
  output: 'meldrack.h',
  configuration: {'INCLUDES': '\n'.join(includes)},
)
install_headers(public_headers, umbrella_header, subdir: header_dir)

# A library with this file beside it takes its plugins and data from the build folder.
configure_file(output: 'meldrack-uninstalled', configuration: configuration_data())

# What our own programs and tests use beyond the public API. These are not installed.
program_headers = files(
  'core/mr-number.h',
  'rules/mr-advice.h',
  'rules/mr-language.h',
  'rules/mr-turn-facts.h',
  'rules/search/mr-referee-digest.h',
  'rules/search/mr-referee-search.h',
  'solver/mr-catalogue.h',
  'solver/mr-query.h',
  'solver/mr-terms.h',
)

exports = custom_target('exports',
  input: [public_headers, program_headers, public_enums[1]],
  output: 'exports.map',
  command: [find_program('../build-aux/list-exports'), '@OUTPUT@', '@INPUT@'],
)

libmeldrack = shared_library('meldrack-' + api_version,
  public_enums, preset_resources,
  link_whole: engine_parts,
  dependencies: game_dep,
  link_args: ['-Wl,-Bsymbolic-functions', '-Wl,--version-script=' + exports.full_path()],
  link_depends: exports,
  version: '0.0.0',
  install: true,
)

meldrack_dep = declare_dependency(
  link_with: libmeldrack,
  sources: public_enums[1],
  include_directories: '.',
  dependencies: game_dep,
)

pkgconfig.generate(libmeldrack,
  name: 'Meldrack',
  description: 'The tile rummy engine, and the interface for its rule plugins',
  filebase: 'meldrack-' + api_version,
  subdirs: header_dir,
  requires: ['gio-2.0', 'json-glib-1.0'],
  variables: {'plugindir': '${libdir}/meldrack/plugins', 'plugin_abi': plugin_abi.to_string()},
)

typelib = []
if dependency('gobject-introspection-1.0', required: get_option('introspection')).found()
  typelib = gnome.generate_gir(libmeldrack,
    sources: [public_headers, engine_sources, public_enums],
    namespace: 'Meldrack',
    nsversion: api_version,
    identifier_prefix: 'Mr',
    symbol_prefix: 'mr',
    header: 'meldrack.h',
    export_packages: 'meldrack-' + api_version,
    dependencies: game_dep,
    includes: ['Gio-2.0', 'Json-1.0'],
    extra_args: ['--quiet', '-DMR_SCANNING'],
    install: true,
  )
endif

# The rest is linked into our own programs, and is no part of the installed library.
foreach folder : [
  'game/draft', 'players', 'store', 'puzzles', 'session', 'net', 'sheet', 'cli', 'app',
]
  subdir(folder)
endforeach
