/* Cells, rules and fleets. */

#include "check.h"

TEST(a_bitboard_is_two_words_with_a_bit_for_each_cell) {
    seabattle_bitboard cells = {0, 0};
    seabattle_coord listed[2];
    size_t count;
    CHECK_INT(SEABATTLE_NO_CELL, seabattle_bitboard_first, cells);
    OK(seabattle_bitboard_insert(cells, at("J10"), &cells, NULL));
    OK(seabattle_bitboard_insert(cells, at("A2"), &cells, NULL));
    CHECK(cells.low == 2 && cells.high == (uint64_t)1 << 35);
    CHECK_INT(2, seabattle_bitboard_len, cells);
    CHECK_INT(1, seabattle_bitboard_contains, cells, 99);
    OK(seabattle_bitboard_cells(cells, listed, 2, &count, NULL));
    CHECK(count == 2 && listed[0] == 1 && listed[1] == 99);

    OK(seabattle_bitboard_shifted(cells, 1, -1, &cells, NULL));
    CHECK(cells.low == 1 << 10 && cells.high == 0);
    OK(seabattle_bitboard_remove(cells, at("B1"), &cells, NULL));
    CHECK(cells.low == 0);
    OK(seabattle_bitboard_shifted(cells, INT32_MIN, INT32_MAX, &cells, NULL));
    CHECK_INT(37, seabattle_coord_at, 3, 7);
}

TEST(the_fields_of_rules_are_the_options) {
    seabattle_rules rules = seabattle_rules_salvo();
    char text[100];
    rules.reveal = SEABATTLE_REVEAL_NEVER;
    rules.touching = SEABATTLE_TOUCHING_FORBIDDEN;
    rules.rows = 6;
    rules.columns = 8;
    rules.ship_count = 2;
    OK(seabattle_rules_to_text(&rules, text, sizeof text, NULL, NULL));
    CHECK_TEXT(text, "salvo reveal=never touching=forbidden grid=6x8 fleet=5,4");

    const seabattle_rules parsed = rules_of(text);
    CHECK_INT(1, seabattle_rules_equal, &rules, &parsed);
    CHECK(parsed.rows == 6 && parsed.fleet[1] == 4 && parsed.fleet[2] == 0);
    CHECK(rules_of("classic shots=until-miss").shots == SEABATTLE_SHOTS_UNTIL_MISS);
    CHECK(rules_of("classic reveal=on-sink").reveal == SEABATTLE_REVEAL_ON_SINK);
}

TEST(nonsense_in_any_field_of_rules_is_refused) {
    const int32_t nonsense[] = {-1, 11, 256 + 1, 65536 + 1, INT32_MAX, INT32_MIN};
    for (size_t field = 0; field < offsetof(seabattle_rules, padding) / sizeof(int32_t); field++) {
        for (size_t index = 0; index < sizeof nonsense / sizeof *nonsense; index++) {
            /* On one row, every such word of the land has a cell that is off the grid or needed. */
            seabattle_rules rules = rules_of("classic grid=1x10 fleet=1,1,1,1,1,1,1,1,1,1");
            memcpy((char *)&rules + field * sizeof(int32_t), &nonsense[index], sizeof(int32_t));
            CHECK_STATUS(seabattle_rules_check(&rules, NULL), "bad_rules");
        }
    }
}

TEST(a_fleet_that_does_not_fit_is_bad_rules) {
    seabattle_rules rules = seabattle_rules_classic();
    seabattle_fleet fleet;
    rules.rows = rules.columns = 4;
    CHECK_STATUS(seabattle_fleet_random(&rules, 1, &fleet, NULL), "bad_rules");
}

TEST(ships_have_names_and_lengths_under_their_rules) {
    const seabattle_rules classic = seabattle_rules_classic(), other = rules_of("classic fleet=2");
    char name[16];
    int32_t length;
    OK(seabattle_rules_ship_name(&classic, SEABATTLE_PATROL_BOAT, name, sizeof name, NULL, NULL));
    CHECK_TEXT(name, "patrol-boat");
    CHECK_INT(SEABATTLE_SUBMARINE, seabattle_rules_ship_named, &classic, TEXT("Submarine"));
    CHECK_INT(0, seabattle_rules_ship_named, &other, TEXT("ship1"));
    CHECK_INT(4, seabattle_rules_ship_length, &classic, SEABATTLE_BATTLESHIP);
    CHECK_STATUS(seabattle_rules_ship_length(&other, 1, &length, NULL), "unknown_ship");
}

