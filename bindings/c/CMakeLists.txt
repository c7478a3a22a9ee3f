# Builds libseabattle with cargo, and gives it to CMake. docs/linking.md shows how to use it.

cmake_minimum_required(VERSION 3.18...3.31)

get_filename_component(root "${CMAKE_CURRENT_LIST_DIR}/../.." ABSOLUTE)
file(STRINGS "${root}/Cargo.toml" version REGEX "^version = " LIMIT_COUNT 1)
string(REGEX MATCH "[0-9]+\\.[0-9]+\\.[0-9]+" version "${version}")
# The toolchain file of a C++ project may name no C compiler.
set(language C)
if(CMAKE_CXX_COMPILER_LOADED AND NOT CMAKE_C_COMPILER_LOADED)
    set(language CXX)
endif()
project(seabattle VERSION ${version} DESCRIPTION "The rules of Battleship as a library"
    LANGUAGES ${language})

string(COMPARE EQUAL "${CMAKE_SOURCE_DIR}" "${PROJECT_SOURCE_DIR}" top_level)
option(SEABATTLE_INSTALL "Install libseabattle, its headers and its package files" ${top_level})
set(SEABATTLE_RUST_TARGET "" CACHE STRING "Rust's name for the target, in place of the toolchain's")
set(SEABATTLE_CARGO_DIR "${PROJECT_BINARY_DIR}/cargo" CACHE PATH "Where cargo builds")
set(rust_places HINTS ENV PATH PATHS "$ENV{HOME}/.cargo/bin" "$ENV{USERPROFILE}/.cargo/bin"
    NO_CMAKE_FIND_ROOT_PATH REQUIRED)
find_program(SEABATTLE_CARGO cargo ${rust_places})
find_program(SEABATTLE_RUSTC rustc ${rust_places})

include(cmake/rust-target.cmake)
include(cmake/cargo.cmake)

seabattle_rust_host(host)
set(triples "${SEABATTLE_RUST_TARGET}")
if(NOT triples)
    seabattle_rust_targets(${language} ${host} triples)
endif()
message(STATUS "seabattle: Rust builds for ${triples}")
seabattle_require_targets(${triples})

# Only an Apple build has several targets, and they differ in nothing but the processor.
list(GET triples 0 triple)
include(cmake/platform.cmake)
set(system_libraries "")
if(NOT is_bare_metal)
    seabattle_system_libraries(${triple} system_libraries)
endif()

set(cargo_commands "")
set(folders "")
foreach(each IN LISTS triples)
    seabattle_cargo_command(${language} ${host} ${each} command folder)
    list(APPEND cargo_commands COMMAND ${command})
    list(APPEND folders "${folder}")
endforeach()

# The libraries are copied out of cargo's folder under the names that programs load them by.
set(SEABATTLE_INCLUDE_DIR "${root}/include")
set(SEABATTLE_LIBRARY_DIR "${PROJECT_BINARY_DIR}/lib")
set(SEABATTLE_RUNTIME_DIR "${SEABATTLE_LIBRARY_DIR}")
file(MAKE_DIRECTORY "${SEABATTLE_LIBRARY_DIR}")
set(copy_commands "")
set(libraries "")
macro(copy_library from to)
    list(APPEND libraries "${SEABATTLE_LIBRARY_DIR}/${to}")
    list(TRANSFORM folders APPEND "/${from}" OUTPUT_VARIABLE built)
    if(triples STREQUAL triple)
        list(APPEND copy_commands COMMAND "${CMAKE_COMMAND}" -E copy_if_different ${built})
    else()
        list(APPEND copy_commands COMMAND lipo -create ${built} -output)
    endif()
    list(APPEND copy_commands "${SEABATTLE_LIBRARY_DIR}/${to}")
endmacro()
copy_library(${static_name} ${static_name})
if(shared_name)
    copy_library(${link_name} ${shared_name})
endif()
if(import_name)
    copy_library(${import_name} ${import_name})
endif()

# It runs at every build, since only cargo knows what is out of date.
add_custom_target(seabattle_cargo ALL
    ${cargo_commands}
    ${copy_commands}
    BYPRODUCTS ${libraries}
    WORKING_DIRECTORY "${root}"
    COMMENT "Building libseabattle"
    USES_TERMINAL VERBATIM)

configure_file(cmake/targets.cmake.in seabattleTargets.cmake @ONLY)
set(SEABATTLE_SCOPE GLOBAL)
include("${PROJECT_BINARY_DIR}/seabattleTargets.cmake")
add_dependencies(seabattle::static seabattle_cargo)
if(shared_name)
    add_dependencies(seabattle::shared seabattle_cargo)
endif()

if(SEABATTLE_INSTALL)
    include(cmake/install.cmake)
endif()
