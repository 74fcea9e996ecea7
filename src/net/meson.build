net_dep = declare_dependency(include_directories: '.', dependencies: session_dep)
