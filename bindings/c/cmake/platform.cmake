# What the libraries are called on the Rust target `triple`.
#
#   is_bare_metal       whether it has no operating system
#   static_name         the static library
#   link_name           the shared library as cargo names it; empty where there is none
#   shared_name         the same as programs load it, which build.rs sets
#   install_name        the same as it names itself, on Apple's systems
#   import_name         its import library, on Windows

set(abi "${PROJECT_VERSION_MAJOR}.${PROJECT_VERSION_MINOR}")
set(is_bare_metal FALSE)
set(static_name libseabattle.a)
set(link_name "")
set(shared_name "")
set(install_name "")
set(import_name "")
if(triple MATCHES "-none(-|$)")
    set(is_bare_metal TRUE)
elseif(triple MATCHES "-windows-")
    set(link_name seabattle.dll)
    set(shared_name seabattle.dll)
    set(import_name libseabattle.dll.a)
    if(triple MATCHES "-msvc$")
        set(static_name seabattle.lib)
        set(import_name seabattle.dll.lib)
    endif()
elseif(triple MATCHES "-apple-")
    set(link_name libseabattle.dylib)
    set(shared_name libseabattle.${abi}.dylib)
    set(install_name "@rpath/${shared_name}")
elseif(triple MATCHES "-android")
    set(link_name libseabattle.so)
    set(shared_name libseabattle.so)
elseif(NOT triple MATCHES "^wasm")
    set(link_name libseabattle.so)
    set(shared_name libseabattle.so.${abi})
endif()
