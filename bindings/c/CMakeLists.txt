# Builds libseabattle with cargo, and gives it to CMake. docs/c.md shows how to use it.

cmake_minimum_required(VERSION 3.18...3.31)

get_filename_component(root "${CMAKE_CURRENT_LIST_DIR}/../.." ABSOLUTE)
file(STRINGS "${root}/Cargo.toml" version REGEX "^version = " LIMIT_COUNT 1)
string(REGEX MATCH "[0-9]+\\.[0-9]+\\.[0-9]+" version "${version}")
project(seabattle VERSION ${version} DESCRIPTION "The rules of Battleship as a library" LANGUAGES C)

string(COMPARE EQUAL "${CMAKE_SOURCE_DIR}" "${PROJECT_SOURCE_DIR}" top_level)
option(SEABATTLE_INSTALL "Install libseabattle, its headers and its package files" ${top_level})
set(SEABATTLE_RUST_TARGET "" CACHE STRING "Rust's name for the target, if it is not this machine")
set(SEABATTLE_CARGO_DIR "${PROJECT_BINARY_DIR}/cargo" CACHE PATH "Where cargo builds")
find_program(SEABATTLE_CARGO cargo HINTS ENV PATH PATHS "$ENV{HOME}/.cargo/bin" REQUIRED)
find_program(SEABATTLE_RUSTC rustc HINTS ENV PATH PATHS "$ENV{HOME}/.cargo/bin" REQUIRED)

include(cmake/platform.cmake)

set(cargo_options --locked --package seabattle-c --target-dir "${SEABATTLE_CARGO_DIR}" ${target})
if(shared_name)
    set(built "${SEABATTLE_CARGO_DIR}/${SEABATTLE_RUST_TARGET}/release")
    list(APPEND cargo_options --release)
else()
    set(built "${SEABATTLE_CARGO_DIR}/${SEABATTLE_RUST_TARGET}/firmware")
    list(APPEND cargo_options --profile firmware --no-default-features --crate-type staticlib)
endif()

# The libraries are copied out of cargo's folder under the names that programs load them by.
set(SEABATTLE_INCLUDE_DIR "${root}/include")
set(SEABATTLE_LIBRARY_DIR "${PROJECT_BINARY_DIR}/lib")
set(SEABATTLE_RUNTIME_DIR "${SEABATTLE_LIBRARY_DIR}")
file(MAKE_DIRECTORY "${SEABATTLE_LIBRARY_DIR}")
set(copy_commands "")
set(libraries "")
macro(copy_library from to)
    list(APPEND libraries "${SEABATTLE_LIBRARY_DIR}/${to}")
    list(APPEND copy_commands COMMAND "${CMAKE_COMMAND}" -E copy_if_different
        "${built}/${from}" "${SEABATTLE_LIBRARY_DIR}/${to}")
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
    COMMAND "${SEABATTLE_CARGO}" rustc --lib ${cargo_options}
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
