/* Start-up for the micro:bit's nRF51, and output through a debugger's semihosting. */

#include "board.h"

/* From microbit.ld. */
extern uint32_t data_in_flash[], data_start[], data_end[], bss_end[], stack_top[];

int main(void);
void reset(void);

/* Fills the unused stack, to show later how much of it was used. */
#define PAINT 0x5EABA77EU

enum { SYS_WRITE0 = 0x04, SYS_EXIT = 0x18, APPLICATION_EXIT = 0x20026, RUN_TIME_ERROR = 0x20023 };

static void semihost(uint32_t operation, uintptr_t argument) {
    register uint32_t r0 __asm__("r0") = operation;
    register uintptr_t r1 __asm__("r1") = argument;
    __asm__ volatile("bkpt 0xAB" : "+r"(r0) : "r"(r1) : "memory");
}

void board_print(const char *text) { semihost(SYS_WRITE0, (uintptr_t)text); }

void board_print_number(uint32_t number) {
    char digits[11];
    char *first = &digits[10];
    *first = '\0';
    do {
        *--first = (char)('0' + number % 10);
        number /= 10;
    } while (number > 0);
    board_print(first);
}

void board_exit(int status) {
    const uint32_t *deepest = bss_end;
    while (*deepest == PAINT) {
        deepest++;
    }
    board_print("stack: ");
    board_print_number((uintptr_t)stack_top - (uintptr_t)deepest);
    board_print("\n");
    for (;;) {
        semihost(SYS_EXIT, status == 0 ? APPLICATION_EXIT : RUN_TIME_ERROR);
    }
}

void reset(void) {
    volatile uint32_t *word = data_start, *stack;
    __asm__("mov %0, sp" : "=r"(stack));
    for (const uint32_t *value = data_in_flash; word < data_end;) {
        *word++ = *value++;
    }
    while (word < bss_end) {
        *word++ = 0;
    }
    while (word < stack) {
        *word++ = PAINT;
    }
    board_exit(main());
}

static void fault(void) {
    board_print("hard fault\n");
    board_exit(1);
}

__attribute__((section(".vectors"), used)) static const struct {
    uint32_t *stack;
    void (*handlers[3])(void);
} VECTORS = {stack_top, {reset, fault, fault}};
