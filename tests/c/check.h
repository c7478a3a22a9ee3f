/* A small test runner for the C and C++ tests. */

#ifndef CHECK_H
#define CHECK_H

#include <string.h>

#include "seabattle.h"

#ifdef __cplusplus
extern "C" {
#endif

void check_register(const char *name, void (*test)(void));
void check_that(int holds, const char *claim, const char *file, int line);
void check_text(const char *actual, const char *expected, const char *file, int line);

/* The cell of that name. */
seabattle_coord at(const char *name);
seabattle_rules rules_of(const char *text);
/* Ship i lies across row 2i from column 1, which is legal under every touching rule. */
seabattle_fleet fleet_in_rows(const char *rules);
/* A game in which P1 begins, and both have the fleet above. */
seabattle_game game_in_rows(const char *rules);
/* Fires for the player whose turn it is. */
seabattle_outcome fire(seabattle_game *game, const char *cell);

#ifdef __cplusplus
}
#endif

#define TEST(name)                                                                                 \
    static void name(void);                                                                        \
    __attribute__((constructor)) static void register_##name(void) {                               \
        check_register(#name, name);                                                               \
    }                                                                                              \
    static void name(void)

#define CHECK(...) check_that((__VA_ARGS__) ? 1 : 0, #__VA_ARGS__, __FILE__, __LINE__)
#define CHECK_TEXT(actual, expected) check_text(actual, expected, __FILE__, __LINE__)
#define CHECK_STATUS(call, code) CHECK_TEXT(seabattle_status_name(call), code)
#define OK(call) CHECK_STATUS(call, "ok")

/* Checks the one output of a call, given the arguments before it. */
#define CHECK_GIVES(type, expected, function, ...)                                                 \
    do {                                                                                           \
        type output_;                                                                              \
        OK(function(__VA_ARGS__, &output_, NULL));                                                 \
        CHECK(output_ == (expected));                                                              \
    } while (0)
#define CHECK_INT(expected, ...) CHECK_GIVES(int32_t, expected, __VA_ARGS__)

/* The pointer and length of a string. */
#define TEXT(text) text, strlen(text)

#endif
