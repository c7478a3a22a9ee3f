/* The referee, its views and its saves. tests/conformance plays whole games. */

#include <stdlib.h>

#include "check.h"

TEST(an_outcome_names_the_ship_only_where_the_rules_do) {
    seabattle_game named = game_in_rows("classic"), unnamed = game_in_rows("classic reveal=never");
    seabattle_outcome outcome = fire(&named, "I1");
    CHECK(outcome.result == SEABATTLE_HIT && outcome.ship == SEABATTLE_PATROL_BOAT);
    outcome = fire(&named, "J10");
    CHECK(outcome.result == SEABATTLE_MISS && outcome.ship == SEABATTLE_NO_SHIP);
    CHECK(fire(&named, "I2").result == SEABATTLE_SUNK);
    CHECK(fire(&unnamed, "I1").ship == SEABATTLE_NO_SHIP);
}

TEST(a_shot_with_nowhere_to_put_its_answer_does_not_land) {
    seabattle_game game = game_in_rows("classic");
    CHECK_STATUS(seabattle_game_fire(&game, SEABATTLE_P1, 0, NULL, NULL), "invalid_argument");
    CHECK_INT(0, seabattle_game_is_locked, &game);
}

TEST(a_salvo_of_any_length_is_counted_and_checked_whole) {
    seabattle_game game = game_in_rows("salvo");
    seabattle_coord cells[1000] = {0};
    seabattle_outcomes landed;
    seabattle_error error;
    seabattle_game_fire_salvo(&game, SEABATTLE_P1, cells, 1000, &landed, &error);
    CHECK(error.status == SEABATTLE_WRONG_SHOT_COUNT);
    CHECK(error.expected == 5 && error.actual == 1000);
    CHECK_TEXT(error.message, "the salvo has 1000 shots, but needs 5");
    cells[999] = -1;
    CHECK_STATUS(seabattle_game_fire_salvo(&game, 0, cells, 1000, &landed, NULL), "off_grid");
    CHECK_STATUS(seabattle_game_fire_salvo(&game, 0, NULL, 0, &landed, NULL), "wrong_shot_count");
    CHECK_STATUS(seabattle_game_fire_salvo(&game, 0, cells, 5, &landed, NULL), "already_shot");
    CHECK_INT(5, seabattle_game_shots_left, &game);
}

TEST(a_fleet_is_revealed_only_once_the_game_is_won) {
    const seabattle_fleet placed = fleet_in_rows("classic");
    seabattle_game game = game_in_rows("classic");
    seabattle_fleet fleet = {{0}};
    seabattle_bool found;
    OK(seabattle_game_revealed_fleet(&game, SEABATTLE_P2, &fleet, &found, NULL));
    CHECK(!found && fleet.opaque[0] == 0);
    CHECK_INT(SEABATTLE_NO_PLAYER, seabattle_game_winner, &game);
    CHECK_INT(SEABATTLE_NO_ENDING, seabattle_game_ending, &game);

    OK(seabattle_game_resign(&game, SEABATTLE_P1, NULL));
    OK(seabattle_game_revealed_fleet(&game, SEABATTLE_P2, &fleet, &found, NULL));
    CHECK(found);
    CHECK_INT(1, seabattle_fleet_equal, &fleet, &placed);
    CHECK_INT(SEABATTLE_ENDING_RESIGNATION, seabattle_game_ending, &game);
}

TEST(a_transcript_lists_the_shots_in_order) {
    seabattle_game game = game_in_rows("classic");
    seabattle_transcript transcript;
    seabattle_shot shots[2], last;
    size_t count;
    OK(seabattle_game_transcript(&game, &transcript, NULL));
    OK(seabattle_transcript_last_shot(&transcript, &last, NULL));
    CHECK(last.cell == SEABATTLE_NO_CELL && last.outcome.result == SEABATTLE_NO_RESULT);

    fire(&game, "A1");
    fire(&game, "B7");
    OK(seabattle_game_transcript(&game, &transcript, NULL));
    CHECK_STATUS(seabattle_transcript_shots(&transcript, shots, 1, &count, NULL),
                 "buffer_too_small");
    OK(seabattle_transcript_shots(&transcript, shots, count, &count, NULL));
    CHECK(count == 2 && shots[0].outcome.ship == SEABATTLE_CARRIER);
    CHECK(shots[1].player == SEABATTLE_P2 && shots[1].cell == at("B7"));
}

