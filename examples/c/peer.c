/*
 * A bot that plays examples/python/peer.py on this machine, with no referee. Each message is a
 * line. The other side has SECONDS for each move, or 60.
 *
 *     peer PORT [SECONDS]
 */

#define _POSIX_C_SOURCE 200809L

#include <arpa/inet.h>
#include <poll.h>
#include <signal.h>
#include <sys/socket.h>
#include <time.h>
#include <unistd.h>

#include "host.h"

static int connection;
static seabattle_peer peer;

static void connect_to(int port) {
    struct sockaddr_in address = {.sin_family = AF_INET, .sin_port = htons((uint16_t)port)};
    connection = socket(AF_INET, SOCK_STREAM, 0);
    address.sin_addr.s_addr = htonl(INADDR_LOOPBACK);
    if (connect(connection, (struct sockaddr *)&address, sizeof address) != 0) {
        quit("no peer listens on that port");
    }
    signal(SIGPIPE, SIG_IGN);
}

static double now(void) {
    struct timespec time;
    clock_gettime(CLOCK_MONOTONIC, &time);
    return (double)time.tv_sec + (double)time.tv_nsec / 1e9;
}

/* Reads a line, or as much of it as fits, and returns its length. */
static size_t read_line(char *line, size_t capacity, double deadline) {
    struct pollfd input = {.fd = connection, .events = POLLIN};
    size_t length = 0;
    do {
        const double left = deadline - now();
        if (left < 0 || poll(&input, 1, (int)(1000 * left)) != 1 ||
            read(connection, &line[length], 1) != 1) {
            quit("the other side has stalled or left, and forfeits");
        }
    } while (line[length++] != '\n' && length < capacity);
    return length;
}

/* A host that can be restarted stores seabattle_peer_to_bytes before it sends. */
static void send_if_new(void) {
    static char sent[SEABATTLE_MAX_MESSAGE_LEN + 1];
    char message[sizeof sent];
    must(seabattle_peer_message(&peer, message, sizeof message, NULL, &error));
    if (strcmp(message, sent) != 0) {
        dprintf(connection, "%s\n", strcpy(sent, message));
    }
}

static void shoot_if_due(const seabattle_bot *bot) {
    seabattle_bitboard legal;
    seabattle_view view;
    seabattle_target_grid target;
    seabattle_coord cell;
    seabattle_bool found;
    must(seabattle_peer_legal_shots(&peer, &legal, &error));
    if (legal.low || legal.high) {
        must(seabattle_peer_view(&peer, &view, &found, &error));
        must(seabattle_view_target(&view, &target, &error));
        must(seabattle_bot_choose(bot, &target, &cell, &error));
        must(seabattle_peer_fire(&peer, cell, &error));
    }
}

static void receive(const char *line, size_t length) {
    seabattle_event events[SEABATTLE_MAX_NEW_EVENTS];
    size_t count;
    const seabattle_status status = seabattle_peer_receive(
        &peer, line, length, events, SEABATTLE_MAX_NEW_EVENTS, &count, &error);
    if (status == SEABATTLE_IMPOSSIBLE_ANSWER || status == SEABATTLE_COMMITMENT_MISMATCH ||
        status == SEABATTLE_WRONG_ANSWER) {
        fputs("the other side has lied, and forfeits: ", stderr);
        quit(error.message);
    }
    if (status == SEABATTLE_BAD_MESSAGE) {
        if (strcmp(error.reason, "behind") == 0 || strcmp(error.reason, "taken") == 0) {
            fprintf(stderr, "%s\n", error.message);
        }
    }
}

int main(int argc, char **argv) {
    char line[2 * SEABATTLE_MAX_MESSAGE_LEN];
    uint8_t secret[SEABATTLE_SECRET_SIZE];
    seabattle_rules rules;
    seabattle_fleet fleet;
    seabattle_bot bot;
    seabattle_bool is_waiting;
    seabattle_player winner;
    int32_t progress, known_progress = -1;
    if (argc != 2 && argc != 3) {
        quit("usage: peer PORT [SECONDS]");
    }
    const double patience = argc == 3 ? atof(argv[2]) : 60;
    connect_to(atoi(argv[1]));

    double deadline = now() + patience;
    const size_t length = read_line(line, sizeof line, deadline);
    must(seabattle_random_secret(secret, sizeof secret, NULL, &error));
    must(seabattle_peer_accept(line, length, secret, sizeof secret, &peer, &error));
    must(seabattle_peer_rules(&peer, &rules, &error));
    must(seabattle_bot_unseeded(SEABATTLE_LEVEL_MEDIUM, &bot, &error));
    must(seabattle_bot_fleet(&bot, &rules, &fleet, &error));
    must(seabattle_peer_place_fleet(&peer, &fleet, &error));
    for (;;) {
        shoot_if_due(&bot);
        send_if_new();
        /* The bot has made any move that it could, so the game is over unless it is waiting. */
        must(seabattle_peer_is_waiting(&peer, &is_waiting, &error));
        if (!is_waiting) {
            break;
        }
        must(seabattle_peer_progress(&peer, &progress, &error));
        if (progress != known_progress) {
            known_progress = progress;
            deadline = now() + patience;
        }
        receive(line, read_line(line, sizeof line, deadline));
    }
    must(seabattle_peer_winner(&peer, &winner, &error));
    puts(winner == SEABATTLE_P1 ? "P1 has won" : winner == SEABATTLE_P2 ? "P2 has won" : "a draw");
    puts("the audit passed");
    return EXIT_SUCCESS;
}
