/* What both C examples share. */

#ifndef HOST_H
#define HOST_H

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include <seabattle.h>

/* The last refusal. */
static seabattle_error error;

static inline void quit(const char *reason) {
    fprintf(stderr, "%s\n", reason);
    exit(EXIT_FAILURE);
}

/* For a call whose refusal ends the program. */
static inline void must(seabattle_status status) {
    if (status != SEABATTLE_OK) {
        quit(error.message);
    }
}

#endif
