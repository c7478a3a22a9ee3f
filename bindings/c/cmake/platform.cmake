# What cargo calls the libraries on the target, and what a static link needs there.
#
#   static_name         the static library
#   link_name           the shared library as cargo names it; empty on bare metal
#   shared_name         the same as programs load it, which build.rs sets
#   install_name        the same as it names itself, on macOS
#   import_name         its import library, on Windows
#   system_libraries    what the static library needs

set(triple "${SEABATTLE_RUST_TARGET}")
set(target "")
if(triple)
    set(target --target "${triple}")
else()
    execute_process(COMMAND "${SEABATTLE_RUSTC}" -vV OUTPUT_VARIABLE about)
    string(REGEX MATCH "host: ([^\r\n]+)" about "${about}")
    set(triple "${CMAKE_MATCH_1}")
endif()

set(static_name libseabattle.a)
set(import_name "")
if(triple MATCHES "-none(-|$)")
    set(link_name "")
    set(shared_name "")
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
    set(shared_name libseabattle.0.dylib)
    set(install_name "@rpath/${shared_name}")
elseif(triple MATCHES "-android")
    set(link_name libseabattle.so)
    set(shared_name libseabattle.so)
else()
    set(link_name libseabattle.so)
    set(shared_name libseabattle.so.0)
endif()

# Only Rust's standard library needs any, so rustc is asked about an empty crate.
set(system_libraries "")
if(shared_name)
    file(WRITE "${PROJECT_BINARY_DIR}/empty.rs" "")
    execute_process(
        COMMAND "${SEABATTLE_RUSTC}" empty.rs --crate-type staticlib -o empty.a ${target}
            --color never --print native-static-libs
        WORKING_DIRECTORY "${PROJECT_BINARY_DIR}"
        ERROR_VARIABLE notes)
    file(REMOVE "${PROJECT_BINARY_DIR}/empty.rs" "${PROJECT_BINARY_DIR}/empty.a")
    if(NOT notes MATCHES "native-static-libs: ([^\r\n]*)")
        message(FATAL_ERROR "rustc cannot build for ${triple}:\n${notes}")
    endif()
    string(REPLACE " " ";" system_libraries "${CMAKE_MATCH_1}")
    # The C compiler chooses its own run-time library, static or shared.
    list(FILTER system_libraries EXCLUDE REGEX "^(-l(c|gcc_s|System)|/defaultlib:.*|msvcrt.lib)$")
    list(REMOVE_DUPLICATES system_libraries)
endif()
