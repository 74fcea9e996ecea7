net_support_dep = declare_dependency(
  link_with: static_library('net-support', 'net-support.c', 'fuzz/targets.c',
    dependencies: [table_support_dep, net_dep],
  ),
  include_directories: '.',
  dependencies: [table_support_dep, net_dep],
)

foreach name : ['protocol', 'guest', 'secrets', 'net-corpus']
  test(name, executable('test-' + name, 'test-@0@.c'.format(name), dependencies: net_support_dep),
    suite: 'net', protocol: 'tap', depends: [shipped_plugins, catalogues], timeout: 300,
    env: test_env + isolated_dirs_env,
  )
endforeach

bot = executable('bot', 'bot.c', dependencies: net_dep)
foreach name : ['serve', 'storm']
  test('net-' + name, find_program('python3'), args: files('test_@0@.py'.format(name)),
    suite: 'net', protocol: 'tap', depends: [bot, meldrack_cli, shipped_plugins], timeout: 600,
    env: test_env + {
      # The leak checker misreads the thread-local storage of GnuTLS, which is loaded late.
      'ASAN_OPTIONS': 'intercept_tls_get_addr=0',
      'MELDRACK_BUILD': meson.project_build_root(),
      'PYTHONDONTWRITEBYTECODE': '1',
    },
  )
endforeach

test('net-windows', e2e_python, args: files('test_windows.py'),
  env: e2e_env, depends: [e2e_depends, moody_plugin], suite: ['net', 'e2e'], protocol: 'tap',
  timeout: 900,
)

# Its host has a Python plugin.
if typelib.length() > 0
  test('net-nearby', e2e_python, args: files('test_nearby.py'),
    env: e2e_env, depends: [e2e_depends, typelib], suite: ['net', 'e2e'], protocol: 'tap',
    timeout: 900,
  )
endif

benchmark('net',
  executable('bench-net', 'bench-net.c', dependencies: [store_dep, dependency('libmicrohttpd')]),
  args: meldrack_cli, suite: 'net', depends: shipped_plugins, timeout: 300, verbose: true,
  env: test_env + {'G_DEBUG': '', 'MALLOC_PERTURB_': '0'},
)

if get_option('fuzzing')
  foreach name : ['requests', 'views']
    executable('fuzz-' + name, 'fuzz/main.c',
      c_args: '-DFUZZ_TARGET=fuzz_' + name,
      link_args: '-fsanitize=fuzzer',
      dependencies: net_support_dep,
    )
  endforeach
endif
