# Asking rustc about a target, and having cargo build for it with CMake's own compiler.

# In the checkout, rustup chooses the same Rust as for the build.
macro(seabattle_rustc)
    execute_process(COMMAND "${SEABATTLE_RUSTC}" ${ARGN} WORKING_DIRECTORY "${root}"
        OUTPUT_VARIABLE output ERROR_VARIABLE notes RESULT_VARIABLE failed
        OUTPUT_STRIP_TRAILING_WHITESPACE)
    if(failed)
        message(FATAL_ERROR "rustc failed:\n${notes}")
    endif()
endmacro()

function(seabattle_rust_host result)
    seabattle_rustc(-vV)
    string(REGEX MATCH "host: ([^\r\n]+)" output "${output}")
    set(${result} "${CMAKE_MATCH_1}" PARENT_SCOPE)
endfunction()

function(seabattle_require_targets)
    set(missing "")
    foreach(triple IN LISTS ARGN)
        seabattle_rustc(--print target-libdir --target ${triple})
        if(NOT IS_DIRECTORY "${output}")
            string(APPEND missing " ${triple}")
        endif()
    endforeach()
    # With this set, cargo builds a target's own libraries from source.
    if(missing AND NOT DEFINED ENV{CARGO_UNSTABLE_BUILD_STD})
        message(FATAL_ERROR "Rust lacks the target of this toolchain. Run:\n"
            "  rustup target add${missing}\n")
    endif()
endfunction()

# What a static link needs. Only Rust's standard library needs any, so an empty crate tells.
function(seabattle_system_libraries triple result)
    set(empty "${PROJECT_BINARY_DIR}/empty")
    file(WRITE "${empty}.rs" "")
    seabattle_rustc("${empty}.rs" --crate-type staticlib -o "${empty}.a" --target ${triple}
        --color never --print native-static-libs)
    file(REMOVE "${empty}.rs" "${empty}.a")
    string(REGEX MATCH "native-static-libs: ([^\r\n]*)" notes "${notes}")
    string(REPLACE " " ";" libraries "${CMAKE_MATCH_1}")
    # The C compiler chooses its own run-time library, static or shared.
    list(FILTER libraries EXCLUDE REGEX "^(-l(c|gcc_s|System)|/defaultlib:.*|msvcrt.lib)$")
    if(triple MATCHES "-musl")
        list(REMOVE_ITEM libraries -lunwind)
    endif()
    list(REMOVE_DUPLICATES libraries)
    set(${result} "${libraries}" PARENT_SCOPE)
endfunction()

# The options that make rustc link the shared library as CMake would link one.
function(seabattle_link_options language triple result)
    set(options "")
    if(triple MATCHES "-msvc$")
        # On Windows rustc finds the linker itself, with the folders of its libraries.
        if(NOT CMAKE_HOST_WIN32)
            set(options "-Clinker=${CMAKE_LINKER}")
        endif()
    elseif(NOT triple MATCHES "-apple-" OR NOT CMAKE_HOST_APPLE)
        seabattle_machine_options(${language} options)
        separate_arguments(flags NATIVE_COMMAND "${CMAKE_SHARED_LINKER_FLAGS}")
        list(APPEND options ${flags})
        if(CMAKE_SYSROOT)
            list(APPEND options "--sysroot=${CMAKE_SYSROOT}")
        endif()
        if(CMAKE_${language}_COMPILER_EXTERNAL_TOOLCHAIN)
            list(APPEND options "--gcc-toolchain=${CMAKE_${language}_COMPILER_EXTERNAL_TOOLCHAIN}")
        endif()
        list(TRANSFORM options PREPEND -Clink-arg=)
        list(PREPEND options "-Clinker=${CMAKE_${language}_COMPILER}")
    endif()
    set(${result} "${options}" PARENT_SCOPE)
endfunction()

# The command that builds for `triple`, and the folder that it leaves the libraries in.
function(seabattle_cargo_command language host triple command_result folder_result)
    include("${CMAKE_CURRENT_FUNCTION_LIST_DIR}/platform.cmake")
    set(environment "RUSTC=${SEABATTLE_RUSTC}")
    if(triple MATCHES "-apple-" AND CMAKE_OSX_DEPLOYMENT_TARGET)
        set(system MACOSX)
        if(triple MATCHES "-ios")
            set(system IPHONEOS)
        endif()
        list(APPEND environment "${system}_DEPLOYMENT_TARGET=${CMAKE_OSX_DEPLOYMENT_TARGET}")
    endif()

    set(profile release)
    set(options "")
    if(is_bare_metal)
        set(profile firmware)
        set(options --no-default-features --crate-type staticlib)
    elseif(NOT shared_name)
        set(options --crate-type staticlib)
    elseif(triple MATCHES "-musl")
        # Otherwise Rust links musl statically, and so makes no shared library.
        set(options --config "target.${triple}.rustflags=['-Ctarget-feature=-crt-static']")
    endif()
    # A linker that the user gave cargo stands, and so does Rust's own for this machine.
    string(MAKE_C_IDENTIFIER "CARGO_TARGET_${triple}_LINKER" own_linker)
    string(TOUPPER "${own_linker}" own_linker)
    if(shared_name AND NOT DEFINED ENV{${own_linker}}
            AND (CMAKE_CROSSCOMPILING OR NOT (triple STREQUAL host OR SEABATTLE_RUST_TARGET)))
        seabattle_link_options(${language} ${triple} link_options)
        list(APPEND options -- ${link_options})
    endif()

    set(${command_result} "${CMAKE_COMMAND}" -E env ${environment} "${SEABATTLE_CARGO}" rustc --lib
        --locked --package seabattle-c --target-dir "${SEABATTLE_CARGO_DIR}" --target ${triple}
        --profile ${profile} ${options} PARENT_SCOPE)
    set(${folder_result} "${SEABATTLE_CARGO_DIR}/${triple}/${profile}" PARENT_SCOPE)
endfunction()
