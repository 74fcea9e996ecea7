avahi_deps = [dependency('avahi-client', required: false), dependency('avahi-glib', required: false)]
net_needs = [session_dep, draft_dep]
net_libraries = [
  dependency('libmicrohttpd', version: '>= 0.9.75'),
  dependency('libqrencode'),
  dependency('libsoup-3.0'),
  avahi_deps,
]
net_args = avahi_deps[0].found() and avahi_deps[1].found() ? ['-DHAVE_AVAHI'] : []
net_sources = files(
  'mr-client.c',
  'mr-guest-errands.c',
  'mr-guest-join.c',
  'mr-guest-seat.c',
  'mr-guest.c',
  'mr-http.c',
  'mr-nearby.c',
  'mr-qr-code.c',
  'mr-server-joining.c',
  'mr-server-listen.c',
  'mr-server-members.c',
  'mr-server-routes.c',
  'mr-server-state.c',
  'mr-server.c',
  'mr-wire-view.c',
  'mr-wire.c',
  'mr-work.c',
)
subdir('page')

net_dep = declare_dependency(
  link_with: static_library('net', net_sources,
    c_args: net_args, dependencies: [net_needs, net_libraries],
  ),
  include_directories: '.',
  dependencies: net_needs,
)
