/*
 * seabattle: the rules of Battleship as a library. This header is the manual of its C API.
 * @MARK@
 *
 * Statuses
 *   A call that can fail returns a status and ends with `seabattle_error *error`, which may be NULL
 *   and is written only on a refusal. A refused call changes nothing, and writes no output.
 *   Every such call gives `invalid_argument` for a null pointer, an object that is not set up, or
 *   a bad player or direction. Its comment lists the rest: `off_grid` is SEABATTLE_OFF_GRID.
 *   Arguments are read first, left to right: a cell outside 0 to 99 is `off_grid`, and a ship
 *   outside 0 to 9 is `unknown_ship`. Then the move is judged, in the order listed.
 *   The statuses of loading are `too_large`, `unsupported_version`, `bad_record`, `wrong_answer`,
 *   and that of any illegal move or value in the save.
 *
 * Ownership
 *   No call keeps a pointer that it is given. The caller owns every object:
 *   - Any call with an object for an output, such as `_init` or `_from_json`, sets it up where it
 *     lies, over whatever was there. It needs no clean-up, and may be the call's input too.
 *   - `_new` and `_clone` put an object on the heap. Give it to its `_free`, once.
 *   An object holds no pointer and is aligned as a uint64_t, so assignment copies it. Its bytes
 *   are the library's own, and the caller must not change a part of them. Never send or store them:
 *   their padding may hold anything, and no call checks them. Use `_to_bytes` or `_to_json`.
 *   A struct with named fields is a plain value, which each call checks on entry.
 *
 * Threads
 *   There is no global state, so any call may run on any thread. Any number of calls may use one
 *   object at once through pointers to const. A call that takes it without const needs it alone.
 *
 * Text, bytes and lists
 *   They go in as a pointer and a length, with no NUL needed. Text is UTF-8; other bytes get the
 *   status of any text that cannot be read. A file may also be UTF-16 with a byte-order mark.
 *   They come out through `buffer`, which has room for
 *   `capacity` items and overlaps no other argument. `*length` gets the number written.
 *   Text also gets a NUL, which `*length` does not count; for text, `length` may be NULL.
 *   A short buffer is left as it was: the status is `buffer_too_small`, and `*length` and
 *   `error->expected` get the capacity needed, with the NUL. To ask for it, pass NULL and 0.
 *
 * Bare metal
 *   A library for a target with no operating system lacks the calls that need an allocator or the
 *   system's random source. C does not see them on a Cortex-M, or if SEABATTLE_BARE_METAL is
 *   defined, as CMake does there.
 *
 * Upgrading
 *   A new minor version may change the ABI, and then has a new SONAME. Compile against the header
 *   of the library that you link. CHANGELOG.md lists each change that a program must follow.
 */

#ifndef SEABATTLE_H
#define SEABATTLE_H

#include <stddef.h>
#include <stdint.h>

/// The version of this header. `seabattle_version` gives that of the library.
#define SEABATTLE_VERSION "@VERSION@"
#define SEABATTLE_VERSION_MAJOR @MAJOR@
#define SEABATTLE_VERSION_MINOR @MINOR@
#define SEABATTLE_VERSION_PATCH @PATCH@

/* seabattle.hpp names every call, so C++ learns of a missing one only when it links. */
#if defined(__cplusplus) || !(defined(SEABATTLE_BARE_METAL) || \
    (defined(__ARM_ARCH_PROFILE) && __ARM_ARCH_PROFILE == 'M' && !defined(__NuttX__)))
/// Defined where the library has the calls that need an allocator or a random source.
#define SEABATTLE_HAS_ALLOCATOR
#endif

