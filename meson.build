project('meldrack', 'c',
  version: '1.1.0',
  license: 'GPL-3.0-or-later',
  meson_version: '>= 1.0.0',
  default_options: [
    'c_std=gnu11', 'warning_level=2', 'buildtype=debugoptimized', 'pkgconfig.relocatable=true',
  ],
)

fs = import('fs')
gnome = import('gnome')
i18n = import('i18n')
pkgconfig = import('pkgconfig')
cc = meson.get_compiler('c')

app_id = get_option('app_id')
api_version = '1'
plugin_abi = 1

glib_deps = [dependency('gio-2.0', version: '>= 2.74'), dependency('json-glib-1.0')]
gmodule_dep = dependency('gmodule-no-export-2.0')
dl_dep = dependency('dl')
math_dep = cc.find_library('m', required: false)
pango_deps = [dependency('pangocairo'), dependency('cairo-pdf')]
gtk_deps = [dependency('gtk4', version: '>= 4.8'), dependency('libadwaita-1', version: '>= 1.2')]
gsound_dep = dependency('gsound', required: get_option('sound'))

# libpeas 1 breaks with PyGObject 3.52, so 2 is preferred wherever it is found.
peas_dep = dependency('libpeas-2', required: false)
if not peas_dep.found()
  peas_dep = dependency('libpeas-1.0', version: '>= 1.34')
endif

# The programs find the library, and the library its data, by relative paths: an install can move.
prefix_from = {}
foreach dir : ['bindir', 'libdir']
  steps = []
  foreach _ : get_option(dir).split('/')
    steps += '..'
  endforeach
  prefix_from += {dir: fs.is_absolute(get_option(dir)) ? get_option('prefix') : '/'.join(steps)}
endforeach
program_rpath = '$ORIGIN' / prefix_from['bindir'] / get_option('libdir')
plugin_dir = get_option('libdir') / 'meldrack' / 'plugins'

config = configuration_data()
config.set_quoted('APP_ID', app_id)
config.set_quoted('PACKAGE_VERSION', meson.project_version())
config.set_quoted('GETTEXT_PACKAGE', meson.project_name())
config.set_quoted('DATADIR_FROM_LIBDIR', prefix_from['libdir'] / get_option('datadir'))
config.set_quoted('LOCALEDIR_FROM_LIBDIR', prefix_from['libdir'] / get_option('localedir'))
config.set('PLUGIN_ABI', plugin_abi)
config.set10('HAVE_GSOUND', gsound_dep.found())
config.set10('HAVE_LIBPEAS_2', peas_dep.name() == 'libpeas-2')
configure_file(output: 'config.h', configuration: config)
config_include = include_directories('.')

add_project_arguments(
  '-D_GNU_SOURCE',
  '-DG_LOG_DOMAIN="Meldrack"',
  '-DGLIB_VERSION_MIN_REQUIRED=GLIB_VERSION_2_74',
  '-DGLIB_VERSION_MAX_ALLOWED=GLIB_VERSION_2_74',
  '-DGDK_VERSION_MIN_REQUIRED=GDK_VERSION_4_8',
  '-DADW_VERSION_MIN_REQUIRED=ADW_VERSION_1_2',
  cc.get_supported_arguments(
    '-Wno-unused-parameter',
    '-Wno-missing-field-initializers',
    '-Wformat=2',
    # Under clang it fires in GLib's own headers.
    cc.get_id() == 'clang' ? '-Wno-format-nonliteral' : [],
    '-Wmissing-prototypes',
    '-Wshadow',
    '-Wstrict-prototypes',
    '-Wvla',
    '-fno-semantic-interposition',
  ),
  language: 'c',
)

subdir('data/presets')
subdir('data/guest')
subdir('data')
subdir('src')
subdir('plugins')
subdir('po')
subdir('docs/reference')
if get_option('tests')
  subdir('tests')
endif
