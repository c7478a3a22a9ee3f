/* Runs script.txt, on its standard input, through the C API. It must print expected.txt. */

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "seabattle.h"

#define TRY(call)                                                                                  \
    do {                                                                                           \
        const seabattle_status status_ = (call);                                                   \
        if (status_ != SEABATTLE_OK) {                                                             \
            return status_;                                                                        \
        }                                                                                          \
    } while (0)

/* Adds a word to the results of the command. */
#define SAY(...) (said += (size_t)sprintf(results + said, " " __VA_ARGS__))

#define SAY_BYTES(type, object)                                                                    \
    do {                                                                                           \
        uint8_t bytes[SEABATTLE_MAX_BYTES];                                                        \
        size_t size;                                                                               \
        TRY(seabattle_##type##_to_bytes(object, bytes, sizeof bytes, &size, NULL));                \
        say_hex(bytes, size);                                                                      \
    } while (0)

static seabattle_game game;
static seabattle_notation notation;
static char results[8192], text[4096];
static size_t said;

/* The numbers of the command, and the last of them as a seed. */
static int32_t numbers[16];
static size_t number_count;
static uint64_t seed;

static void say_hex(const uint8_t *bytes, size_t size) {
    results[said++] = ' ';
    for (size_t index = 0; index < size; index++) {
        said += (size_t)sprintf(results + said, "%02x", bytes[index]);
    }
}

static void say_answer(seabattle_outcome outcome) {
    seabattle_outcome_to_text(outcome, text, sizeof text, NULL, NULL);
    SAY("%s:%d", text, outcome.ship);
}

static char *replace(char *characters, char from, char to) {
    for (char *found; (found = strchr(characters, from)) != NULL;) {
        *found = to;
    }
    return characters;
}

static seabattle_status fire(seabattle_player player, seabattle_coord cell) {
    seabattle_outcome outcome;
    TRY(seabattle_game_fire(&game, player, cell, &outcome, NULL));
    say_answer(outcome);
    return SEABATTLE_OK;
}

static seabattle_status sweep(int32_t step, int32_t count) {
    for (; count > 0; count--) {
        seabattle_bitboard legal;
        seabattle_player turn;
        seabattle_bool is_legal = 0;
        seabattle_coord cell = 0;
        TRY(seabattle_game_turn(&game, &turn, NULL));
        TRY(seabattle_game_legal_shots(&game, &legal, NULL));
        for (int32_t index = 0; index < 100 && !is_legal; index++) {
            cell = index * step % 100;
            TRY(seabattle_bitboard_contains(legal, cell, &is_legal, NULL));
        }
        TRY(is_legal ? fire(turn, cell) : SEABATTLE_OK);
    }
    return SEABATTLE_OK;
}

static seabattle_status salvo(void) {
    seabattle_outcomes landed;
    TRY(seabattle_game_fire_salvo(&game, numbers[0], numbers + 1, number_count - 1, &landed, NULL));
    for (int32_t index = 0; index < landed.count; index++) {
        say_answer(landed.outcomes[index]);
    }
    return SEABATTLE_OK;
}

static seabattle_status take_back(seabattle_status (*call)(seabattle_game *, seabattle_shot *,
                                                           seabattle_error *)) {
    seabattle_shot shot;
    TRY(call(&game, &shot, NULL));
    SAY("%d %d", shot.player, shot.cell);
    say_answer(shot.outcome);
    return SEABATTLE_OK;
}

static seabattle_status state(void) {
    int32_t turn, shots_left, winner, legal_count;
    seabattle_bitboard legal;
    TRY(seabattle_game_turn(&game, &turn, NULL));
    TRY(seabattle_game_shots_left(&game, &shots_left, NULL));
    TRY(seabattle_game_winner(&game, &winner, NULL));
    TRY(seabattle_game_legal_shots(&game, &legal, NULL));
    TRY(seabattle_bitboard_len(legal, &legal_count, NULL));
    SAY("%d %d %d %d", turn, shots_left, winner, legal_count);
    return SEABATTLE_OK;
}

static seabattle_status turns(void) {
    seabattle_transcript transcript;
    seabattle_bool over;
    seabattle_ending ending;
    int32_t counts[SEABATTLE_MAX_SHOTS];
    size_t length;
    TRY(seabattle_game_is_over(&game, &over, NULL));
    TRY(seabattle_game_ending(&game, &ending, NULL));
    TRY(over ? seabattle_ending_to_text(ending, text, sizeof text, NULL, NULL) : SEABATTLE_OK);
    SAY("%s", over ? text : "on");
    TRY(seabattle_game_transcript(&game, &transcript, NULL));
    TRY(seabattle_transcript_shots_by_turn(&transcript, counts, SEABATTLE_MAX_SHOTS, &length,
                                           NULL));
    for (size_t index = 0; index < length; index++) {
        SAY("%d", counts[index]);
    }
    return SEABATTLE_OK;
}

static seabattle_status random_fleet(void) {
    seabattle_rules rules;
    seabattle_fleet fleet;
    seabattle_placement placement;
    TRY(seabattle_game_rules(&game, &rules, NULL));
    TRY(seabattle_fleet_random(&rules, seed, &fleet, NULL));
    for (seabattle_ship ship = 0; ship < rules.ship_count; ship++) {
        TRY(seabattle_fleet_placement(&fleet, ship, &placement, NULL));
        SAY("%d-%d", placement.start, placement.end);
    }
    SAY_BYTES(fleet, &fleet);
    return SEABATTLE_OK;
}

static seabattle_status saves(void) {
    seabattle_view view;
    seabattle_transcript transcript;
    SAY_BYTES(game, &game);
    for (seabattle_player player = SEABATTLE_P1; player <= SEABATTLE_P2; player++) {
        TRY(seabattle_game_view(&game, player, &view, NULL));
        SAY_BYTES(view, &view);
    }
    TRY(seabattle_game_transcript(&game, &transcript, NULL));
    SAY_BYTES(transcript, &transcript);
    return SEABATTLE_OK;
}

static seabattle_status odds(void) {
    seabattle_target_grid target;
    seabattle_odds counted;
    uint64_t count;
    TRY(seabattle_game_target(&game, numbers[0], &target, NULL));
    TRY(number_count == 1 ? seabattle_analyze(&target, &counted, NULL)
                          : seabattle_analyze_ship(&target, numbers[1], &counted, NULL));
    TRY(seabattle_odds_fleets(&counted, &count, NULL));
    SAY("%" PRIu64, count);
    for (seabattle_coord cell = 0; cell < 100; cell += 11) {
        TRY(seabattle_odds_cell_count(&counted, cell, &count, NULL));
        SAY("%" PRIu64, count);
    }
    return SEABATTLE_OK;
}

static seabattle_status sample(void) {
    seabattle_target_grid target;
    seabattle_fleet fleet;
    seabattle_bool found;
    TRY(seabattle_game_target(&game, numbers[0], &target, NULL));
    TRY(seabattle_sample_fleet(&target, seed, &fleet, &found, NULL));
    if (found) {
        SAY_BYTES(fleet, &fleet);
    }
    return SEABATTLE_OK;
}

static seabattle_status play(void) {
    seabattle_bot bot;
    seabattle_rules rules;
    seabattle_fleet fleet;
    seabattle_bool over;
    TRY(seabattle_bot_init(numbers[0], seed, &bot, NULL));
    TRY(seabattle_game_rules(&game, &rules, NULL));
    TRY(seabattle_bot_fleet(&bot, &rules, &fleet, NULL));
    SAY_BYTES(fleet, &fleet);
    while (seabattle_game_is_over(&game, &over, NULL) == SEABATTLE_OK && !over) {
        seabattle_player turn;
        seabattle_target_grid target;
        seabattle_coord cell;
        seabattle_outcome outcome;
        TRY(seabattle_game_turn(&game, &turn, NULL));
        TRY(seabattle_game_target(&game, turn, &target, NULL));
        TRY(seabattle_bot_choose(&bot, &target, &cell, NULL));
        TRY(seabattle_game_fire(&game, turn, cell, &outcome, NULL));
        SAY("%d", cell);
    }
    return SEABATTLE_OK;
}

static seabattle_status events(void) {
    seabattle_game before;
    seabattle_transcript now, transcript;
    seabattle_view view;
    seabattle_event list[SEABATTLE_MAX_EVENTS], event;
    size_t length;
    TRY(seabattle_game_after(&game, numbers[0], &before, NULL));
    TRY(seabattle_game_transcript(&before, &transcript, NULL));
    TRY(seabattle_game_view(&before, SEABATTLE_P1, &view, NULL));
    TRY(seabattle_game_transcript(&game, &now, NULL));
    TRY(seabattle_transcript_events_since(&now, &transcript, list, SEABATTLE_MAX_EVENTS, &length,
                                          NULL));
    for (size_t index = 0; index < length; index++) {
        TRY(seabattle_event_to_json(&list[index], text, sizeof text, NULL, NULL));
        SAY("%s", text);
        TRY(seabattle_event_from_json(text, strlen(text), &event, NULL));
        TRY(seabattle_transcript_with_event(&transcript, &event, &transcript, NULL));
        TRY(seabattle_view_apply(&view, &event, NULL));
    }
    SAY_BYTES(transcript, &transcript);
    SAY_BYTES(view, &view);
    return SEABATTLE_OK;
}

static seabattle_status fleet_of(uint64_t fleet_seed, seabattle_fleet *fleet) {
    seabattle_rules rules;
    TRY(seabattle_game_rules(&game, &rules, NULL));
    return seabattle_fleet_random(&rules, fleet_seed, fleet, NULL);
}

static seabattle_coord first_of(seabattle_bitboard set) {
    seabattle_coord cells[SEABATTLE_MAX_CELLS] = {SEABATTLE_NO_CELL};
    size_t length;
    seabattle_bitboard_cells(set, cells, SEABATTLE_MAX_CELLS, &length, NULL);
    return cells[0];
}

static seabattle_status solo(void) {
    seabattle_fleet fleet;
    seabattle_solo round;
    seabattle_rules rules;
    seabattle_notation words;
    seabattle_bitboard legal;
    seabattle_outcome outcome;
    int32_t shots_left, ending;
    TRY(fleet_of(seed, &fleet));
    TRY(seabattle_solo_init(&fleet, numbers[0], &round, NULL));
    for (int32_t count = 0; count < numbers[1]; count++) {
        TRY(seabattle_solo_legal_shots(&round, &legal, NULL));
        if (first_of(legal) != SEABATTLE_NO_CELL) {
            TRY(seabattle_solo_fire(&round, first_of(legal), &outcome, NULL));
            say_answer(outcome);
        }
    }
    TRY(seabattle_solo_shots_left(&round, &shots_left, NULL));
    TRY(seabattle_solo_ending(&round, &ending, NULL));
    const int over =
        seabattle_ending_to_text(ending, text, sizeof text, NULL, NULL) == SEABATTLE_OK;
    SAY("%d %s", shots_left, over ? text : "on");
    SAY_BYTES(solo, &round);
    TRY(seabattle_solo_rules(&round, &rules, NULL));
    TRY(seabattle_notation_init(&rules, &words, NULL));
    TRY(seabattle_solo_scene(&round, &words, SEABATTLE_FALSE, text, sizeof text, NULL, NULL));
    SAY("%s", text);
    return SEABATTLE_OK;
}

static seabattle_status fire_and_send(seabattle_peer *from, seabattle_peer *to, int *event_count) {
    seabattle_event list[SEABATTLE_MAX_NEW_EVENTS];
    seabattle_bitboard legal;
    size_t length;
    TRY(seabattle_peer_legal_shots(from, &legal, NULL));
    if (first_of(legal) != SEABATTLE_NO_CELL) {
        TRY(seabattle_peer_fire(from, first_of(legal), NULL));
    }
    TRY(seabattle_peer_message(from, text, sizeof text, &length, NULL));
    TRY(seabattle_peer_receive(to, text, length, list, SEABATTLE_MAX_NEW_EVENTS, &length, NULL));
    *event_count += (int)length;
    return SEABATTLE_OK;
}

static int is_over(const seabattle_peer *peer) {
    seabattle_phase phase;
    return seabattle_peer_phase(peer, &phase, NULL) || phase == SEABATTLE_PHASE_OVER;
}

static seabattle_status peers(void) {
    seabattle_peer sides[2];
    seabattle_rules rules;
    seabattle_fleet fleet;
    seabattle_player winner;
    uint8_t secret[SEABATTLE_SECRET_SIZE];
    int event_count = 0;
    TRY(seabattle_game_rules(&game, &rules, NULL));
    memset(secret, 1, sizeof secret);
    TRY(seabattle_peer_invite(&rules, secret, sizeof secret, &sides[0], NULL));
    TRY(seabattle_peer_message(&sides[0], text, sizeof text, NULL, NULL));
    memset(secret, 2, sizeof secret);
    TRY(seabattle_peer_accept(text, strlen(text), secret, sizeof secret, &sides[1], NULL));
    for (unsigned side = 0; side < 2; side++) {
        TRY(fleet_of(seed + side, &fleet));
        TRY(seabattle_peer_place_fleet(&sides[side], &fleet, NULL));
    }
    while (!is_over(&sides[0]) || !is_over(&sides[1])) {
        TRY(fire_and_send(&sides[0], &sides[1], &event_count));
        TRY(fire_and_send(&sides[1], &sides[0], &event_count));
    }
    TRY(seabattle_peer_winner(&sides[0], &winner, NULL));
    SAY("%d %d", event_count, winner);
    for (unsigned side = 0; side < 2; side++) {
        TRY(seabattle_peer_message(&sides[side], text, sizeof text, NULL, NULL));
        SAY("%s", text);
    }
    SAY_BYTES(peer, &sides[0]);
    return SEABATTLE_OK;
}

static seabattle_status around(void) {
    seabattle_placement ship;
    seabattle_bitboard set;
    seabattle_coord cells[SEABATTLE_MAX_CELLS];
    size_t length;
    TRY(seabattle_placement_from_ends(numbers[0], numbers[1], &ship, NULL));
    TRY(seabattle_placement_cells(ship, &set, NULL));
    TRY(seabattle_bitboard_neighbours(set, &set, NULL));
    TRY(seabattle_bitboard_cells(set, cells, SEABATTLE_MAX_CELLS, &length, NULL));
    SAY("%d %d", ship.start, ship.length);
    for (size_t index = 0; index < length; index++) {
        SAY("%d", cells[index]);
    }
    return SEABATTLE_OK;
}

static seabattle_status letters(const char *alphabet) {
    seabattle_rules rules;
    seabattle_notation words;
    TRY(seabattle_game_rules(&game, &rules, NULL));
    TRY(seabattle_notation_init(&rules, &words, NULL));
    TRY(seabattle_notation_set_lettered(&words, SEABATTLE_LETTERED_COLUMNS, NULL));
    TRY(seabattle_notation_set_letters(&words, alphabet, strlen(alphabet), NULL));
    notation = words;
    return SEABATTLE_OK;
}

static seabattle_status typed_cells(const char *typed) {
    seabattle_coord cells[SEABATTLE_MAX_CELLS];
    size_t length;
    TRY(seabattle_notation_parse_cells(&notation, typed, strlen(typed), cells, SEABATTLE_MAX_CELLS,
                                       &length, NULL));
    for (size_t index = 0; index < length; index++) {
        TRY(seabattle_notation_format_cell(&notation, cells[index], text, sizeof text, NULL, NULL));
        SAY("%d:%s", cells[index], text);
    }
    return SEABATTLE_OK;
}

static seabattle_status typed_answer(const char *typed) {
    seabattle_outcome outcome;
    TRY(seabattle_notation_parse_outcome(&notation, typed, strlen(typed), &outcome, NULL));
    say_answer(outcome);
    TRY(seabattle_notation_format_outcome(&notation, outcome, text, sizeof text, NULL, NULL));
    SAY("%s", text);
    return SEABATTLE_OK;
}

static seabattle_status typed_fleet(const char *typed) {
    seabattle_fleet fleet;
    TRY(seabattle_notation_parse_fleet(&notation, typed, strlen(typed), &fleet, NULL));
    SAY_BYTES(fleet, &fleet);
    return SEABATTLE_OK;
}

static seabattle_status typed_target(const char *typed) {
    seabattle_target_grid target;
    TRY(seabattle_notation_parse_target(&notation, typed, strlen(typed), &target, NULL));
    SAY_BYTES(target_grid, &target);
    return SEABATTLE_OK;
}

static seabattle_status commit(void) {
    seabattle_view view;
    seabattle_commitment promise;
    uint8_t salt[SEABATTLE_SALT_SIZE];
    for (uint8_t index = 0; index < sizeof salt; index++) {
        salt[index] = index;
    }
    TRY(seabattle_game_view(&game, numbers[0], &view, NULL));
    TRY(seabattle_view_commit(&view, (const uint8_t *)"id", 2, salt, sizeof salt, &promise, NULL));
    say_hex(promise.bytes, sizeof promise.bytes);
    return SEABATTLE_OK;
}

#define ON(name, call)                                                                             \
    if (strcmp(command, name) == 0) {                                                              \
        return call;                                                                               \
    }

static seabattle_status say_cell(const char *name) {
    seabattle_coord cell;
    TRY(seabattle_coord_parse(name, strlen(name), &cell, NULL));
    SAY("%d", cell);
    return SEABATTLE_OK;
}

static seabattle_status say_text(seabattle_status written) {
    SAY("%s", replace(text, '\n', ';'));
    return written;
}

static seabattle_status new_game(const char *options) {
    seabattle_rules rules;
    TRY(seabattle_rules_parse(options, strlen(options), &rules, NULL));
    return seabattle_game_init(&rules, SEABATTLE_P1, &game, NULL);
}

static seabattle_status run(const char *command, char *rest) {
    const int32_t *n = numbers;
    ON("cell", say_cell(rest))
    ON("new", new_game(rest))
    ON("load", seabattle_game_from_record(replace(rest, ';', '\n'), strlen(rest), &game, NULL))
    ON("after", seabattle_game_after(&game, n[0], &game, NULL))
    ON("first", seabattle_game_set_first(&game, n[0], NULL))
    ON("lock", seabattle_game_lock(&game, NULL))
    ON("resign", seabattle_game_resign(&game, n[0], NULL))
    ON("place", seabattle_game_place(&game, n[0], n[1], n[2], n[3], NULL))
    ON("lift", seabattle_game_lift(&game, n[0], n[1], NULL))
    ON("fill", seabattle_game_fill(&game, n[0], seed, NULL))
    ON("fire", fire(n[0], n[1]))
    ON("salvo", salvo())
    ON("sweep", sweep(n[0], n[1]))
    ON("annul", take_back(seabattle_game_annul))
    ON("reopen", take_back(seabattle_game_reopen))
    ON("state", state())
    ON("turns", turns())
    ON("random", random_fleet())
    ON("bytes", saves())
    ON("json", say_text(seabattle_game_to_json(&game, text, sizeof text, NULL, NULL)))
    ON("record", say_text(seabattle_game_to_record(&game, text, sizeof text, NULL, NULL)))
    ON("odds", odds())
    ON("ship", odds())
    ON("sample", sample())
    ON("bot", play())
    ON("events", events())
    ON("solo", solo())
    ON("peers", peers())
    ON("around", around())
    ON("letters", letters(rest))
    ON("typed", typed_cells(rest))
    ON("heard", typed_answer(rest))
    ON("fleet", typed_fleet(replace(rest, ';', '\n')))
    ON("target", typed_target(replace(rest, ';', '\n')))
    ON("scene", say_text(seabattle_game_scene(&game, n[0], &notation, SEABATTLE_FALSE, text,
                                              sizeof text, NULL, NULL)))
    ON("commit", commit())
    fprintf(stderr, "no such command: %s\n", command);
    exit(EXIT_FAILURE);
}

static void read_numbers(const char *rest) {
    for (number_count = 0;; number_count++) {
        char *end;
        const uint64_t number = strtoull(rest, &end, 10);
        if (end == rest) {
            return;
        }
        seed = number;
        numbers[number_count] = (int32_t)number;
        rest = end;
    }
}

int main(void) {
    char line[512];
    while (fgets(line, sizeof line, stdin)) {
        line[strcspn(line, "\r\n")] = '\0';
        if (line[0] == '\0' || line[0] == '#') {
            continue;
        }
        printf("%s", line);
        char *rest = line + strcspn(line, " ");
        if (*rest != '\0') {
            *rest++ = '\0';
        }
        read_numbers(rest);
        results[said = 0] = '\0';
        const seabattle_status status = run(line, rest);
        if (status == SEABATTLE_OK) {
            printf(" =%s\n", results);
        } else {
            printf(" ! %s\n", seabattle_status_name(status));
        }
    }
    return EXIT_SUCCESS;
}
