/* What the firmware needs of its board. */

#ifndef BOARD_H
#define BOARD_H

#include <stdint.h>

void board_print(const char *text);
void board_print_number(uint32_t number);
/* Prints how deep the stack has been, and stops. */
void board_exit(int status) __attribute__((noreturn));

#endif
