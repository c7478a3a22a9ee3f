/*
 * A terminal game against the computer.
 *
 *     play [random|easy|medium|hard] ["salvo reveal=on-sink"]
 */

#include <ctype.h>

#include "host.h"

#define YOU SEABATTLE_P1
#define COMPUTER SEABATTLE_P2

static seabattle_rules rules;
static seabattle_notation words;
static seabattle_game game;
static char line[128], picture[2048];

/* Reads a line without the white space at its end, and drops what does not fit. It gives 0 at the
 * end of the input. */
static int read_line(void) {
    size_t length = 0;
    int character;
    while ((character = getchar()) != EOF && character != '\n') {
        if (length + 1 < sizeof line) {
            line[length++] = (char)character;
        }
    }
    while (length > 0 && isspace((unsigned char)line[length - 1])) {
        length--;
    }
    line[length] = '\0';
    return character != EOF || length > 0;
}

/* Gives whether the reply is anything but `last`. */
static int ask(const char *prompt, const char *last) {
    do {
        printf("%s (or quit)\n> ", prompt);
        fflush(stdout);
        if (!read_line() || strcmp(line, "quit") == 0) {
            exit(EXIT_SUCCESS);
        }
    } while (strcmp(line, "help") == 0);
    return strcmp(line, last) != 0;
}

/* Tells the player why a move was refused. */
static int accepted(seabattle_status status) {
    if (status != SEABATTLE_OK) {
        printf("No: %s.\n", error.message);
    }
    return status == SEABATTLE_OK;
}

static void show_fleet(const seabattle_fleet *fleet) {
    must(seabattle_fleet_to_text(fleet, picture, sizeof picture, NULL, &error));
    puts(picture);
}

static void show_view(void) {
    seabattle_view view;
    must(seabattle_game_view(&game, YOU, &view, &error));
    must(seabattle_view_to_text(&view, picture, sizeof picture, NULL, &error));
    printf("\n%s\n", picture);
}

static void place_your_fleet(void) {
    static char list[SEABATTLE_MAX_SHIPS * sizeof line + sizeof line];
    size_t size = 0;
    seabattle_fleet fleet;
    must(seabattle_fleet_init(&rules, &fleet, &error));
    printf("You are P1. Your ships:");
    for (seabattle_ship ship = 0; ship < rules.ship_count; ship++) {
        must(seabattle_rules_ship_name(&rules, ship, line, sizeof line, NULL, &error));
        printf(" %s (%d)", line, (int)rules.fleet[ship]);
    }
    puts("");
    do {
        while (ask("A ship, such as carrier A1 A5 or C1 down, or Enter for the rest:", "")) {
            const size_t longer =
                size + (size_t)snprintf(list + size, sizeof list - size, "%s\n", line);
            if (longer < sizeof list &&
                accepted(seabattle_notation_parse_fleet(&words, list, longer, &fleet, &error))) {
                size = longer;
                show_fleet(&fleet);
            }
        }
    } while (!accepted(seabattle_fleet_fill(&fleet, seabattle_random_seed(), &error)));
    must(seabattle_game_place_fleet(&game, YOU, &fleet, &error));
}

static void show_hint(void) {
    seabattle_target_grid target;
    seabattle_odds odds;
    must(seabattle_game_target(&game, YOU, &target, &error));
    if (accepted(seabattle_analyze(&target, &odds, &error))) {
        must(seabattle_odds_to_text(&odds, picture, sizeof picture, NULL, &error));
        printf("The chance of a ship, in percent:\n%s\n", picture);
    }
}

static int fire(seabattle_player player, seabattle_coord cell) {
    seabattle_shot shot = {.player = player, .cell = cell};
    if (!accepted(seabattle_game_fire(&game, player, cell, &shot.outcome, &error))) {
        return 0;
    }
    must(seabattle_notation_format_shot(&words, shot, line, sizeof line, NULL, &error));
    puts(line);
    return 1;
}

static void your_shot(void) {
    seabattle_coord cell;
    show_view();
    while (ask("A cell such as D4, hint or resign:", "resign")) {
        if (strcmp(line, "hint") == 0) {
            show_hint();
        } else if (accepted(
                       seabattle_notation_parse_cell(&words, line, strlen(line), &cell, &error)) &&
                   fire(YOU, cell)) {
            return;
        }
    }
    must(seabattle_game_resign(&game, YOU, &error));
}

static void computer_shot(const seabattle_bot *bot) {
    seabattle_target_grid target;
    seabattle_coord cell;
    must(seabattle_game_target(&game, COMPUTER, &target, &error));
    must(seabattle_bot_choose(bot, &target, &cell, &error));
    fire(COMPUTER, cell);
}

int main(int argc, char **argv) {
    const char *strength = argc > 1 ? argv[1] : "medium", *options = argc > 2 ? argv[2] : "classic";
    seabattle_level level = SEABATTLE_LEVEL_MEDIUM;
    seabattle_bot bot;
    seabattle_fleet fleet;
    seabattle_player turn;
    seabattle_bool revealed, over = 0;

    if (argc > 3 || !accepted(seabattle_level_parse(strength, strlen(strength), &level, &error)) ||
        !accepted(seabattle_rules_parse(options, strlen(options), &rules, &error))) {
        quit("usage: play [random|easy|medium|hard] [\"salvo reveal=on-sink\"]");
    }
    must(seabattle_notation_init(&rules, &words, &error));
    must(seabattle_game_init(&rules, YOU, &game, &error));
    must(seabattle_bot_unseeded(level, &bot, &error));
    must(seabattle_bot_fleet(&bot, &rules, &fleet, &error));
    must(seabattle_game_place_fleet(&game, COMPUTER, &fleet, &error));
    place_your_fleet();

    while (!over) {
        must(seabattle_game_turn(&game, &turn, &error));
        if (turn == YOU) {
            your_shot();
        } else {
            computer_shot(&bot);
        }
        must(seabattle_game_is_over(&game, &over, &error));
    }
    show_view();
    must(seabattle_game_revealed_fleet(&game, COMPUTER, &fleet, &revealed, &error));
    puts("The computer's fleet:");
    show_fleet(&fleet);
    return EXIT_SUCCESS;
}
