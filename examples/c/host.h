/* What both C examples need of the system. */

#ifndef HOST_H
#define HOST_H

#define _CRT_RAND_S /* for Windows' random source */

#include <ctype.h>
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

/* Seeds and salts are as secret as the fleet, so the clock will not do. */
static inline void draw_secret(void *bytes, size_t size) {
#ifdef _WIN32
    for (unsigned word; size-- > 0; ((uint8_t *)bytes)[size] = (uint8_t)word) {
        if (rand_s(&word) != 0) {
            quit("the system has no random source");
        }
    }
#else
    FILE *source = fopen("/dev/urandom", "rb");
    if (!source || fread(bytes, 1, size, source) != size) {
        quit("cannot read /dev/urandom");
    }
    fclose(source);
#endif
}

static inline uint64_t secret_seed(void) {
    uint64_t seed;
    draw_secret(&seed, sizeof seed);
    return seed;
}

/* Reads a line without the white space at its end, and drops what does not fit. It gives 0 at the
 * end of the input. */
static inline int read_line(FILE *input, char *line, size_t capacity) {
    size_t length = 0;
    int character;
    while ((character = getc(input)) != EOF && character != '\n') {
        if (length + 1 < capacity) {
            line[length++] = (char)character;
        }
    }
    while (length > 0 && isspace((unsigned char)line[length - 1])) {
        length--;
    }
    line[length] = '\0';
    return character != EOF || length > 0;
}

#endif
