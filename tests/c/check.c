#include "check.h"

#include <stdio.h>
#include <stdlib.h>

static struct {
    const char *name;
    void (*run)(void);
} tests[256];
static int test_count, failed_checks;

void check_register(const char *name, void (*test)(void)) {
    tests[test_count].name = name;
    tests[test_count++].run = test;
}

void check_that(int holds, const char *claim, const char *file, int line) {
    if (!holds) {
        printf("%s:%d: not true: %s\n", file, line, claim);
        failed_checks++;
    }
}

void check_text(const char *actual, const char *expected, const char *file, int line) {
    if (strcmp(actual, expected) != 0) {
        printf("%s:%d: expected \"%s\", got \"%s\"\n", file, line, expected, actual);
        failed_checks++;
    }
}

seabattle_coord at(const char *name) {
    seabattle_coord cell = SEABATTLE_NO_CELL;
    OK(seabattle_coord_parse(TEXT(name), &cell, NULL));
    return cell;
}

seabattle_rules rules_of(const char *text) {
    seabattle_rules rules;
    OK(seabattle_rules_parse(TEXT(text), &rules, NULL));
    return rules;
}

seabattle_fleet fleet_in_rows(const char *text) {
    const seabattle_rules rules = rules_of(text);
    seabattle_fleet fleet;
    OK(seabattle_fleet_init(&rules, &fleet, NULL));
    for (seabattle_ship ship = 0; ship < rules.ship_count; ship++) {
        OK(seabattle_fleet_place_from(&fleet, ship, 20 * ship, SEABATTLE_ACROSS, NULL));
    }
    return fleet;
}

seabattle_game game_in_rows(const char *text) {
    const seabattle_rules rules = rules_of(text);
    const seabattle_fleet fleet = fleet_in_rows(text);
    seabattle_game game;
    OK(seabattle_game_init(&rules, SEABATTLE_P1, &game, NULL));
    OK(seabattle_game_place_fleet(&game, SEABATTLE_P1, &fleet, NULL));
    OK(seabattle_game_place_fleet(&game, SEABATTLE_P2, &fleet, NULL));
    return game;
}

seabattle_outcome fire(seabattle_game *game, const char *cell) {
    seabattle_player turn;
    seabattle_outcome outcome = {SEABATTLE_NO_RESULT, SEABATTLE_NO_SHIP};
    OK(seabattle_game_turn(game, &turn, NULL));
    OK(seabattle_game_fire(game, turn, at(cell), &outcome, NULL));
    return outcome;
}

int main(void) {
    int failed = 0;
    for (int index = 0; index < test_count; index++) {
        const int before = failed_checks;
        tests[index].run();
        failed += failed_checks > before;
        printf("test %s ... %s\n", tests[index].name, failed_checks > before ? "FAILED" : "ok");
        fflush(stdout);
    }
    printf("%d passed; %d failed\n", test_count - failed, failed);
    return failed == 0 && test_count > 0 ? EXIT_SUCCESS : EXIT_FAILURE;
}
