/* Firmware for a Cortex-M0 with no heap: three bots play each other, under a referee. */

#include "board.h"
#include "seabattle.h"

/* All storage is the caller's. It is static so that the linker checks that it fits. */
static seabattle_game game;
static seabattle_bot bots[2];
/* A fleet is needed only before the first shot, and a target grid only after. */
static union {
    seabattle_fleet fleet;
    seabattle_target_grid target;
} scratch;

static const char *const LEVELS[] = {"random", "easy", "medium"};

static void must(seabattle_status status) {
    if (status != SEABATTLE_OK) {
        board_print(seabattle_status_name(status));
        board_print("\n");
        board_exit(1);
    }
}

static void set_up(const seabattle_rules *rules, const seabattle_level levels[2]) {
    must(seabattle_game_init(rules, SEABATTLE_P1, &game, NULL));
    for (seabattle_player player = SEABATTLE_P1; player <= SEABATTLE_P2; player++) {
        /* These games are repeatable. A real board uses seeds from its random generator. */
        must(seabattle_bot_init(levels[player], 1 + (uint64_t)player, &bots[player], NULL));
        must(seabattle_bot_fleet(&bots[player], rules, &scratch.fleet, NULL));
        must(seabattle_game_place_fleet(&game, player, &scratch.fleet, NULL));
    }
}

static void take_shot(void) {
    seabattle_player turn;
    seabattle_coord cell;
    seabattle_outcome outcome;
    must(seabattle_game_turn(&game, &turn, NULL));
    must(seabattle_game_target(&game, turn, &scratch.target, NULL));
    must(seabattle_bot_choose(&bots[turn], &scratch.target, &cell, NULL));
    must(seabattle_game_fire(&game, turn, cell, &outcome, NULL));
    board_print(outcome.result == SEABATTLE_MISS  ? "."
                : outcome.result == SEABATTLE_HIT ? "x"
                                                  : "#");
}

static void play(const seabattle_rules *rules, seabattle_level first, seabattle_level second) {
    const seabattle_level levels[2] = {first, second};
    seabattle_player winner;
    seabattle_bool over = 0;
    uint32_t shots = 0;
    set_up(rules, levels);
    for (; !over; shots++) {
        take_shot();
        must(seabattle_game_is_over(&game, &over, NULL));
    }
    must(seabattle_game_winner(&game, &winner, NULL));
    board_print("\n");
    board_print(LEVELS[levels[winner == SEABATTLE_P2]]);
    board_print(winner == SEABATTLE_NO_PLAYER ? " draws with " : " beats ");
    board_print(LEVELS[levels[winner != SEABATTLE_P2]]);
    board_print(" in ");
    board_print_number(shots);
    board_print(" shots\n");
}

int main(void) {
    static seabattle_rules rules;
    seabattle_outcome outcome;

    rules = seabattle_rules_classic();
    play(&rules, SEABATTLE_LEVEL_RANDOM, SEABATTLE_LEVEL_EASY);

    rules.shots = SEABATTLE_SHOTS_SALVO;
    rules.reveal = SEABATTLE_REVEAL_ON_SINK;
    rules.touching = SEABATTLE_TOUCHING_FORBIDDEN;
    rules.turns = SEABATTLE_TURNS_EQUAL;
    play(&rules, SEABATTLE_LEVEL_EASY, SEABATTLE_LEVEL_MEDIUM);

    /* Ten ships with no room to spare take the deepest stack: they are laid out by a search. */
    rules = seabattle_rules_classic();
    rules.rows = 4;
    rules.ship_count = 10;
    for (seabattle_ship ship = 0; ship < rules.ship_count; ship++) {
        rules.fleet[ship] = 4;
    }
    play(&rules, SEABATTLE_LEVEL_MEDIUM, SEABATTLE_LEVEL_RANDOM);

    board_print("one more shot: ");
    board_print(seabattle_status_name(seabattle_game_fire(&game, SEABATTLE_P1, 0, &outcome, NULL)));
    board_print("\n");
    return 0;
}
