guest_resources = gnome.compile_resources('guest-resources', 'guest.gresource.xml',
  source_dir: ['.', '../icons'],
  c_name: 'mr_guest',
)