#define CHECK_WORD(type, value, word)                                                              \
    do {                                                                                           \
        char text[16];                                                                             \
        OK(seabattle_##type##_to_text(value, text, sizeof text, NULL, NULL));                      \
        CHECK_TEXT(text, word);                                                                    \
        CHECK_INT(value, seabattle_##type##_parse, TEXT(word));                                    \
    } while (0)

TEST(constants_have_the_words_of_the_other_languages) {
    CHECK_WORD(player, SEABATTLE_P2, "P2");
    CHECK_WORD(direction, SEABATTLE_DOWN, "down");
    CHECK_WORD(shots, SEABATTLE_SHOTS_SALVO, "salvo");
    CHECK_WORD(reveal, SEABATTLE_REVEAL_ON_SINK, "on-sink");
    CHECK_WORD(touching, SEABATTLE_TOUCHING_FORBIDDEN, "forbidden");
    CHECK_WORD(ending, SEABATTLE_ENDING_RESIGNATION, "resignation");
    CHECK_WORD(level, SEABATTLE_LEVEL_EASY, "easy");
    CHECK_WORD(level, SEABATTLE_LEVEL_MEDIUM, "medium");
    CHECK_WORD(level, SEABATTLE_LEVEL_HARD, "hard");
}

TEST(a_fleet_says_where_its_ships_are) {
    seabattle_fleet fleet = fleet_in_rows("classic");
    seabattle_placement placement;
    seabattle_bitboard cells;
    OK(seabattle_fleet_place(&fleet, SEABATTLE_DESTROYER, at("J10"), at("H10"), NULL));
    OK(seabattle_fleet_placement(&fleet, SEABATTLE_DESTROYER, &placement, NULL));
    CHECK(placement.start == at("H10") && placement.end == at("J10"));
    CHECK(placement.direction == SEABATTLE_DOWN && placement.length == 3);
    CHECK_INT(SEABATTLE_DESTROYER, seabattle_fleet_ship_at, &fleet, at("I10"));
    CHECK_INT(SEABATTLE_NO_SHIP, seabattle_fleet_ship_at, &fleet, at("E1"));
    OK(seabattle_fleet_cells_of(&fleet, SEABATTLE_CARRIER, &cells, NULL));
    CHECK(cells.low == 31 && cells.high == 0);
    OK(seabattle_fleet_cells(&fleet, &cells, NULL));
    CHECK_INT(17, seabattle_bitboard_len, cells);
}

TEST(filling_keeps_the_ships_that_are_placed) {
    seabattle_fleet fleet = fleet_in_rows("classic");
    seabattle_ship unplaced[SEABATTLE_MAX_SHIPS];
    seabattle_placement placement;
    size_t count;
    OK(seabattle_fleet_lift(&fleet, SEABATTLE_SUBMARINE, NULL));
    OK(seabattle_fleet_unplaced(&fleet, unplaced, SEABATTLE_MAX_SHIPS, &count, NULL));
    CHECK(count == 1 && unplaced[0] == SEABATTLE_SUBMARINE);
    OK(seabattle_fleet_placement(&fleet, SEABATTLE_SUBMARINE, &placement, NULL));
    CHECK(placement.length == 0 && placement.start == SEABATTLE_NO_CELL);
    CHECK_INT(0, seabattle_fleet_is_complete, &fleet);
    OK(seabattle_fleet_fill(&fleet, 7, NULL));
    CHECK_INT(1, seabattle_fleet_is_complete, &fleet);
    CHECK_INT(SEABATTLE_CARRIER, seabattle_fleet_ship_at, &fleet, at("A5"));
}

TEST(a_preview_agrees_with_the_legal_starts) {
    const seabattle_fleet fleet = fleet_in_rows("classic touching=forbidden");
    seabattle_bitboard starts;
    seabattle_preview preview;
    OK(seabattle_fleet_legal_starts(&fleet, SEABATTLE_CARRIER, SEABATTLE_DOWN, &starts, NULL));
    for (seabattle_coord start = 0; start < SEABATTLE_MAX_CELLS; start++) {
        OK(seabattle_fleet_preview(&fleet, 0, start, SEABATTLE_DOWN, &preview, NULL));
        CHECK_INT(preview.error.status == SEABATTLE_OK, seabattle_bitboard_contains, starts, start);
    }
    CHECK_TEXT(preview.error.message, "the carrier would run off the grid from J10");
    CHECK_INT(1, seabattle_bitboard_len, preview.cells);
}