static void check_cell(const seabattle_view *view, const char *cell, seabattle_cell_kind own,
                       seabattle_cell_kind enemy) {
    seabattle_ocean_grid ocean;
    seabattle_target_grid target;
    seabattle_cell_state state;
    OK(seabattle_view_ocean(view, &ocean, NULL));
    OK(seabattle_ocean_grid_cell_state(&ocean, at(cell), &state, NULL));
    CHECK(state.kind == own);
    OK(seabattle_view_target(view, &target, NULL));
    OK(seabattle_target_grid_cell_state(&target, at(cell), &state, NULL));
    CHECK(state.kind == enemy);
}

TEST(a_view_says_what_to_draw_in_each_cell) {
    const char *const shots[] = {"I1", "A1", "I2", "B7"};
    seabattle_game game = game_in_rows("classic touching=forbidden");
    seabattle_view view;
    for (int index = 0; index < 4; index++) {
        fire(&game, shots[index]);
    }
    OK(seabattle_game_view(&game, SEABATTLE_P1, &view, NULL));
    check_cell(&view, "I1", SEABATTLE_CELL_SHIP, SEABATTLE_CELL_SUNK);
    check_cell(&view, "I3", SEABATTLE_CELL_EMPTY, SEABATTLE_CELL_RULED_OUT);
    check_cell(&view, "A1", SEABATTLE_CELL_HIT, SEABATTLE_CELL_EMPTY);
    check_cell(&view, "B7", SEABATTLE_CELL_MISS, SEABATTLE_CELL_EMPTY);
}

TEST(nothing_that_a_player_gets_depends_on_the_enemy_fleet) {
    static char seen[2][4][20000];
    for (int variant = 0; variant < 2; variant++) {
        seabattle_game game = game_in_rows("classic");
        seabattle_view view;
        OK(seabattle_game_place_from(&game, SEABATTLE_P2, 1, 20 + variant, SEABATTLE_ACROSS, NULL));
        fire(&game, "C2");
        OK(seabattle_game_view(&game, SEABATTLE_P1, &view, NULL));
        OK(seabattle_view_to_json(&view, seen[variant][0], 20000, NULL, NULL));
        OK(seabattle_view_svg(&view, seen[variant][1], 20000, NULL, NULL));
        OK(seabattle_game_to_text(&game, seen[variant][2], 20000, NULL, NULL));
        OK(seabattle_game_svg(&game, seen[variant][3], 20000, NULL, NULL));
    }
    CHECK(memcmp(seen[0], seen[1], sizeof seen[0]) == 0);
}

TEST(a_bad_record_gives_its_line_and_leaves_the_game_alone) {
    seabattle_game game = game_in_rows("classic"), before = game;
    seabattle_error error;
    seabattle_game_from_record(TEXT("seabattle 1\n\nP1 place carrier A1 B2\n"), &game, &error);
    CHECK(error.status == SEABATTLE_DIAGONAL && error.line == 3);
    CHECK(memcmp(&game, &before, sizeof game) == 0);
}

TEST(a_save_over_the_limit_is_too_large) {
    char *huge = calloc(SEABATTLE_MAX_LOAD_BYTES + 1, 1);
    seabattle_game game;
    CHECK_STATUS(seabattle_game_from_json(huge, SEABATTLE_MAX_LOAD_BYTES + 1, &game, NULL),
                 "too_large");
    free(huge);
}

TEST(a_packed_save_that_is_cut_is_refused) {
    seabattle_game game = game_in_rows("salvo"), loaded;
    uint8_t bytes[SEABATTLE_MAX_BYTES];
    size_t size;
    OK(seabattle_game_to_bytes(&game, bytes, sizeof bytes, &size, NULL));
    for (size_t cut = 0; cut < size; cut++) {
        CHECK_STATUS(seabattle_game_from_bytes(bytes, cut, &loaded, NULL), "bad_record");
    }
    OK(seabattle_game_from_bytes(bytes, size, &loaded, NULL));
    CHECK_INT(1, seabattle_game_equal, &game, &loaded);
    CHECK_STATUS(seabattle_game_to_bytes(&game, bytes, sizeof bytes, NULL, NULL),
                 "invalid_argument");
}
