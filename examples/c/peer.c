/*
 * A bot that plays examples/python/peer.py on this machine, with no referee. That file describes
 * the messages.
 *
 *     peer PORT
 */

#define _POSIX_C_SOURCE 200809L

#include <arpa/inet.h>
#include <sys/socket.h>
#include <unistd.h>

#include "host.h"

static FILE *from_peer, *to_peer;
static seabattle_notation words;
static seabattle_view view;

static void connect_to(int port) {
    struct sockaddr_in address = {.sin_family = AF_INET, .sin_port = htons((uint16_t)port)};
    const int connection = socket(AF_INET, SOCK_STREAM, 0);
    address.sin_addr.s_addr = htonl(INADDR_LOOPBACK);
    if (connect(connection, (struct sockaddr *)&address, sizeof address) != 0) {
        quit("no peer listens on that port");
    }
    from_peer = fdopen(connection, "r");
    to_peer = fdopen(dup(connection), "w");
}

/* What follows `word` in the next message. It lasts until the one after. */
static const char *receive(const char *word) {
    static char line[2048];
    const size_t length = strlen(word);
    fflush(to_peer);
    if (!read_line(from_peer, line, sizeof line)) {
        quit("the peer has left");
    }
    if (strncmp(line, word, length) != 0 || line[length] != ' ') {
        quit("the peer sent the wrong message");
    }
    return line + length + 1;
}

static void send_hex(const char *word, const uint8_t *bytes, size_t size) {
    fprintf(to_peer, "%s ", word);
    for (size_t index = 0; index < size; index++) {
        fprintf(to_peer, "%02x", bytes[index]);
    }
    fputc('\n', to_peer);
}

static size_t receive_hex(const char *word, uint8_t *bytes, size_t capacity) {
    const char *digits = receive(word);
    size_t size = 0;
    while (size < capacity && 2 * size + 1 < strlen(digits) &&
           sscanf(digits + 2 * size, "%2hhx", &bytes[size]) == 1) {
        size++;
    }
    return size;
}

static void shoot(const seabattle_bot *bot) {
    seabattle_target_grid target;
    seabattle_coord cell;
    seabattle_outcome outcome;
    char name[4];
    must(seabattle_view_target(&view, &target, &error));
    must(seabattle_bot_choose(bot, &target, &cell, &error));
    must(seabattle_coord_to_text(cell, name, sizeof name, NULL, &error));
    fprintf(to_peer, "fire %s\n", name);

    const char *heard = receive("answer");
    must(seabattle_notation_parse_outcome(&words, heard, strlen(heard), &outcome, &error));
    must(seabattle_view_mark(&view, cell, outcome, &error));
}

static void answer(void) {
    const char *name = receive("fire");
    seabattle_coord cell;
    seabattle_outcome outcome;
    char said[80];
    must(seabattle_coord_parse(name, strlen(name), &cell, &error));
    must(seabattle_view_answer(&view, cell, &outcome, &error));
    must(seabattle_notation_format_outcome(&words, outcome, said, sizeof said, NULL, &error));
    fprintf(to_peer, "answer %s\n", said);
}

static void play(const seabattle_bot *bot) {
    seabattle_player turn, winner;
    seabattle_bool over = 0;
    while (!over) {
        must(seabattle_view_turn(&view, &turn, &error));
        if (turn == SEABATTLE_P2) {
            shoot(bot);
        } else {
            answer();
        }
        must(seabattle_view_is_over(&view, &over, &error));
    }
    must(seabattle_view_winner(&view, &winner, &error));
    puts(winner == SEABATTLE_P1 ? "P1 has won" : winner == SEABATTLE_P2 ? "P2 has won" : "a draw");
}

int main(int argc, char **argv) {
    uint8_t id[64], salt[SEABATTLE_SALT_SIZE], bytes[SEABATTLE_MAX_BYTES];
    seabattle_commitment mine, theirs;
    seabattle_rules rules;
    seabattle_fleet fleet;
    seabattle_bot bot;
    size_t size;
    if (argc != 2) {
        quit("usage: peer PORT");
    }
    connect_to(atoi(argv[1]));

    const char *text = receive("rules");
    must(seabattle_rules_parse(text, strlen(text), &rules, &error));
    must(seabattle_notation_init(&rules, &words, &error));
    const size_t id_size = receive_hex("game", id, sizeof id);
    must(seabattle_bot_init(SEABATTLE_LEVEL_MEDIUM, secret_seed(), &bot, &error));
    must(seabattle_bot_fleet(&bot, &rules, &fleet, &error));
    must(seabattle_view_init(&fleet, SEABATTLE_P2, SEABATTLE_P1, &view, &error));

    draw_secret(salt, sizeof salt);
    must(seabattle_view_commit(&view, id, id_size, salt, sizeof salt, &mine, &error));
    send_hex("commit", mine.bytes, sizeof mine.bytes);
    text = receive("commit");
    must(seabattle_commitment_parse(text, strlen(text), &theirs, &error));

    play(&bot);

    must(seabattle_fleet_to_bytes(&fleet, bytes, sizeof bytes, &size, &error));
    send_hex("fleet", bytes, size);
    send_hex("salt", salt, sizeof salt);
    size = receive_hex("fleet", bytes, sizeof bytes);
    must(seabattle_fleet_from_bytes(bytes, size, &fleet, &error));
    size = receive_hex("salt", salt, sizeof salt);
    must(seabattle_view_audit_committed(&view, &fleet, &theirs, id, id_size, salt, size, &error));
    puts("the audit passed");
    return EXIT_SUCCESS;
}
