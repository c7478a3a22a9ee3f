/*
 * seabattle: the rules of Battleship as a library. This header is the manual of its C API.
 * bindings/c/make-header writes it from the library's source, so do not edit it.
 *
 * Statuses
 *   A call that can fail returns a status and ends with `seabattle_error *error`, which may be NULL
 *   and is written only on a refusal. A refused call changes nothing, and writes no output.
 *   Every such call gives `invalid_argument` for a null pointer, an object that is not set up, or
 *   a bad player or direction. Its comment lists the rest: `off_grid` is SEABATTLE_OFF_GRID.
 *   Arguments are read first, left to right: a cell outside 0 to 99 is `off_grid`, and a ship
 *   outside 0 to 9 is `unknown_ship`. Then the move is judged, in the order listed.
 *   The statuses of loading are `too_large`, `unsupported_version`, `bad_record`, `wrong_answer`,
 *   and that of any illegal move or value in the save.
 *
 * Ownership
 *   No call keeps a pointer that it is given. The caller owns every object:
 *   - Any call with an object for an output, such as `_init` or `_from_json`, sets it up where it
 *     lies, over whatever was there. It needs no clean-up, and may be the call's input too.
 *   - `_new` and `_clone` put an object on the heap. Give it to its `_free`, once.
 *   An object holds no pointer and is aligned as a uint64_t, so assignment copies it. Its bytes
 *   are the library's own, and the caller must not change a part of them. Never send or store them:
 *   their padding may hold anything, and no call checks them. Use `_to_bytes` or `_to_json`.
 *   A struct with named fields is a plain value, which each call checks on entry.
 *
 * Threads
 *   There is no global state, so any call may run on any thread. Any number of calls may use one
 *   object at once through pointers to const. A call that takes it without const needs it alone.
 *
 * Text, bytes and lists
 *   They go in as a pointer and a length, with no NUL needed. Text is UTF-8; other bytes get the
 *   status of any text that cannot be read. A file may also be UTF-16 or Windows-1252.
 *   They come out through `buffer`, which has room for
 *   `capacity` items and overlaps no other argument. `*length` gets the number written.
 *   Text also gets a NUL, which `*length` does not count; for text, `length` may be NULL.
 *   A short buffer is left as it was: the status is `buffer_too_small`, and `*length` and
 *   `error->expected` get the capacity needed, with the NUL. To ask for it, pass NULL and 0.
 *
 * Bare metal
 *   A library for a target with no operating system lacks the calls that need an allocator. C
 *   does not see them on a Cortex-M, or if SEABATTLE_BARE_METAL is defined, as CMake does there.
 *
 * Stability
 *   Names, numbers and the sizes of structs never change. The wording of messages, the drawings,
 *   bots' moves and the random fleets of very crowded rules may.
 */

#ifndef SEABATTLE_H
#define SEABATTLE_H

#include <stddef.h>
#include <stdint.h>

/// The version of this header. `seabattle_version` gives that of the library.
#define SEABATTLE_VERSION "0.1.0"
#define SEABATTLE_VERSION_MAJOR 0
#define SEABATTLE_VERSION_MINOR 1
#define SEABATTLE_VERSION_PATCH 0

/* seabattle.hpp names every call, so C++ learns of a missing one only when it links. */
#if defined(__cplusplus) || !(defined(SEABATTLE_BARE_METAL) || \
    (defined(__ARM_ARCH_PROFILE) && __ARM_ARCH_PROFILE == 'M' && !defined(__NuttX__)))
/// Defined where the library has the calls that need an allocator.
#define SEABATTLE_HAS_ALLOCATOR
#endif

/* ==============================================================================================
 * Types and constants
 * ============================================================================================== */

/// The cells of the full grid, and so the most shots on a target grid.
#define SEABATTLE_MAX_CELLS 100

/// The most ships in a fleet, and the most shots in a salvo.
#define SEABATTLE_MAX_SHIPS 10

/// The most shots in a transcript.
#define SEABATTLE_MAX_SHOTS 200

/// The bytes of a commitment.
#define SEABATTLE_COMMITMENT_SIZE 32

/// The bytes of a commitment's salt.
#define SEABATTLE_SALT_SIZE 32

/// The longest save that a loader reads, in bytes.
#define SEABATTLE_MAX_LOAD_BYTES 1048576

/// Room for any packed save but that of habits, in bytes.
#define SEABATTLE_MAX_BYTES 512

/// Room for any packed save of habits, in bytes.
#define SEABATTLE_HABITS_MAX_BYTES 9497

/// The most fleets that `seabattle_sample_fleets` draws at once.
#define SEABATTLE_MAX_SAMPLES 1000000

/// Stands where an error has no such number.
#define SEABATTLE_NO_NUMBER -1

/// The room for an error's message, with its NUL.
#define SEABATTLE_MESSAGE_SIZE 256

/// How a call went: `SEABATTLE_OK`, or the cause of a refusal. Later releases may add causes.
typedef int32_t seabattle_status;

/// A ship, by its place in the fleet's list, from 0 to 9.
typedef int32_t seabattle_ship;

/// A cell, by its index: 10 x row + column, from 0 to 99, on every size of grid.
typedef int32_t seabattle_coord;

/// `SEABATTLE_P1` or `SEABATTLE_P2`.
typedef int32_t seabattle_player;

/// What a shot did: `SEABATTLE_MISS`, `SEABATTLE_HIT` or `SEABATTLE_SUNK`.
typedef int32_t seabattle_result;

/// The defender's answer to a shot.
typedef struct seabattle_outcome {
    /// Miss, hit or sunk.
    seabattle_result result;
    /// The ship if the rules have it named, or `SEABATTLE_NO_SHIP`.
    seabattle_ship ship;
} seabattle_outcome;

/// Why a call was refused: a message for a player, and the data to write it in another language. A
/// field that the status does not use is -1, which is every `SEABATTLE_NO_` constant.
typedef struct seabattle_error {
    /// What the call returned.
    seabattle_status status;
    /// The line of a record, of JSON or of a typed fleet, from 1.
    int32_t line;
    /// The ship that was to be placed.
    seabattle_ship ship;
    /// The ship that is in the way.
    seabattle_ship other_ship;
    /// The cell at fault, or the first end of a ship.
    seabattle_coord cell;
    /// The second end of a ship.
    seabattle_coord other_cell;
    /// Whose turn it is.
    seabattle_player turn;
    /// The length, count, size or version that was needed.
    int32_t expected;
    /// The length, count, size or version that was given, or `INT32_MAX` if it is more.
    int32_t actual;
    /// The answer that is impossible or false.
    seabattle_outcome answer;
    /// The answer that the fleet gives.
    seabattle_outcome true_answer;
    /// The place of a false answer among the standing shots, from 0.
    int32_t shot_index;
    /// Which clause of `docs/impossible-answers.md` the answer breaks, 1 to 4.
    int32_t clause;
    /// The library's own: what `seabattle_error_reason` reads, and room for later data.
    int32_t reserved[17];
    /// What was refused and why, without the line: UTF-8 that ends in a NUL. The wording may change.
    /// A library built without the `messages` feature gives the status's name.
    char message[SEABATTLE_MESSAGE_SIZE];
} seabattle_error;

/// The way that a ship runs from its top or left end: `SEABATTLE_ACROSS` or `SEABATTLE_DOWN`.
typedef int32_t seabattle_direction;

/// How many shots a turn has: a `SEABATTLE_SHOTS_` constant.
typedef int32_t seabattle_shots;

/// Whether the second player gets as many turns as the first: a `SEABATTLE_TURNS_` constant.
typedef int32_t seabattle_turns;

/// When the defender names the ship: a `SEABATTLE_REVEAL_` constant.
typedef int32_t seabattle_reveal;

/// Whether ships may lie next to each other: a `SEABATTLE_TOUCHING_` constant.
typedef int32_t seabattle_touching;

/// How a game ended: a `SEABATTLE_ENDING_` constant.
typedef int32_t seabattle_ending;

/// How two transcripts differ, and so what a host does: a `SEABATTLE_DISPUTE_` constant.
typedef int32_t seabattle_dispute_kind;

/// Where a ship lies. One that is not placed has length 0, and `SEABATTLE_NO_CELL` at both ends.
typedef struct seabattle_placement {
    /// The top or left end.
    seabattle_coord start;
    /// The bottom or right end.
    seabattle_coord end;
    /// The way from the start to the end. A ship of one cell lies across.
    seabattle_direction direction;
    /// The number of cells.
    int32_t length;
} seabattle_placement;

/// A set of cells. All zeros is the empty set. Use `|`, `&`, `^` and `& ~` on both words for
/// union, intersection and the differences. A bit over cell 99 is `off_grid`.
typedef struct seabattle_bitboard {
    /// Bit i is cell i, for cells 0 to 63.
    uint64_t low;
    /// Bit i is cell 64 + i, for cells 64 to 99.
    uint64_t high;
} seabattle_bitboard;

/// 0 or 1.
typedef int32_t seabattle_bool;

/// The options of a game. Start from a preset such as `seabattle_rules_classic`, and set any fields.
/// The option `turns` has no field: use `seabattle_rules_set_turns`.
/// Every call that takes rules checks them, and gives `bad_rules` for a bad value or a
/// fleet that does not fit on the grid.
typedef struct seabattle_rules {
    /// How many shots a turn has.
    seabattle_shots shots;
    /// When the defender names the ship.
    seabattle_reveal reveal;
    /// Whether ships may lie next to each other.
    seabattle_touching touching;
    /// The rows of the grid, 1 to 10.
    int32_t rows;
    /// The columns of the grid, 1 to 10.
    int32_t columns;
    /// The ships of the fleet, 1 to 10.
    int32_t ship_count;
    /// The length of each ship, 1 to 10. Those after the first `ship_count` are ignored.
    int32_t fleet[SEABATTLE_MAX_SHIPS];
    /// The options that have no field of their own, all 0 by default. Only calls may change it.
    int32_t reserved[16];
} seabattle_rules;

/// One player's ships, legally placed, though perhaps not all yet. It is its owner's secret.
typedef struct seabattle_fleet {
    /// The library's own.
    uint64_t opaque[32];
} seabattle_fleet;

/// What `seabattle_fleet_place_from` would do.
typedef struct seabattle_preview {
    /// The ship's cells, as far as they are on the grid.
    seabattle_bitboard cells;
    /// Why it would be refused. If it would not, the status is `SEABATTLE_OK` and the message empty.
    seabattle_error error;
} seabattle_preview;

/// A fleet and the shots at it: where an answer is decided. It is its owner's secret.
typedef struct seabattle_ocean_grid {
    /// The library's own.
    uint64_t opaque[40];
} seabattle_ocean_grid;

/// What is in a cell of a grid: a `SEABATTLE_CELL_` constant.
typedef int32_t seabattle_cell_kind;

/// What to draw in a cell of either grid.
typedef struct seabattle_cell_state {
    /// What is there.
    seabattle_cell_kind kind;
    /// The ship that is there if that is known, or `SEABATTLE_NO_SHIP`.
    seabattle_ship ship;
} seabattle_cell_state;

/// One player's shots and the answers heard, in order. It is public knowledge.
typedef struct seabattle_target_grid {
    /// The library's own.
    uint64_t opaque[48];
} seabattle_target_grid;

/// A shot on a target grid.
typedef struct seabattle_peg {
    /// The cell that was shot.
    seabattle_coord cell;
    /// The answer.
    seabattle_outcome outcome;
} seabattle_peg;

/// A ship and where it lies.
typedef struct seabattle_placed_ship {
    /// The ship if it is known which, or `SEABATTLE_NO_SHIP`.
    seabattle_ship ship;
    /// Where it lies.
    seabattle_placement placement;
} seabattle_placed_ship;

/// What a spectator hears: the rules, every shot and answer, the turn and the ending. No fleet.
typedef struct seabattle_transcript {
    /// The library's own.
    uint64_t opaque[104];
} seabattle_transcript;

/// A shot in a game. Where there is none, every field is its `SEABATTLE_NO_` constant.
typedef struct seabattle_shot {
    /// Who fired.
    seabattle_player player;
    /// The cell that was shot.
    seabattle_coord cell;
    /// The answer.
    seabattle_outcome outcome;
} seabattle_shot;

/// One player's side of the table: a transcript and their own fleet. It also plays by itself,
/// with no referee. To send it to its player, send what `seabattle_view_to_bytes` or
/// `seabattle_view_to_json` writes, and never the struct itself.
typedef struct seabattle_view {
    /// The library's own.
    uint64_t opaque[136];
} seabattle_view;

/// The answers to the shots of a salvo that landed.
typedef struct seabattle_outcomes {
    /// How many landed: all of them, unless one sank the last ship.
    int32_t count;
    /// The first `count` are their answers, in order.
    seabattle_outcome outcomes[SEABATTLE_MAX_SHIPS];
} seabattle_outcomes;

/// The first shot on which two peers' transcripts differ. `seabattle_dispute_kind_of` says what
/// to do. The peer can send any transcript, so never move or undo a shot on its word alone.
typedef struct seabattle_dispute {
    /// Its place among the shots, from 0: the number of shots that both agree on.
    int32_t shot_index;
    /// The shot as this view has it, or none if its shots end before.
    seabattle_shot ours;
    /// The shot as the peer has it, or none if their shots end before.
    seabattle_shot theirs;
    /// The shot as the defender has it, or none if they lack it or the cells differ.
    seabattle_shot ruling;
} seabattle_dispute;

/// A promise of a fleet that does not show it.
typedef struct seabattle_commitment {
    /// A SHA-256 digest.
    uint8_t bytes[SEABATTLE_COMMITMENT_SIZE];
} seabattle_commitment;

/// The referee: a transcript and both fleets. Its drawings show no fleet; its saves hold both.
typedef struct seabattle_game {
    /// The library's own.
    uint64_t opaque[160];
} seabattle_game;

/// The exact odds on a target grid, from `seabattle_analyze`.
typedef struct seabattle_odds {
    /// The library's own.
    uint64_t opaque[192];
} seabattle_odds;

/// How well a bot plays: a `SEABATTLE_LEVEL_` constant.
typedef int32_t seabattle_level;

/// A computer opponent. It sees only a target grid, and its choice depends on nothing but that,
/// its level and its seed.
typedef struct seabattle_bot {
    /// The library's own.
    uint64_t opaque[8];
} seabattle_bot;

/// How much a bot likes each cell of the full grid.
typedef struct seabattle_scores {
    /// By row, and then by column.
    double at[10][10];
} seabattle_scores;

/// What one opponent tends to do. The level `hard` uses it to aim and to hide. It takes 16 KiB, and
/// holds the bot's own past fleets.
typedef struct seabattle_habits {
    /// The library's own.
    uint64_t opaque[2048];
} seabattle_habits;

/// A pointer to a fleet, or NULL where there is none.
typedef const struct seabattle_fleet *seabattle_fleet_or_null;

/// Rules, and one host's words for them: the names of ships and results, and the letters. It reads
/// what people type and writes what they are shown. It changes no rule and no save.
typedef struct seabattle_notation {
    /// The library's own.
    uint64_t opaque[96];
} seabattle_notation;

/// Which way the letters of a grid run: a `SEABATTLE_LETTERED_` constant.
typedef int32_t seabattle_lettered;

/// The call did what was asked.
#define SEABATTLE_OK 0

/// A pointer is null, an object is not set up, or a value is not one that the call takes.
#define SEABATTLE_INVALID_ARGUMENT 1

/// The caller's buffer is too short.
#define SEABATTLE_BUFFER_TOO_SMALL 2

/// Text is not a letter and a number.
#define SEABATTLE_BAD_COORDINATE 3

/// A cell or ship is outside the grid.
#define SEABATTLE_OFF_GRID 4

/// The fleet has no such ship.
#define SEABATTLE_UNKNOWN_SHIP 5

/// An option has a bad value, or the fleet does not fit on the grid.
#define SEABATTLE_BAD_RULES 6

/// The fleets are fixed.
#define SEABATTLE_SHIPS_LOCKED 7

/// A ship's ends share no row and no column.
#define SEABATTLE_DIAGONAL 8

/// A ship's ends are too close or too far apart.
#define SEABATTLE_WRONG_LENGTH 9

/// A ship would lie on another.
#define SEABATTLE_OVERLAP 10

/// A ship would touch another, and the rules forbid it.
#define SEABATTLE_TOUCHING 11

/// A fleet or transcript is for other rules.
#define SEABATTLE_RULES_MISMATCH 12

/// The placed ships leave no room for the others.
#define SEABATTLE_NO_ROOM 13

/// A ship is not placed yet.
#define SEABATTLE_FLEET_INCOMPLETE 14

/// The game is over.
#define SEABATTLE_GAME_OVER 15

/// The other player shoots next.
#define SEABATTLE_NOT_YOUR_TURN 16

/// A salvo has too many or too few shots.
#define SEABATTLE_WRONG_SHOT_COUNT 17

/// A cell would be shot twice.
#define SEABATTLE_ALREADY_SHOT 18

/// Plainly no fleet could give the answer.
#define SEABATTLE_IMPOSSIBLE_ANSWER 19

/// No shot stands.
#define SEABATTLE_NOTHING_TO_ANNUL 20

/// The fleet, game ID or salt is not the one committed to.
#define SEABATTLE_COMMITMENT_MISMATCH 21

/// An answer is not the one that the fleet gives.
#define SEABATTLE_WRONG_ANSWER 22

/// A save is over 1 MiB, or typed text is over 64 KiB.
#define SEABATTLE_TOO_LARGE 23

/// A save is in a later version of its format.
#define SEABATTLE_UNSUPPORTED_VERSION 24

/// A save is malformed.
#define SEABATTLE_BAD_RECORD 25

/// An exact count would take too long, or would not fit in 64 bits.
#define SEABATTLE_TOO_COMPLEX 26

/// Typed text is no fleet, or can be read as more than one.
#define SEABATTLE_BAD_FLEET 27

/// The heap has no room for an object.
#define SEABATTLE_OUT_OF_MEMORY 1000

/// A fault in the library, which no input should cause. Do not trust the objects of that call.
#define SEABATTLE_INTERNAL_ERROR 1001

/// No.
#define SEABATTLE_FALSE 0

/// Yes.
#define SEABATTLE_TRUE 1

/// Stands where there is no cell.
#define SEABATTLE_NO_CELL -1

/// Stands where there is no player.
#define SEABATTLE_NO_PLAYER -1

/// Player 0.
#define SEABATTLE_P1 0

/// Player 1.
#define SEABATTLE_P2 1

/// Stands where there is no ship, or it is not named.
#define SEABATTLE_NO_SHIP -1

/// Ship 0, 5 cells long in the standard fleet.
#define SEABATTLE_CARRIER 0

/// Ship 1, 4 cells long in the standard fleet.
#define SEABATTLE_BATTLESHIP 1

/// Ship 2, 3 cells long in the standard fleet.
#define SEABATTLE_DESTROYER 2

/// Ship 3, 3 cells long in the standard fleet.
#define SEABATTLE_SUBMARINE 3

/// Ship 4, 2 cells long in the standard fleet.
#define SEABATTLE_PATROL_BOAT 4

/// Along a row, to the right.
#define SEABATTLE_ACROSS 0

/// Along a column, downwards.
#define SEABATTLE_DOWN 1

/// One shot a turn, hit or miss.
#define SEABATTLE_SHOTS_ONE 0

/// One shot for each ship that the shooter has afloat.
#define SEABATTLE_SHOTS_SALVO 1

/// A hit or a sinking earns another shot.
#define SEABATTLE_SHOTS_UNTIL_MISS 2

/// Two shots in each turn. This and the next eight are 100 plus their number of shots.
#define SEABATTLE_SHOTS_TWO 102

/// Three shots in each turn.
#define SEABATTLE_SHOTS_THREE 103

/// Four shots in each turn.
#define SEABATTLE_SHOTS_FOUR 104

/// Five shots in each turn.
#define SEABATTLE_SHOTS_FIVE 105

/// Six shots in each turn.
#define SEABATTLE_SHOTS_SIX 106

/// Seven shots in each turn.
#define SEABATTLE_SHOTS_SEVEN 107

/// Eight shots in each turn.
#define SEABATTLE_SHOTS_EIGHT 108

/// Nine shots in each turn.
#define SEABATTLE_SHOTS_NINE 109

/// Ten shots in each turn.
#define SEABATTLE_SHOTS_TEN 110

/// The game ends at the shot that sinks a fleet.
#define SEABATTLE_TURNS_ALTERNATE 0

/// The game ends only when both have had as many turns. If both fleets are sunk, it is drawn.
#define SEABATTLE_TURNS_EQUAL 1

/// A ship is named at every hit.
#define SEABATTLE_REVEAL_ON_HIT 0

/// A ship is named when it sinks.
#define SEABATTLE_REVEAL_ON_SINK 1

/// No ship is named. "Sunk" is still said.
#define SEABATTLE_REVEAL_NEVER 2

/// Ships may touch.
#define SEABATTLE_TOUCHING_ALLOWED 0

/// Ships may not touch, not even at a corner.
#define SEABATTLE_TOUCHING_FORBIDDEN 1

/// Stands where there is no answer.
#define SEABATTLE_NO_RESULT -1

/// No ship is there.
#define SEABATTLE_MISS 0

/// A ship is hit, and still afloat.
#define SEABATTLE_HIT 1

/// A ship's last cell is hit.
#define SEABATTLE_SUNK 2

/// Stands where the game goes on.
#define SEABATTLE_NO_ENDING -1

/// The winner sank the whole enemy fleet.
#define SEABATTLE_ENDING_FLEET_SUNK 0

/// The loser resigned.
#define SEABATTLE_ENDING_RESIGNATION 1

/// Both fleets were sunk in one round, under `SEABATTLE_TURNS_EQUAL`. Nobody won.
#define SEABATTLE_ENDING_DRAW 2

/// One cell has two answers, and the defender's stands. Apply it without asking only to the
/// latest shot of a game that is not over. Otherwise both must consent, or the audit decides.
#define SEABATTLE_DISPUTE_ANSWER 0

/// The shot is at two different cells. Nobody rules on that; both may agree to annul it.
#define SEABATTLE_DISPUTE_CELL 1

/// The peer's shots end before ours. Send them the rest, and take nothing back.
#define SEABATTLE_DISPUTE_PEER_BEHIND 2

/// Our shots end before the peer's. Answer their shots yourself, and mark an answer only at
/// a cell that you called.
#define SEABATTLE_DISPUTE_WE_ARE_BEHIND 3

/// The bot shoots anywhere.
#define SEABATTLE_LEVEL_RANDOM 0

/// The bot shoots anywhere until it hits, and then next to its hits.
#define SEABATTLE_LEVEL_EASY 1

/// The bot searches along diagonals, and finishes a ship where it most likely lies.
#define SEABATTLE_LEVEL_MEDIUM 2

/// The bot weighs the odds of every ship, and plans its search. Needs an allocator.
#define SEABATTLE_LEVEL_HARD 3

/// Each row has a letter, as on the printed board.
#define SEABATTLE_LETTERED_ROWS 0

/// Each column has a letter, as on a chess board.
#define SEABATTLE_LETTERED_COLUMNS 1

/// Not shot: open water on an ocean grid, unknown on a target grid.
#define SEABATTLE_CELL_EMPTY 0

/// Not shot, but the no-touch rule says that no ship is here. Only on a target grid.
#define SEABATTLE_CELL_RULED_OUT 1

/// A white peg.
#define SEABATTLE_CELL_MISS 2

/// A ship, not hit here. Only on an ocean grid.
#define SEABATTLE_CELL_SHIP 3

/// A red peg.
#define SEABATTLE_CELL_HIT 4

/// A red peg on a ship that is known to have sunk.
#define SEABATTLE_CELL_SUNK 5

#ifdef __cplusplus
extern "C" {
#endif // __cplusplus

/* ==============================================================================================
 * A game from start to end
 * ============================================================================================== */

/// The printed game: one shot a turn, ships named at each hit, 10 x 10, ships of 5, 4, 3, 3, 2.
seabattle_rules seabattle_rules_classic(void);

/// Reads a preset, options, or both, such as `salvo reveal=on-sink grid=6x8 fleet=4,3,2`.
/// Statuses: `bad_rules`.
seabattle_status seabattle_rules_parse(const char *text,
                                       size_t length,
                                       seabattle_rules *rules,
                                       seabattle_error *error);

/// Sets up a game with no ship placed, in which `first` begins, in the caller's storage.
/// Statuses: `bad_rules`.
seabattle_status seabattle_game_init(const seabattle_rules *rules,
                                     seabattle_player first,
                                     seabattle_game *game,
                                     seabattle_error *error);

/// Places or moves a ship of `player` to lie between two ends, given in either order.
/// Statuses: `ships_locked`, `unknown_ship`, `off_grid`, `diagonal`, `wrong_length`, `overlap`,
/// `touching`.
seabattle_status seabattle_game_place(seabattle_game *game,
                                      seabattle_player player,
                                      seabattle_ship ship,
                                      seabattle_coord from,
                                      seabattle_coord to,
                                      seabattle_error *error);

/// Places or moves a ship of `player` to run right or down from `start`.
/// Statuses: `ships_locked`, `unknown_ship`, `off_grid`, `overlap`, `touching`.
seabattle_status seabattle_game_place_from(seabattle_game *game,
                                           seabattle_player player,
                                           seabattle_ship ship,
                                           seabattle_coord start,
                                           seabattle_direction direction,
                                           seabattle_error *error);

/// Places the missing ships of `player` at random. The seed must be secret.
/// Statuses: `ships_locked`, `no_room`.
seabattle_status seabattle_game_fill(seabattle_game *game,
                                     seabattle_player player,
                                     uint64_t seed,
                                     seabattle_error *error);

/// Fires one shot. The first of the game locks the fleets.
/// Statuses: `game_over`, `fleet_incomplete`, `not_your_turn`, `off_grid`, `already_shot`.
seabattle_status seabattle_game_fire(seabattle_game *game,
                                     seabattle_player player,
                                     seabattle_coord cell,
                                     seabattle_outcome *outcome,
                                     seabattle_error *error);

/// Who shoots next. Once the game is over it is the winner or, in a draw, who fired last.
seabattle_status seabattle_game_turn(const seabattle_game *game,
                                     seabattle_player *turn,
                                     seabattle_error *error);

/// Has the game ended, with a winner or in a draw?
seabattle_status seabattle_game_is_over(const seabattle_game *game,
                                        seabattle_bool *over,
                                        seabattle_error *error);

/// Who has won, or `SEABATTLE_NO_PLAYER`. A drawn game has no winner.
seabattle_status seabattle_game_winner(const seabattle_game *game,
                                       seabattle_player *winner,
                                       seabattle_error *error);

/// A copy of all that `player` may know.
seabattle_status seabattle_game_view(const seabattle_game *game,
                                     seabattle_player player,
                                     seabattle_view *view,
                                     seabattle_error *error);

/// Draws the ocean grid beside the target grid in ASCII.
/// Statuses: `buffer_too_small`.
seabattle_status seabattle_view_to_text(const seabattle_view *view,
                                        char *buffer,
                                        size_t capacity,
                                        size_t *length,
                                        seabattle_error *error);

/// The code of a status, the same in every language, such as "fleet_incomplete". It is "ok" for
/// `SEABATTLE_OK`, and "unknown_status" for a number that is no status. The text is static.
const char *seabattle_status_name(seabattle_status status);

/* ==============================================================================================
 * Games: the referee
 * ============================================================================================== */

/// Changes who begins.
/// Statuses: `ships_locked`.
seabattle_status seabattle_game_set_first(seabattle_game *game,
                                          seabattle_player first,
                                          seabattle_error *error);

/// Takes a ship of `player` off the grid.
/// Statuses: `ships_locked`, `unknown_ship`.
seabattle_status seabattle_game_lift(seabattle_game *game,
                                     seabattle_player player,
                                     seabattle_ship ship,
                                     seabattle_error *error);

/// Replaces the whole fleet of `player` with a copy of one that may be partly placed.
/// Statuses: `ships_locked`, `rules_mismatch`.
seabattle_status seabattle_game_place_fleet(seabattle_game *game,
                                            seabattle_player player,
                                            const seabattle_fleet *fleet,
                                            seabattle_error *error);

/// Fires all the shots left in this turn. It checks them all before any lands, stops when the
/// last ship sinks, and gives the answers to those that landed.
/// Statuses: `game_over`, `fleet_incomplete`, `not_your_turn`, `wrong_shot_count`, `off_grid`,
/// `already_shot`.
seabattle_status seabattle_game_fire_salvo(seabattle_game *game,
                                           seabattle_player player,
                                           const seabattle_coord *cells,
                                           size_t length,
                                           seabattle_outcomes *outcomes,
                                           seabattle_error *error);

/// The cells that the player whose turn it is may shoot: none before both fleets are complete, or
/// once the game is over.
seabattle_status seabattle_game_legal_shots(const seabattle_game *game,
                                            seabattle_bitboard *cells,
                                            seabattle_error *error);

/// Has `player` placed every ship?
seabattle_status seabattle_game_is_ready(const seabattle_game *game,
                                         seabattle_player player,
                                         seabattle_bool *ready,
                                         seabattle_error *error);

/// A copy of the shots that `player` fired, and the answers.
seabattle_status seabattle_game_target(const seabattle_game *game,
                                       seabattle_player player,
                                       seabattle_target_grid *target,
                                       seabattle_error *error);

/// A copy of the fleet of `player`. Until the game is over, `found` is 0 and `fleet` is left as
/// it was.
seabattle_status seabattle_game_revealed_fleet(const seabattle_game *game,
                                               seabattle_player player,
                                               seabattle_fleet *fleet,
                                               seabattle_bool *found,
                                               seabattle_error *error);

/// Writes the game's record. It holds both fleets.
/// Statuses: `buffer_too_small`.
seabattle_status seabattle_game_to_record(const seabattle_game *game,
                                          char *buffer,
                                          size_t capacity,
                                          size_t *length,
                                          seabattle_error *error);

/// Plays a record, line by line. An error gives the line.
/// Statuses: those of loading.
seabattle_status seabattle_game_from_record(const char *text,
                                            size_t length,
                                            seabattle_game *game,
                                            seabattle_error *error);

/// A copy of what a spectator hears.
seabattle_status seabattle_game_transcript(const seabattle_game *game,
                                           seabattle_transcript *transcript,
                                           seabattle_error *error);

/// Fixes the fleets now, as the first shot would. Locking twice is harmless.
/// Statuses: `fleet_incomplete`.
seabattle_status seabattle_game_lock(seabattle_game *game, seabattle_error *error);

/// Takes back the latest standing shot, also the last of a game, and gives it. The fleets stay
/// locked. Its answer was heard, so ask both players first.
/// Statuses: `game_over` after a resignation, `nothing_to_annul`.
seabattle_status seabattle_game_annul(seabattle_game *game,
                                      seabattle_shot *shot,
                                      seabattle_error *error);

/// Ends the game at any stage, for good: the opponent of `player` wins.
/// Statuses: `game_over`.
seabattle_status seabattle_game_resign(seabattle_game *game,
                                       seabattle_player player,
                                       seabattle_error *error);

/// Who begins.
seabattle_status seabattle_game_first(const seabattle_game *game,
                                      seabattle_player *first,
                                      seabattle_error *error);

/// The shots left in this turn: never more than the unshot cells, and 0 once the game is over.
seabattle_status seabattle_game_shots_left(const seabattle_game *game,
                                           int32_t *count,
                                           seabattle_error *error);

/// How the game ended, or `SEABATTLE_NO_ENDING`.
seabattle_status seabattle_game_ending(const seabattle_game *game,
                                       seabattle_ending *ending,
                                       seabattle_error *error);

/// Are the fleets fixed?
seabattle_status seabattle_game_is_locked(const seabattle_game *game,
                                          seabattle_bool *locked,
                                          seabattle_error *error);

/// It as it stood after the game's first `count` shots, before any resignation.
/// Statuses: `invalid_argument` if fewer shots stand.
seabattle_status seabattle_game_after(const seabattle_game *game,
                                      int32_t count,
                                      seabattle_game *earlier,
                                      seabattle_error *error);

/// Are the two the same value? Their bytes may differ even so.
seabattle_status seabattle_game_equal(const seabattle_game *game,
                                      const seabattle_game *other,
                                      seabattle_bool *equal,
                                      seabattle_error *error);

/// Its rules.
seabattle_status seabattle_game_rules(const seabattle_game *game,
                                      seabattle_rules *rules,
                                      seabattle_error *error);

/// Draws the transcript, and no fleet, in ASCII.
/// Statuses: `buffer_too_small`.
seabattle_status seabattle_game_to_text(const seabattle_game *game,
                                        char *buffer,
                                        size_t capacity,
                                        size_t *length,
                                        seabattle_error *error);

/// Draws the transcript, and no fleet, as SVG.
/// Statuses: `buffer_too_small`.
seabattle_status seabattle_game_svg(const seabattle_game *game,
                                    char *buffer,
                                    size_t capacity,
                                    size_t *length,
                                    seabattle_error *error);

/// Saves it as at most `SEABATTLE_MAX_BYTES` packed bytes. It holds both fleets.
/// Statuses: `buffer_too_small`.
seabattle_status seabattle_game_to_bytes(const seabattle_game *game,
                                         uint8_t *buffer,
                                         size_t capacity,
                                         size_t *length,
                                         seabattle_error *error);

/// Loads one from packed bytes.
/// Statuses: those of loading.
seabattle_status seabattle_game_from_bytes(const uint8_t *bytes,
                                           size_t length,
                                           seabattle_game *game,
                                           seabattle_error *error);

#ifdef SEABATTLE_HAS_ALLOCATOR

/// As `seabattle_game_init`, on the heap. The caller frees it with `seabattle_game_free`.
/// Needs an allocator. Statuses: `bad_rules`, `out_of_memory`.
seabattle_status seabattle_game_new(const seabattle_rules *rules,
                                    seabattle_player first,
                                    seabattle_game **game,
                                    seabattle_error *error);

/// Saves it as JSON. It holds both fleets.
/// Needs an allocator. Statuses: `buffer_too_small`.
seabattle_status seabattle_game_to_json(const seabattle_game *game,
                                        char *buffer,
                                        size_t capacity,
                                        size_t *length,
                                        seabattle_error *error);

/// Loads one from JSON.
/// Needs an allocator. Statuses: those of loading.
seabattle_status seabattle_game_from_json(const char *text,
                                          size_t length,
                                          seabattle_game *game,
                                          seabattle_error *error);

/// Copies it to the heap. The caller frees the copy with `seabattle_game_free`.
/// Needs an allocator. Statuses: `out_of_memory`.
seabattle_status seabattle_game_clone(const seabattle_game *game,
                                      seabattle_game **copy,
                                      seabattle_error *error);

/// Frees one that this library put on the heap, and no other. NULL is ignored.
/// Needs an allocator.
void seabattle_game_free(seabattle_game *game);

/// Writes all that `player` has to draw, as JSON for a client that has no rules. It holds the
/// enemy's fleet only if `reveal` is 1 and the game is over.
/// Needs an allocator. Statuses: `rules_mismatch`, `buffer_too_small`.
seabattle_status seabattle_game_scene(const seabattle_game *game,
                                      seabattle_player player,
                                      const seabattle_notation *notation,
                                      seabattle_bool reveal,
                                      char *buffer,
                                      size_t capacity,
                                      size_t *length,
                                      seabattle_error *error);

#endif

/* ==============================================================================================
 * Views: one player's side of the table
 * ============================================================================================== */

/// Writes `answer`, `cell`, `peer-behind` or `we-are-behind`.
/// Statuses: `invalid_argument`, `buffer_too_small`.
seabattle_status seabattle_dispute_kind_to_text(seabattle_dispute_kind kind,
                                                char *buffer,
                                                size_t capacity,
                                                size_t *length,
                                                seabattle_error *error);

/// Reads `answer`, `cell`, `peer-behind` or `we-are-behind`, in any letter case.
/// Statuses: `invalid_argument`.
seabattle_status seabattle_dispute_kind_parse(const char *text,
                                              size_t length,
                                              seabattle_dispute_kind *kind,
                                              seabattle_error *error);

/// Sets up the side of `player`, who owns `fleet`, in a game under the fleet's rules that `first`
/// begins, in the caller's storage.
seabattle_status seabattle_view_init(const seabattle_fleet *fleet,
                                     seabattle_player player,
                                     seabattle_player first,
                                     seabattle_view *view,
                                     seabattle_error *error);

/// Whose view it is.
seabattle_status seabattle_view_player(const seabattle_view *view,
                                       seabattle_player *player,
                                       seabattle_error *error);

/// A copy of the player's own fleet, and the shots at it.
seabattle_status seabattle_view_ocean(const seabattle_view *view,
                                      seabattle_ocean_grid *ocean,
                                      seabattle_error *error);

/// A copy of the player's own shots, and the answers.
seabattle_status seabattle_view_target(const seabattle_view *view,
                                       seabattle_target_grid *target,
                                       seabattle_error *error);

/// The cells that this player may shoot now: none on the enemy's turn, before the own fleet is
/// complete, or once the game is over.
seabattle_status seabattle_view_legal_shots(const seabattle_view *view,
                                            seabattle_bitboard *cells,
                                            seabattle_error *error);

/// Checks an own shot before it is called out.
/// Statuses: as `seabattle_game_fire`.
seabattle_status seabattle_view_check_shot(const seabattle_view *view,
                                           seabattle_coord cell,
                                           seabattle_error *error);

/// Marks an own shot and the answer that was heard.
/// Statuses: `unknown_ship`, those of `seabattle_game_fire`, `impossible_answer`.
seabattle_status seabattle_view_mark(seabattle_view *view,
                                     seabattle_coord cell,
                                     seabattle_outcome answer,
                                     seabattle_error *error);

/// Answers a shot by the enemy.
/// Statuses: as `seabattle_game_fire`.
seabattle_status seabattle_view_answer(seabattle_view *view,
                                       seabattle_coord cell,
                                       seabattle_outcome *outcome,
                                       seabattle_error *error);

/// Answers a salvo that the enemy calls all at once.
/// Statuses: as `seabattle_game_fire_salvo`.
seabattle_status seabattle_view_answer_salvo(seabattle_view *view,
                                             const seabattle_coord *cells,
                                             size_t length,
                                             seabattle_outcomes *outcomes,
                                             seabattle_error *error);

/// Checks every standing answer of the enemy against their revealed fleet.
/// Statuses: `rules_mismatch`, `fleet_incomplete`, `wrong_answer`.
seabattle_status seabattle_view_audit(const seabattle_view *view,
                                      const seabattle_fleet *fleet,
                                      seabattle_error *error);

/// Finds the first shot on which the peer's transcript differs from this view's. If there is
/// none, `found` is 0 and `dispute` is left as it was.
/// Statuses: `rules_mismatch`.
seabattle_status seabattle_view_compare(const seabattle_view *view,
                                        const seabattle_transcript *peer,
                                        seabattle_dispute *dispute,
                                        seabattle_bool *found,
                                        seabattle_error *error);

/// How the two transcripts of a dispute differ, which says what to do about it.
/// Statuses: that of any bad value in a field.
seabattle_status seabattle_dispute_kind_of(const seabattle_dispute *dispute,
                                           seabattle_dispute_kind *kind,
                                           seabattle_error *error);

/// Commits to this player's fleet, in this game. The salt is `SEABATTLE_SALT_SIZE` bytes. It must
/// be random, and secret until the game is over: an enemy who knows it can try every fleet.
/// Statuses: `fleet_incomplete`.
seabattle_status seabattle_view_commit(const seabattle_view *view,
                                       const uint8_t *game_id,
                                       size_t game_id_length,
                                       const uint8_t *salt,
                                       size_t salt_length,
                                       seabattle_commitment *commitment,
                                       seabattle_error *error);

/// Audits the enemy's fleet, and gives the game that a referee would have had with it. A search can
/// play on from there with a sampled fleet, and peers can write the record.
/// Statuses: `rules_mismatch`, `fleet_incomplete`, `wrong_answer`.
seabattle_status seabattle_view_to_game(const seabattle_view *view,
                                        const seabattle_fleet *enemy_fleet,
                                        seabattle_game *game,
                                        seabattle_error *error);

/// Checks the enemy's revealed fleet and salt against their commitment, and then does the audit.
/// Statuses: `rules_mismatch`, `fleet_incomplete`, `commitment_mismatch`, `wrong_answer`.
seabattle_status seabattle_view_audit_committed(const seabattle_view *view,
                                                const seabattle_fleet *fleet,
                                                const seabattle_commitment *commitment,
                                                const uint8_t *game_id,
                                                size_t game_id_length,
                                                const uint8_t *salt,
                                                size_t salt_length,
                                                seabattle_error *error);

/// A copy of what a spectator hears.
seabattle_status seabattle_view_transcript(const seabattle_view *view,
                                           seabattle_transcript *transcript,
                                           seabattle_error *error);

/// Fixes the fleets now, as the first shot would. Locking twice is harmless.
/// Statuses: `fleet_incomplete`.
seabattle_status seabattle_view_lock(seabattle_view *view, seabattle_error *error);

/// Takes back the latest standing shot, also the last of a game, and gives it. The fleets stay
/// locked. Its answer was heard, so ask both players first.
/// Statuses: `game_over` after a resignation, `nothing_to_annul`.
seabattle_status seabattle_view_annul(seabattle_view *view,
                                      seabattle_shot *shot,
                                      seabattle_error *error);

/// Ends the game at any stage, for good: the opponent of `player` wins.
/// Statuses: `game_over`.
seabattle_status seabattle_view_resign(seabattle_view *view,
                                       seabattle_player player,
                                       seabattle_error *error);

/// Who begins.
seabattle_status seabattle_view_first(const seabattle_view *view,
                                      seabattle_player *first,
                                      seabattle_error *error);

/// Who shoots next. Once the game is over it is the winner or, in a draw, who fired last.
seabattle_status seabattle_view_turn(const seabattle_view *view,
                                     seabattle_player *turn,
                                     seabattle_error *error);

/// The shots left in this turn: never more than the unshot cells, and 0 once the game is over.
seabattle_status seabattle_view_shots_left(const seabattle_view *view,
                                           int32_t *count,
                                           seabattle_error *error);

/// Has the game ended, with a winner or in a draw?
seabattle_status seabattle_view_is_over(const seabattle_view *view,
                                        seabattle_bool *over,
                                        seabattle_error *error);

/// Who has won, or `SEABATTLE_NO_PLAYER`. A drawn game has no winner.
seabattle_status seabattle_view_winner(const seabattle_view *view,
                                       seabattle_player *winner,
                                       seabattle_error *error);

/// How the game ended, or `SEABATTLE_NO_ENDING`.
seabattle_status seabattle_view_ending(const seabattle_view *view,
                                       seabattle_ending *ending,
                                       seabattle_error *error);

/// Are the fleets fixed?
seabattle_status seabattle_view_is_locked(const seabattle_view *view,
                                          seabattle_bool *locked,
                                          seabattle_error *error);

/// It as it stood after the game's first `count` shots, before any resignation.
/// Statuses: `invalid_argument` if fewer shots stand.
seabattle_status seabattle_view_after(const seabattle_view *view,
                                      int32_t count,
                                      seabattle_view *earlier,
                                      seabattle_error *error);

/// Are the two the same value? Their bytes may differ even so.
seabattle_status seabattle_view_equal(const seabattle_view *view,
                                      const seabattle_view *other,
                                      seabattle_bool *equal,
                                      seabattle_error *error);

/// Its rules.
seabattle_status seabattle_view_rules(const seabattle_view *view,
                                      seabattle_rules *rules,
                                      seabattle_error *error);

/// Draws the ocean grid beside the target grid as SVG.
/// Statuses: `buffer_too_small`.
seabattle_status seabattle_view_svg(const seabattle_view *view,
                                    char *buffer,
                                    size_t capacity,
                                    size_t *length,
                                    seabattle_error *error);

/// Saves it as at most `SEABATTLE_MAX_BYTES` packed bytes. It holds its player's fleet.
/// Statuses: `buffer_too_small`.
seabattle_status seabattle_view_to_bytes(const seabattle_view *view,
                                         uint8_t *buffer,
                                         size_t capacity,
                                         size_t *length,
                                         seabattle_error *error);

/// Loads one from packed bytes.
/// Statuses: those of loading.
seabattle_status seabattle_view_from_bytes(const uint8_t *bytes,
                                           size_t length,
                                           seabattle_view *view,
                                           seabattle_error *error);

/// Writes a commitment as 64 hex digits.
/// Statuses: `buffer_too_small`.
seabattle_status seabattle_commitment_to_text(const seabattle_commitment *commitment,
                                              char *buffer,
                                              size_t capacity,
                                              size_t *length,
                                              seabattle_error *error);

/// Reads 64 hex digits.
seabattle_status seabattle_commitment_parse(const char *text,
                                            size_t length,
                                            seabattle_commitment *commitment,
                                            seabattle_error *error);

#ifdef SEABATTLE_HAS_ALLOCATOR

/// As `seabattle_view_init`, on the heap. The caller frees it with `seabattle_view_free`.
/// Needs an allocator. Statuses: `out_of_memory`.
seabattle_status seabattle_view_new(const seabattle_fleet *fleet,
                                    seabattle_player player,
                                    seabattle_player first,
                                    seabattle_view **view,
                                    seabattle_error *error);

/// Saves it as JSON. It holds its player's fleet.
/// Needs an allocator. Statuses: `buffer_too_small`.
seabattle_status seabattle_view_to_json(const seabattle_view *view,
                                        char *buffer,
                                        size_t capacity,
                                        size_t *length,
                                        seabattle_error *error);

/// Loads one from JSON.
/// Needs an allocator. Statuses: those of loading.
seabattle_status seabattle_view_from_json(const char *text,
                                          size_t length,
                                          seabattle_view *view,
                                          seabattle_error *error);

/// Copies it to the heap. The caller frees the copy with `seabattle_view_free`.
/// Needs an allocator. Statuses: `out_of_memory`.
seabattle_status seabattle_view_clone(const seabattle_view *view,
                                      seabattle_view **copy,
                                      seabattle_error *error);

/// Frees one that this library put on the heap, and no other. NULL is ignored.
/// Needs an allocator.
void seabattle_view_free(seabattle_view *view);

/// Writes all that the view's player has to draw, as JSON.
/// Needs an allocator. Statuses: `rules_mismatch`, `buffer_too_small`.
seabattle_status seabattle_view_scene(const seabattle_view *view,
                                      const seabattle_notation *notation,
                                      char *buffer,
                                      size_t capacity,
                                      size_t *length,
                                      seabattle_error *error);

/// Writes it as JSON, in the form that it has inside a save.
/// Needs an allocator. Statuses: that of any bad value in it, `buffer_too_small`.
seabattle_status seabattle_dispute_to_json(const seabattle_dispute *dispute,
                                           char *buffer,
                                           size_t capacity,
                                           size_t *length,
                                           seabattle_error *error);

/// Loads one from JSON.
/// Needs an allocator. Statuses: `too_large`, `bad_record`, and that of any bad value in it.
seabattle_status seabattle_dispute_from_json(const char *text,
                                             size_t length,
                                             seabattle_dispute *dispute,
                                             seabattle_error *error);

#endif

/* ==============================================================================================
 * Transcripts: what everyone hears
 * ============================================================================================== */

/// Lists the standing shots of both players, in order: at most `SEABATTLE_MAX_SHOTS`.
/// Statuses: `buffer_too_small`.
seabattle_status seabattle_transcript_shots(const seabattle_transcript *transcript,
                                            seabattle_shot *buffer,
                                            size_t capacity,
                                            size_t *length,
                                            seabattle_error *error);

/// Lists how many of those shots each turn has, in order: at most `SEABATTLE_MAX_SHOTS` turns.
/// The last turn may be unfinished, but none is empty.
/// Statuses: `buffer_too_small`.
seabattle_status seabattle_transcript_shots_by_turn(const seabattle_transcript *transcript,
                                                    int32_t *buffer,
                                                    size_t capacity,
                                                    size_t *length,
                                                    seabattle_error *error);

/// The latest standing shot. Its cell is `SEABATTLE_NO_CELL` if there is none.
seabattle_status seabattle_transcript_last_shot(const seabattle_transcript *transcript,
                                                seabattle_shot *shot,
                                                seabattle_error *error);

/// A copy of the shots that `player` fired, and the answers.
seabattle_status seabattle_transcript_target(const seabattle_transcript *transcript,
                                             seabattle_player player,
                                             seabattle_target_grid *target,
                                             seabattle_error *error);

/// Who begins.
seabattle_status seabattle_transcript_first(const seabattle_transcript *transcript,
                                            seabattle_player *first,
                                            seabattle_error *error);

/// Who shoots next. Once the game is over it is the winner or, in a draw, who fired last.
seabattle_status seabattle_transcript_turn(const seabattle_transcript *transcript,
                                           seabattle_player *turn,
                                           seabattle_error *error);

/// The shots left in this turn: never more than the unshot cells, and 0 once the game is over.
seabattle_status seabattle_transcript_shots_left(const seabattle_transcript *transcript,
                                                 int32_t *count,
                                                 seabattle_error *error);

/// Has the game ended, with a winner or in a draw?
seabattle_status seabattle_transcript_is_over(const seabattle_transcript *transcript,
                                              seabattle_bool *over,
                                              seabattle_error *error);

/// Who has won, or `SEABATTLE_NO_PLAYER`. A drawn game has no winner.
seabattle_status seabattle_transcript_winner(const seabattle_transcript *transcript,
                                             seabattle_player *winner,
                                             seabattle_error *error);

/// How the game ended, or `SEABATTLE_NO_ENDING`.
seabattle_status seabattle_transcript_ending(const seabattle_transcript *transcript,
                                             seabattle_ending *ending,
                                             seabattle_error *error);

/// Are the fleets fixed?
seabattle_status seabattle_transcript_is_locked(const seabattle_transcript *transcript,
                                                seabattle_bool *locked,
                                                seabattle_error *error);

/// It as it stood after the game's first `count` shots, before any resignation.
/// Statuses: `invalid_argument` if fewer shots stand.
seabattle_status seabattle_transcript_after(const seabattle_transcript *transcript,
                                            int32_t count,
                                            seabattle_transcript *earlier,
                                            seabattle_error *error);

/// Are the two the same value? Their bytes may differ even so.
seabattle_status seabattle_transcript_equal(const seabattle_transcript *transcript,
                                            const seabattle_transcript *other,
                                            seabattle_bool *equal,
                                            seabattle_error *error);

/// Its rules.
seabattle_status seabattle_transcript_rules(const seabattle_transcript *transcript,
                                            seabattle_rules *rules,
                                            seabattle_error *error);

/// Draws both target grids in ASCII.
/// Statuses: `buffer_too_small`.
seabattle_status seabattle_transcript_to_text(const seabattle_transcript *transcript,
                                              char *buffer,
                                              size_t capacity,
                                              size_t *length,
                                              seabattle_error *error);

/// Draws both target grids as SVG.
/// Statuses: `buffer_too_small`.
seabattle_status seabattle_transcript_svg(const seabattle_transcript *transcript,
                                          char *buffer,
                                          size_t capacity,
                                          size_t *length,
                                          seabattle_error *error);

/// Saves it as at most `SEABATTLE_MAX_BYTES` packed bytes. It holds no fleet.
/// Statuses: `buffer_too_small`.
seabattle_status seabattle_transcript_to_bytes(const seabattle_transcript *transcript,
                                               uint8_t *buffer,
                                               size_t capacity,
                                               size_t *length,
                                               seabattle_error *error);

/// Loads one from packed bytes.
/// Statuses: those of loading.
seabattle_status seabattle_transcript_from_bytes(const uint8_t *bytes,
                                                 size_t length,
                                                 seabattle_transcript *transcript,
                                                 seabattle_error *error);

#ifdef SEABATTLE_HAS_ALLOCATOR

/// Saves it as JSON. It holds no fleet.
/// Needs an allocator. Statuses: `buffer_too_small`.
seabattle_status seabattle_transcript_to_json(const seabattle_transcript *transcript,
                                              char *buffer,
                                              size_t capacity,
                                              size_t *length,
                                              seabattle_error *error);

/// Loads one from JSON.
/// Needs an allocator. Statuses: those of loading.
seabattle_status seabattle_transcript_from_json(const char *text,
                                                size_t length,
                                                seabattle_transcript *transcript,
                                                seabattle_error *error);

/// Copies it to the heap. The caller frees the copy with `seabattle_transcript_free`.
/// Needs an allocator. Statuses: `out_of_memory`.
seabattle_status seabattle_transcript_clone(const seabattle_transcript *transcript,
                                            seabattle_transcript **copy,
                                            seabattle_error *error);

/// Frees one that this library put on the heap, and no other. NULL is ignored.
/// Needs an allocator.
void seabattle_transcript_free(seabattle_transcript *transcript);

/// Writes all that a spectator has to draw, as JSON.
/// Needs an allocator. Statuses: `rules_mismatch`, `buffer_too_small`.
seabattle_status seabattle_transcript_scene(const seabattle_transcript *transcript,
                                            const seabattle_notation *notation,
                                            char *buffer,
                                            size_t capacity,
                                            size_t *length,
                                            seabattle_error *error);

#endif

/* ==============================================================================================
 * Rules
 * ============================================================================================== */

/// Writes `one`, `salvo`, `until-miss`, or `2` to `10`.
/// Statuses: `bad_rules`, `buffer_too_small`.
seabattle_status seabattle_shots_to_text(seabattle_shots shots,
                                         char *buffer,
                                         size_t capacity,
                                         size_t *length,
                                         seabattle_error *error);

/// Reads `one`, `salvo`, `until-miss`, or `2` to `10`, in any letter case.
/// Statuses: `bad_rules`.
seabattle_status seabattle_shots_parse(const char *text,
                                       size_t length,
                                       seabattle_shots *shots,
                                       seabattle_error *error);

/// Writes `alternate` or `equal`.
/// Statuses: `bad_rules`, `buffer_too_small`.
seabattle_status seabattle_turns_to_text(seabattle_turns turns,
                                         char *buffer,
                                         size_t capacity,
                                         size_t *length,
                                         seabattle_error *error);

/// Reads `alternate` or `equal`, in any letter case.
/// Statuses: `bad_rules`.
seabattle_status seabattle_turns_parse(const char *text,
                                       size_t length,
                                       seabattle_turns *turns,
                                       seabattle_error *error);

/// Writes `on-hit`, `on-sink` or `never`.
/// Statuses: `bad_rules`, `buffer_too_small`.
seabattle_status seabattle_reveal_to_text(seabattle_reveal reveal,
                                          char *buffer,
                                          size_t capacity,
                                          size_t *length,
                                          seabattle_error *error);

/// Reads `on-hit`, `on-sink` or `never`, in any letter case.
/// Statuses: `bad_rules`.
seabattle_status seabattle_reveal_parse(const char *text,
                                        size_t length,
                                        seabattle_reveal *reveal,
                                        seabattle_error *error);

/// Writes `allowed` or `forbidden`.
/// Statuses: `bad_rules`, `buffer_too_small`.
seabattle_status seabattle_touching_to_text(seabattle_touching touching,
                                            char *buffer,
                                            size_t capacity,
                                            size_t *length,
                                            seabattle_error *error);

/// Reads `allowed` or `forbidden`, in any letter case.
/// Statuses: `bad_rules`.
seabattle_status seabattle_touching_parse(const char *text,
                                          size_t length,
                                          seabattle_touching *touching,
                                          seabattle_error *error);

/// The printed Salvo game: classic, with a shot for each ship afloat.
seabattle_rules seabattle_rules_salvo(void);

/// The Russian game: ten ships that may not touch and are never named, and another shot for a hit.
seabattle_rules seabattle_rules_russian(void);

/// Only checks the rules.
/// Statuses: `bad_rules`.
seabattle_status seabattle_rules_check(const seabattle_rules *rules,
                                       seabattle_error *error);

/// Whether the second player gets as many turns as the first.
/// Statuses: `bad_rules`.
seabattle_status seabattle_rules_turns(const seabattle_rules *rules,
                                       seabattle_turns *turns,
                                       seabattle_error *error);

/// Sets that option, as an assignment sets the others. It does not check those.
/// Statuses: `bad_rules` for a bad value of `turns`.
seabattle_status seabattle_rules_set_turns(seabattle_rules *rules,
                                           seabattle_turns turns,
                                           seabattle_error *error);

/// Are the two the same rules?
/// Statuses: `bad_rules`.
seabattle_status seabattle_rules_equal(const seabattle_rules *rules,
                                       const seabattle_rules *other,
                                       seabattle_bool *equal,
                                       seabattle_error *error);

/// Writes the rules as `seabattle_rules_parse` reads them.
/// Statuses: `bad_rules`, `buffer_too_small`.
seabattle_status seabattle_rules_to_text(const seabattle_rules *rules,
                                         char *buffer,
                                         size_t capacity,
                                         size_t *length,
                                         seabattle_error *error);

/// The cells of the grid: the top-left part of the full one.
/// Statuses: `bad_rules`.
seabattle_status seabattle_rules_cells(const seabattle_rules *rules,
                                       seabattle_bitboard *cells,
                                       seabattle_error *error);

/// The number of cells of `ship`.
/// Statuses: `bad_rules`, `unknown_ship`.
seabattle_status seabattle_rules_ship_length(const seabattle_rules *rules,
                                             seabattle_ship ship,
                                             int32_t *length,
                                             seabattle_error *error);

/// Writes `carrier` to `patrol-boat` in the standard fleet, and `ship1` and so on in any other.
/// Statuses: `bad_rules`, `unknown_ship`, `buffer_too_small`.
seabattle_status seabattle_rules_ship_name(const seabattle_rules *rules,
                                           seabattle_ship ship,
                                           char *buffer,
                                           size_t capacity,
                                           size_t *length,
                                           seabattle_error *error);

/// The ship of that name, in any letter case.
/// Statuses: `bad_rules`, `unknown_ship`.
seabattle_status seabattle_rules_ship_named(const seabattle_rules *rules,
                                            const char *name,
                                            size_t length,
                                            seabattle_ship *ship,
                                            seabattle_error *error);

/// Saves it as at most `SEABATTLE_MAX_BYTES` packed bytes. Bad rules are `bad_rules`.
/// Statuses: `buffer_too_small`.
seabattle_status seabattle_rules_to_bytes(const seabattle_rules *rules,
                                          uint8_t *buffer,
                                          size_t capacity,
                                          size_t *length,
                                          seabattle_error *error);

/// Loads one from packed bytes.
/// Statuses: those of loading.
seabattle_status seabattle_rules_from_bytes(const uint8_t *bytes,
                                            size_t length,
                                            seabattle_rules *rules,
                                            seabattle_error *error);

#ifdef SEABATTLE_HAS_ALLOCATOR

/// Saves it as JSON. Bad rules are `bad_rules`.
/// Needs an allocator. Statuses: `buffer_too_small`.
seabattle_status seabattle_rules_to_json(const seabattle_rules *rules,
                                         char *buffer,
                                         size_t capacity,
                                         size_t *length,
                                         seabattle_error *error);

/// Loads one from JSON.
/// Needs an allocator. Statuses: those of loading.
seabattle_status seabattle_rules_from_json(const char *text,
                                           size_t length,
                                           seabattle_rules *rules,
                                           seabattle_error *error);

#endif

/* ==============================================================================================
 * Fleets
 * ============================================================================================== */

/// Sets up a fleet with no ship placed, in the caller's storage.
/// Statuses: `bad_rules`.
seabattle_status seabattle_fleet_init(const seabattle_rules *rules,
                                      seabattle_fleet *fleet,
                                      seabattle_error *error);

/// Sets up a complete fleet, uniform over all legal fleets unless the rules are very crowded.
/// A seed gives the same fleet in every language and release, so each player needs their own, secret one.
/// Statuses: `bad_rules`.
seabattle_status seabattle_fleet_random(const seabattle_rules *rules,
                                        uint64_t seed,
                                        seabattle_fleet *fleet,
                                        seabattle_error *error);

/// Reads a list of ships or a picture: `seabattle_notation_parse_fleet` in the default words.
/// Statuses: `bad_rules`, and those of that call.
seabattle_status seabattle_fleet_parse(const char *text,
                                       size_t length,
                                       const seabattle_rules *rules,
                                       seabattle_fleet *fleet,
                                       seabattle_error *error);

/// Places or moves `ship` to lie between two ends, given in either order.
/// Statuses: `unknown_ship`, `off_grid`, `diagonal`, `wrong_length`, `overlap`, `touching`.
seabattle_status seabattle_fleet_place(seabattle_fleet *fleet,
                                       seabattle_ship ship,
                                       seabattle_coord from,
                                       seabattle_coord to,
                                       seabattle_error *error);

/// Places or moves `ship` to run right or down from `start`.
/// Statuses: `unknown_ship`, `off_grid`, `overlap`, `touching`.
seabattle_status seabattle_fleet_place_from(seabattle_fleet *fleet,
                                            seabattle_ship ship,
                                            seabattle_coord start,
                                            seabattle_direction direction,
                                            seabattle_error *error);

/// Takes `ship` off the grid, if it is on it.
/// Statuses: `unknown_ship`.
seabattle_status seabattle_fleet_lift(seabattle_fleet *fleet,
                                      seabattle_ship ship,
                                      seabattle_error *error);

/// Places the missing ships at random. The seed must be secret.
/// Statuses: `no_room`.
seabattle_status seabattle_fleet_fill(seabattle_fleet *fleet,
                                      uint64_t seed,
                                      seabattle_error *error);

/// The cells that hold a ship.
seabattle_status seabattle_fleet_cells(const seabattle_fleet *fleet,
                                       seabattle_bitboard *cells,
                                       seabattle_error *error);

/// The cells of `ship`: none if it is not placed.
/// Statuses: `unknown_ship`.
seabattle_status seabattle_fleet_cells_of(const seabattle_fleet *fleet,
                                          seabattle_ship ship,
                                          seabattle_bitboard *cells,
                                          seabattle_error *error);

/// Where `ship` lies. The length is 0 if it is not placed.
/// Statuses: `unknown_ship`.
seabattle_status seabattle_fleet_placement(const seabattle_fleet *fleet,
                                           seabattle_ship ship,
                                           seabattle_placement *placement,
                                           seabattle_error *error);

/// Lists the ships that are not placed, in the fleet's order: at most `SEABATTLE_MAX_SHIPS`.
/// Statuses: `buffer_too_small`.
seabattle_status seabattle_fleet_unplaced(const seabattle_fleet *fleet,
                                          seabattle_ship *buffer,
                                          size_t capacity,
                                          size_t *length,
                                          seabattle_error *error);

/// The ship that lies on `cell`, or `SEABATTLE_NO_SHIP`.
/// Statuses: `off_grid`.
seabattle_status seabattle_fleet_ship_at(const seabattle_fleet *fleet,
                                         seabattle_coord cell,
                                         seabattle_ship *ship,
                                         seabattle_error *error);

/// Is every ship placed?
seabattle_status seabattle_fleet_is_complete(const seabattle_fleet *fleet,
                                             seabattle_bool *complete,
                                             seabattle_error *error);

/// Where `ship` may go: each start that `seabattle_fleet_place_from` accepts with this direction.
/// Statuses: `unknown_ship`.
seabattle_status seabattle_fleet_legal_starts(const seabattle_fleet *fleet,
                                              seabattle_ship ship,
                                              seabattle_direction direction,
                                              seabattle_bitboard *starts,
                                              seabattle_error *error);

/// Shows a placement without making it. An illegal one is not refused: the preview says why.
/// Statuses: `unknown_ship`, `off_grid`.
seabattle_status seabattle_fleet_preview(const seabattle_fleet *fleet,
                                         seabattle_ship ship,
                                         seabattle_coord start,
                                         seabattle_direction direction,
                                         seabattle_preview *preview,
                                         seabattle_error *error);

/// Are the two the same value? Their bytes may differ even so.
seabattle_status seabattle_fleet_equal(const seabattle_fleet *fleet,
                                       const seabattle_fleet *other,
                                       seabattle_bool *equal,
                                       seabattle_error *error);

/// Its rules.
seabattle_status seabattle_fleet_rules(const seabattle_fleet *fleet,
                                       seabattle_rules *rules,
                                       seabattle_error *error);

/// Draws the ships in ASCII.
/// Statuses: `buffer_too_small`.
seabattle_status seabattle_fleet_to_text(const seabattle_fleet *fleet,
                                         char *buffer,
                                         size_t capacity,
                                         size_t *length,
                                         seabattle_error *error);

/// Draws the ships as SVG.
/// Statuses: `buffer_too_small`.
seabattle_status seabattle_fleet_svg(const seabattle_fleet *fleet,
                                     char *buffer,
                                     size_t capacity,
                                     size_t *length,
                                     seabattle_error *error);

/// Saves it as at most `SEABATTLE_MAX_BYTES` packed bytes. It is its owner's secret.
/// Statuses: `buffer_too_small`.
seabattle_status seabattle_fleet_to_bytes(const seabattle_fleet *fleet,
                                          uint8_t *buffer,
                                          size_t capacity,
                                          size_t *length,
                                          seabattle_error *error);

/// Loads one from packed bytes.
/// Statuses: those of loading.
seabattle_status seabattle_fleet_from_bytes(const uint8_t *bytes,
                                            size_t length,
                                            seabattle_fleet *fleet,
                                            seabattle_error *error);

#ifdef SEABATTLE_HAS_ALLOCATOR

/// As `seabattle_fleet_init`, on the heap. The caller frees it with `seabattle_fleet_free`.
/// Needs an allocator. Statuses: `bad_rules`, `out_of_memory`.
seabattle_status seabattle_fleet_new(const seabattle_rules *rules,
                                     seabattle_fleet **fleet,
                                     seabattle_error *error);

/// Saves it as JSON. It is its owner's secret.
/// Needs an allocator. Statuses: `buffer_too_small`.
seabattle_status seabattle_fleet_to_json(const seabattle_fleet *fleet,
                                         char *buffer,
                                         size_t capacity,
                                         size_t *length,
                                         seabattle_error *error);

/// Loads one from JSON.
/// Needs an allocator. Statuses: those of loading.
seabattle_status seabattle_fleet_from_json(const char *text,
                                           size_t length,
                                           seabattle_fleet *fleet,
                                           seabattle_error *error);

/// Copies it to the heap. The caller frees the copy with `seabattle_fleet_free`.
/// Needs an allocator. Statuses: `out_of_memory`.
seabattle_status seabattle_fleet_clone(const seabattle_fleet *fleet,
                                       seabattle_fleet **copy,
                                       seabattle_error *error);

/// Frees one that this library put on the heap, and no other. NULL is ignored.
/// Needs an allocator.
void seabattle_fleet_free(seabattle_fleet *fleet);

/// Writes the cells and the error as JSON. It does not load.
/// Needs an allocator. Statuses: that of any bad value in a field, `buffer_too_small`.
seabattle_status seabattle_preview_to_json(const seabattle_preview *preview,
                                           char *buffer,
                                           size_t capacity,
                                           size_t *length,
                                           seabattle_error *error);

#endif

/* ==============================================================================================
 * Ocean grids and target grids
 * ============================================================================================== */

/// Sets up a grid with a copy of `fleet` and no shot at it, in the caller's storage.
seabattle_status seabattle_ocean_grid_init(const seabattle_fleet *fleet,
                                           seabattle_ocean_grid *ocean,
                                           seabattle_error *error);

/// Takes a shot, and says what the rules let the shooter hear.
/// Statuses: `game_over`, `fleet_incomplete`, `off_grid`, `already_shot`.
seabattle_status seabattle_ocean_grid_answer(seabattle_ocean_grid *ocean,
                                             seabattle_coord cell,
                                             seabattle_outcome *outcome,
                                             seabattle_error *error);

/// A copy of its fleet.
seabattle_status seabattle_ocean_grid_fleet(const seabattle_ocean_grid *ocean,
                                            seabattle_fleet *fleet,
                                            seabattle_error *error);

/// How many cells of `ship` are hit.
/// Statuses: `unknown_ship`.
seabattle_status seabattle_ocean_grid_hits_on(const seabattle_ocean_grid *ocean,
                                              seabattle_ship ship,
                                              int32_t *count,
                                              seabattle_error *error);

/// Is every cell of `ship` hit?
/// Statuses: `unknown_ship`.
seabattle_status seabattle_ocean_grid_is_sunk(const seabattle_ocean_grid *ocean,
                                              seabattle_ship ship,
                                              seabattle_bool *sunk,
                                              seabattle_error *error);

/// The cells where a shot hit a ship.
seabattle_status seabattle_ocean_grid_hits(const seabattle_ocean_grid *ocean,
                                           seabattle_bitboard *cells,
                                           seabattle_error *error);

/// The cells where a shot hit water.
seabattle_status seabattle_ocean_grid_misses(const seabattle_ocean_grid *ocean,
                                             seabattle_bitboard *cells,
                                             seabattle_error *error);

/// The cell of the latest standing shot, or `SEABATTLE_NO_CELL`.
seabattle_status seabattle_ocean_grid_last_shot(const seabattle_ocean_grid *ocean,
                                                seabattle_coord *cell,
                                                seabattle_error *error);

/// How many ships are not sunk.
seabattle_status seabattle_ocean_grid_ships_afloat(const seabattle_ocean_grid *ocean,
                                                   int32_t *count,
                                                   seabattle_error *error);

/// What to draw in `cell`.
/// Statuses: `off_grid`.
seabattle_status seabattle_ocean_grid_cell_state(const seabattle_ocean_grid *ocean,
                                                 seabattle_coord cell,
                                                 seabattle_cell_state *state,
                                                 seabattle_error *error);

/// Are the two the same value? Their bytes may differ even so.
seabattle_status seabattle_ocean_grid_equal(const seabattle_ocean_grid *ocean,
                                            const seabattle_ocean_grid *other,
                                            seabattle_bool *equal,
                                            seabattle_error *error);

/// Its rules.
seabattle_status seabattle_ocean_grid_rules(const seabattle_ocean_grid *ocean,
                                            seabattle_rules *rules,
                                            seabattle_error *error);

/// Draws the ships and the pegs in ASCII.
/// Statuses: `buffer_too_small`.
seabattle_status seabattle_ocean_grid_to_text(const seabattle_ocean_grid *ocean,
                                              char *buffer,
                                              size_t capacity,
                                              size_t *length,
                                              seabattle_error *error);

/// Draws the ships and the pegs as SVG.
/// Statuses: `buffer_too_small`.
seabattle_status seabattle_ocean_grid_svg(const seabattle_ocean_grid *ocean,
                                          char *buffer,
                                          size_t capacity,
                                          size_t *length,
                                          seabattle_error *error);

/// Saves it as at most `SEABATTLE_MAX_BYTES` packed bytes. It holds the fleet.
/// Statuses: `buffer_too_small`.
seabattle_status seabattle_ocean_grid_to_bytes(const seabattle_ocean_grid *ocean,
                                               uint8_t *buffer,
                                               size_t capacity,
                                               size_t *length,
                                               seabattle_error *error);

/// Loads one from packed bytes.
/// Statuses: those of loading.
seabattle_status seabattle_ocean_grid_from_bytes(const uint8_t *bytes,
                                                 size_t length,
                                                 seabattle_ocean_grid *ocean,
                                                 seabattle_error *error);

/// Sets up a grid with no shot marked, in the caller's storage.
/// Statuses: `bad_rules`.
seabattle_status seabattle_target_grid_init(const seabattle_rules *rules,
                                            seabattle_target_grid *target,
                                            seabattle_error *error);

/// Marks a shot and the answer that was heard. `docs/impossible-answers.md` lists those that are refused.
/// Statuses: `unknown_ship`, `game_over`, `off_grid`, `already_shot`, `impossible_answer`.
seabattle_status seabattle_target_grid_mark(seabattle_target_grid *target,
                                            seabattle_coord cell,
                                            seabattle_outcome answer,
                                            seabattle_error *error);

/// Takes back the latest shot, and gives it.
/// Statuses: `nothing_to_annul`.
seabattle_status seabattle_target_grid_annul(seabattle_target_grid *target,
                                             seabattle_peg *peg,
                                             seabattle_error *error);

/// Checks every answer against the enemy's revealed fleet.
/// Statuses: `rules_mismatch`, `fleet_incomplete`, `wrong_answer`.
seabattle_status seabattle_target_grid_audit(const seabattle_target_grid *target,
                                             const seabattle_fleet *fleet,
                                             seabattle_error *error);

/// Lists each shot and its answer, in order: at most `SEABATTLE_MAX_CELLS`.
/// Statuses: `buffer_too_small`.
seabattle_status seabattle_target_grid_shots(const seabattle_target_grid *target,
                                             seabattle_peg *buffer,
                                             size_t capacity,
                                             size_t *length,
                                             seabattle_error *error);

/// The cells not yet shot, or none once every ship is sunk.
seabattle_status seabattle_target_grid_legal_shots(const seabattle_target_grid *target,
                                                   seabattle_bitboard *cells,
                                                   seabattle_error *error);

/// Lists each sunk ship whose place is certain, in the order that they sank: at most
/// `SEABATTLE_MAX_SHIPS`. It gives the ship if it was named, or if no other has its length.
/// Statuses: `buffer_too_small`.
seabattle_status seabattle_target_grid_wrecks(const seabattle_target_grid *target,
                                              seabattle_placed_ship *buffer,
                                              size_t capacity,
                                              size_t *length,
                                              seabattle_error *error);

/// The hits that are certain to lie on a sunk ship: what a screen shows as sunk.
seabattle_status seabattle_target_grid_wreck_cells(const seabattle_target_grid *target,
                                                   seabattle_bitboard *cells,
                                                   seabattle_error *error);

/// The hits that plainly belong to a sunk ship.
seabattle_status seabattle_target_grid_sunk_cells(const seabattle_target_grid *target,
                                                  seabattle_bitboard *cells,
                                                  seabattle_error *error);

/// The unshot cells where the no-touch rule leaves no ship. Shooting them is still legal.
seabattle_status seabattle_target_grid_ruled_out(const seabattle_target_grid *target,
                                                 seabattle_bitboard *cells,
                                                 seabattle_error *error);

/// How many answers named `ship`.
/// Statuses: `unknown_ship`.
seabattle_status seabattle_target_grid_hits_on(const seabattle_target_grid *target,
                                               seabattle_ship ship,
                                               int32_t *count,
                                               seabattle_error *error);

/// Was `ship` named as sunk?
/// Statuses: `unknown_ship`.
seabattle_status seabattle_target_grid_is_sunk(const seabattle_target_grid *target,
                                               seabattle_ship ship,
                                               seabattle_bool *sunk,
                                               seabattle_error *error);

/// The cells where a shot hit a ship.
seabattle_status seabattle_target_grid_hits(const seabattle_target_grid *target,
                                            seabattle_bitboard *cells,
                                            seabattle_error *error);

/// The cells where a shot hit water.
seabattle_status seabattle_target_grid_misses(const seabattle_target_grid *target,
                                              seabattle_bitboard *cells,
                                              seabattle_error *error);

/// The cell of the latest standing shot, or `SEABATTLE_NO_CELL`.
seabattle_status seabattle_target_grid_last_shot(const seabattle_target_grid *target,
                                                 seabattle_coord *cell,
                                                 seabattle_error *error);

/// How many ships are not sunk.
seabattle_status seabattle_target_grid_ships_afloat(const seabattle_target_grid *target,
                                                    int32_t *count,
                                                    seabattle_error *error);

/// What to draw in `cell`.
/// Statuses: `off_grid`.
seabattle_status seabattle_target_grid_cell_state(const seabattle_target_grid *target,
                                                  seabattle_coord cell,
                                                  seabattle_cell_state *state,
                                                  seabattle_error *error);

/// Are the two the same value? Their bytes may differ even so.
seabattle_status seabattle_target_grid_equal(const seabattle_target_grid *target,
                                             const seabattle_target_grid *other,
                                             seabattle_bool *equal,
                                             seabattle_error *error);

/// Its rules.
seabattle_status seabattle_target_grid_rules(const seabattle_target_grid *target,
                                             seabattle_rules *rules,
                                             seabattle_error *error);

/// Draws the pegs in ASCII.
/// Statuses: `buffer_too_small`.
seabattle_status seabattle_target_grid_to_text(const seabattle_target_grid *target,
                                               char *buffer,
                                               size_t capacity,
                                               size_t *length,
                                               seabattle_error *error);

/// Draws the pegs as SVG.
/// Statuses: `buffer_too_small`.
seabattle_status seabattle_target_grid_svg(const seabattle_target_grid *target,
                                           char *buffer,
                                           size_t capacity,
                                           size_t *length,
                                           seabattle_error *error);

/// Saves it as at most `SEABATTLE_MAX_BYTES` packed bytes. It holds no fleet.
/// Statuses: `buffer_too_small`.
seabattle_status seabattle_target_grid_to_bytes(const seabattle_target_grid *target,
                                                uint8_t *buffer,
                                                size_t capacity,
                                                size_t *length,
                                                seabattle_error *error);

/// Loads one from packed bytes.
/// Statuses: those of loading.
seabattle_status seabattle_target_grid_from_bytes(const uint8_t *bytes,
                                                  size_t length,
                                                  seabattle_target_grid *target,
                                                  seabattle_error *error);

#ifdef SEABATTLE_HAS_ALLOCATOR

/// As `seabattle_ocean_grid_init`, on the heap. The caller frees it with `seabattle_ocean_grid_free`.
/// Needs an allocator. Statuses: `out_of_memory`.
seabattle_status seabattle_ocean_grid_new(const seabattle_fleet *fleet,
                                          seabattle_ocean_grid **ocean,
                                          seabattle_error *error);

/// Saves it as JSON. It holds the fleet.
/// Needs an allocator. Statuses: `buffer_too_small`.
seabattle_status seabattle_ocean_grid_to_json(const seabattle_ocean_grid *ocean,
                                              char *buffer,
                                              size_t capacity,
                                              size_t *length,
                                              seabattle_error *error);

/// Loads one from JSON.
/// Needs an allocator. Statuses: those of loading.
seabattle_status seabattle_ocean_grid_from_json(const char *text,
                                                size_t length,
                                                seabattle_ocean_grid *ocean,
                                                seabattle_error *error);

/// Copies it to the heap. The caller frees the copy with `seabattle_ocean_grid_free`.
/// Needs an allocator. Statuses: `out_of_memory`.
seabattle_status seabattle_ocean_grid_clone(const seabattle_ocean_grid *ocean,
                                            seabattle_ocean_grid **copy,
                                            seabattle_error *error);

/// Frees one that this library put on the heap, and no other. NULL is ignored.
/// Needs an allocator.
void seabattle_ocean_grid_free(seabattle_ocean_grid *ocean);

/// As `seabattle_target_grid_init`, on the heap. The caller frees it with `seabattle_target_grid_free`.
/// Needs an allocator. Statuses: `bad_rules`, `out_of_memory`.
seabattle_status seabattle_target_grid_new(const seabattle_rules *rules,
                                           seabattle_target_grid **target,
                                           seabattle_error *error);

/// Saves it as JSON. It holds no fleet.
/// Needs an allocator. Statuses: `buffer_too_small`.
seabattle_status seabattle_target_grid_to_json(const seabattle_target_grid *target,
                                               char *buffer,
                                               size_t capacity,
                                               size_t *length,
                                               seabattle_error *error);

/// Loads one from JSON.
/// Needs an allocator. Statuses: those of loading.
seabattle_status seabattle_target_grid_from_json(const char *text,
                                                 size_t length,
                                                 seabattle_target_grid *target,
                                                 seabattle_error *error);

/// Copies it to the heap. The caller frees the copy with `seabattle_target_grid_free`.
/// Needs an allocator. Statuses: `out_of_memory`.
seabattle_status seabattle_target_grid_clone(const seabattle_target_grid *target,
                                             seabattle_target_grid **copy,
                                             seabattle_error *error);

/// Frees one that this library put on the heap, and no other. NULL is ignored.
/// Needs an allocator.
void seabattle_target_grid_free(seabattle_target_grid *target);

#endif

/* ==============================================================================================
 * Notations: a host's own words
 * ============================================================================================== */

/// Sets up the library's own words for `rules`, in the caller's storage.
/// Statuses: `bad_rules`.
seabattle_status seabattle_notation_init(const seabattle_rules *rules,
                                         seabattle_notation *notation,
                                         seabattle_error *error);

/// Sets up the classic rules with carrier, battleship, cruiser, submarine and destroyer.
seabattle_status seabattle_notation_cruiser(seabattle_notation *notation,
                                            seabattle_error *error);

/// Names each ship, one to a line, in the fleet's order. A name has 1 to 32 bytes and no control
/// character, and does not read as a cell, a number, a direction or `to`. Ships of one length may
/// share one. Any other text is `invalid_argument`.
seabattle_status seabattle_notation_set_ships(seabattle_notation *notation,
                                              const char *names,
                                              size_t length,
                                              seabattle_error *error);

/// Sets the words for a miss, a hit and a sinking, one to a line. They differ, and are 1 to 32
/// bytes long. Any other text is `invalid_argument`.
seabattle_status seabattle_notation_set_results(seabattle_notation *notation,
                                                const char *words,
                                                size_t length,
                                                seabattle_error *error);

/// Sets the letters: enough for the grid, at most ten, and no two alike. Any other text is
/// `invalid_argument`.
seabattle_status seabattle_notation_set_letters(seabattle_notation *notation,
                                                const char *letters,
                                                size_t length,
                                                seabattle_error *error);

/// Puts the letters on the rows or on the columns. Too few letters for that is `invalid_argument`.
seabattle_status seabattle_notation_set_lettered(seabattle_notation *notation,
                                                 seabattle_lettered lettered,
                                                 seabattle_error *error);

/// Writes the letters, in order.
/// Statuses: `buffer_too_small`.
seabattle_status seabattle_notation_letters(const seabattle_notation *notation,
                                            char *buffer,
                                            size_t capacity,
                                            size_t *length,
                                            seabattle_error *error);

/// Whether the rows or the columns have the letters.
seabattle_status seabattle_notation_lettered(const seabattle_notation *notation,
                                             seabattle_lettered *lettered,
                                             seabattle_error *error);

/// Reads `D4`, `d4`, `D-4`, `D 4` or `4D`, on the grid of the notation's rules.
/// Statuses: `too_large`, `bad_coordinate`, `off_grid`.
seabattle_status seabattle_notation_parse_cell(const seabattle_notation *notation,
                                               const char *text,
                                               size_t length,
                                               seabattle_coord *cell,
                                               seabattle_error *error);

/// Reads cells with any separators, and lists them in the order typed: at most `SEABATTLE_MAX_CELLS`.
/// Statuses: `too_large`, `bad_coordinate`, `off_grid`, `buffer_too_small`.
seabattle_status seabattle_notation_parse_cells(const seabattle_notation *notation,
                                                const char *text,
                                                size_t text_length,
                                                seabattle_coord *buffer,
                                                size_t capacity,
                                                size_t *length,
                                                seabattle_error *error);

/// The first ship of that name, in any letter case.
/// Statuses: `too_large`, `unknown_ship`.
seabattle_status seabattle_notation_parse_ship(const seabattle_notation *notation,
                                               const char *text,
                                               size_t length,
                                               seabattle_ship *ship,
                                               seabattle_error *error);

/// Reads a result and perhaps a ship's name, such as `sunk submarine`.
/// Statuses: `too_large`, `unknown_ship`.
seabattle_status seabattle_notation_parse_outcome(const seabattle_notation *notation,
                                                  const char *text,
                                                  size_t length,
                                                  seabattle_outcome *outcome,
                                                  seabattle_error *error);

/// Reads one line of a list, such as `submarine B7 down` or `B7-D7`. It gives the ship if the line
/// names it.
/// Statuses: `too_large`, `bad_fleet`, `off_grid`, `diagonal`, `wrong_length`.
seabattle_status seabattle_notation_parse_placement(const seabattle_notation *notation,
                                                    const char *text,
                                                    size_t length,
                                                    seabattle_placed_ship *placed,
                                                    seabattle_error *error);

/// Reads a fleet as people write one: a list of ships, which may leave some out, or a picture. It
/// may be the bytes of a file. An error in a list has its line.
/// Statuses: `too_large` over 64 KiB, `bad_fleet`, and those of `seabattle_fleet_place`.
seabattle_status seabattle_notation_parse_fleet(const seabattle_notation *notation,
                                                const char *text,
                                                size_t length,
                                                seabattle_fleet *fleet,
                                                seabattle_error *error);

/// Writes a refusal's line and English message, with the notation's names and cells.
/// Statuses: that of any bad value in a field, `buffer_too_small`.
seabattle_status seabattle_notation_format_error(const seabattle_notation *notation,
                                                 const seabattle_error *refusal,
                                                 char *buffer,
                                                 size_t capacity,
                                                 size_t *length,
                                                 seabattle_error *error);

/// Writes a shot, as `P1 B7 sunk submarine`.
/// Statuses: `off_grid`, `unknown_ship`, `buffer_too_small`.
seabattle_status seabattle_notation_format_shot(const seabattle_notation *notation,
                                                seabattle_shot shot,
                                                char *buffer,
                                                size_t capacity,
                                                size_t *length,
                                                seabattle_error *error);

/// Writes a cell, as `B7`.
/// Statuses: `off_grid`, `buffer_too_small`.
seabattle_status seabattle_notation_format_cell(const seabattle_notation *notation,
                                                seabattle_coord cell,
                                                char *buffer,
                                                size_t capacity,
                                                size_t *length,
                                                seabattle_error *error);

/// Writes a ship's name.
/// Statuses: `unknown_ship`, `buffer_too_small`.
seabattle_status seabattle_notation_format_ship(const seabattle_notation *notation,
                                                seabattle_ship ship,
                                                char *buffer,
                                                size_t capacity,
                                                size_t *length,
                                                seabattle_error *error);

/// Writes an answer, as `sunk submarine`.
/// Statuses: `unknown_ship`, `buffer_too_small`.
seabattle_status seabattle_notation_format_outcome(const seabattle_notation *notation,
                                                   seabattle_outcome outcome,
                                                   char *buffer,
                                                   size_t capacity,
                                                   size_t *length,
                                                   seabattle_error *error);

/// Writes a placement, as `B7-D7`.
/// Statuses: `off_grid`, `buffer_too_small`.
seabattle_status seabattle_notation_format_placement(const seabattle_notation *notation,
                                                     seabattle_placement placement,
                                                     char *buffer,
                                                     size_t capacity,
                                                     size_t *length,
                                                     seabattle_error *error);

/// As `seabattle_fleet_to_text`, with the notation's labels and initials.
/// Statuses: `rules_mismatch` for another grid or list of ships, `buffer_too_small`.
seabattle_status seabattle_notation_format_fleet(const seabattle_notation *notation,
                                                 const seabattle_fleet *fleet,
                                                 char *buffer,
                                                 size_t capacity,
                                                 size_t *length,
                                                 seabattle_error *error);

/// As `seabattle_fleet_svg`, with the notation's labels and initials.
/// Statuses: `rules_mismatch` for another grid or list of ships, `buffer_too_small`.
seabattle_status seabattle_notation_svg_fleet(const seabattle_notation *notation,
                                              const seabattle_fleet *fleet,
                                              char *buffer,
                                              size_t capacity,
                                              size_t *length,
                                              seabattle_error *error);

/// As `seabattle_ocean_grid_to_text`, with the notation's labels and initials.
/// Statuses: `rules_mismatch` for another grid or list of ships, `buffer_too_small`.
seabattle_status seabattle_notation_format_ocean_grid(const seabattle_notation *notation,
                                                      const seabattle_ocean_grid *ocean,
                                                      char *buffer,
                                                      size_t capacity,
                                                      size_t *length,
                                                      seabattle_error *error);

/// As `seabattle_ocean_grid_svg`, with the notation's labels and initials.
/// Statuses: `rules_mismatch` for another grid or list of ships, `buffer_too_small`.
seabattle_status seabattle_notation_svg_ocean_grid(const seabattle_notation *notation,
                                                   const seabattle_ocean_grid *ocean,
                                                   char *buffer,
                                                   size_t capacity,
                                                   size_t *length,
                                                   seabattle_error *error);

/// As `seabattle_target_grid_to_text`, with the notation's labels and initials.
/// Statuses: `rules_mismatch` for another grid or list of ships, `buffer_too_small`.
seabattle_status seabattle_notation_format_target_grid(const seabattle_notation *notation,
                                                       const seabattle_target_grid *target,
                                                       char *buffer,
                                                       size_t capacity,
                                                       size_t *length,
                                                       seabattle_error *error);

/// As `seabattle_target_grid_svg`, with the notation's labels and initials.
/// Statuses: `rules_mismatch` for another grid or list of ships, `buffer_too_small`.
seabattle_status seabattle_notation_svg_target_grid(const seabattle_notation *notation,
                                                    const seabattle_target_grid *target,
                                                    char *buffer,
                                                    size_t capacity,
                                                    size_t *length,
                                                    seabattle_error *error);

/// As `seabattle_transcript_to_text`, with the notation's labels and initials.
/// Statuses: `rules_mismatch` for another grid or list of ships, `buffer_too_small`.
seabattle_status seabattle_notation_format_transcript(const seabattle_notation *notation,
                                                      const seabattle_transcript *transcript,
                                                      char *buffer,
                                                      size_t capacity,
                                                      size_t *length,
                                                      seabattle_error *error);

/// As `seabattle_transcript_svg`, with the notation's labels and initials.
/// Statuses: `rules_mismatch` for another grid or list of ships, `buffer_too_small`.
seabattle_status seabattle_notation_svg_transcript(const seabattle_notation *notation,
                                                   const seabattle_transcript *transcript,
                                                   char *buffer,
                                                   size_t capacity,
                                                   size_t *length,
                                                   seabattle_error *error);

/// As `seabattle_view_to_text`, with the notation's labels and initials.
/// Statuses: `rules_mismatch` for another grid or list of ships, `buffer_too_small`.
seabattle_status seabattle_notation_format_view(const seabattle_notation *notation,
                                                const seabattle_view *view,
                                                char *buffer,
                                                size_t capacity,
                                                size_t *length,
                                                seabattle_error *error);

/// As `seabattle_view_svg`, with the notation's labels and initials.
/// Statuses: `rules_mismatch` for another grid or list of ships, `buffer_too_small`.
seabattle_status seabattle_notation_svg_view(const seabattle_notation *notation,
                                             const seabattle_view *view,
                                             char *buffer,
                                             size_t capacity,
                                             size_t *length,
                                             seabattle_error *error);

/// As `seabattle_game_to_text`, with the notation's labels and initials.
/// Statuses: `rules_mismatch` for another grid or list of ships, `buffer_too_small`.
seabattle_status seabattle_notation_format_game(const seabattle_notation *notation,
                                                const seabattle_game *game,
                                                char *buffer,
                                                size_t capacity,
                                                size_t *length,
                                                seabattle_error *error);

/// As `seabattle_game_svg`, with the notation's labels and initials.
/// Statuses: `rules_mismatch` for another grid or list of ships, `buffer_too_small`.
seabattle_status seabattle_notation_svg_game(const seabattle_notation *notation,
                                             const seabattle_game *game,
                                             char *buffer,
                                             size_t capacity,
                                             size_t *length,
                                             seabattle_error *error);

/// Are the two the same value? Their bytes may differ even so.
seabattle_status seabattle_notation_equal(const seabattle_notation *notation,
                                          const seabattle_notation *other,
                                          seabattle_bool *equal,
                                          seabattle_error *error);

/// Its rules.
seabattle_status seabattle_notation_rules(const seabattle_notation *notation,
                                          seabattle_rules *rules,
                                          seabattle_error *error);

#ifdef SEABATTLE_HAS_ALLOCATOR

/// As `seabattle_notation_init`, on the heap. The caller frees it with `seabattle_notation_free`.
/// Needs an allocator. Statuses: `bad_rules`, `out_of_memory`.
seabattle_status seabattle_notation_new(const seabattle_rules *rules,
                                        seabattle_notation **notation,
                                        seabattle_error *error);

/// As `seabattle_odds_to_text`, with the notation's labels and initials.
/// Statuses: `rules_mismatch` for another grid or list of ships, `buffer_too_small`.
seabattle_status seabattle_notation_format_odds(const seabattle_notation *notation,
                                                const seabattle_odds *odds,
                                                char *buffer,
                                                size_t capacity,
                                                size_t *length,
                                                seabattle_error *error);

/// As `seabattle_odds_svg`, with the notation's labels and initials.
/// Statuses: `rules_mismatch` for another grid or list of ships, `buffer_too_small`.
seabattle_status seabattle_notation_svg_odds(const seabattle_notation *notation,
                                             const seabattle_odds *odds,
                                             char *buffer,
                                             size_t capacity,
                                             size_t *length,
                                             seabattle_error *error);

/// Copies it to the heap. The caller frees the copy with `seabattle_notation_free`.
/// Needs an allocator. Statuses: `out_of_memory`.
seabattle_status seabattle_notation_clone(const seabattle_notation *notation,
                                          seabattle_notation **copy,
                                          seabattle_error *error);

/// Frees one that this library put on the heap, and no other. NULL is ignored.
/// Needs an allocator.
void seabattle_notation_free(seabattle_notation *notation);

#endif

/* ==============================================================================================
 * Bots and odds
 * ============================================================================================== */

/// Writes `random`, `easy`, `medium` or `hard`.
/// Statuses: `invalid_argument`, `buffer_too_small`.
seabattle_status seabattle_level_to_text(seabattle_level level,
                                         char *buffer,
                                         size_t capacity,
                                         size_t *length,
                                         seabattle_error *error);

/// Reads `random`, `easy`, `medium` or `hard`, in any letter case.
/// Statuses: `invalid_argument`.
seabattle_status seabattle_level_parse(const char *text,
                                       size_t length,
                                       seabattle_level *level,
                                       seabattle_error *error);

/// Sets up a bot in the caller's storage. If it places its own fleet, the seed must be secret.
/// Statuses: `invalid_argument` for `SEABATTLE_LEVEL_HARD` on bare metal.
seabattle_status seabattle_bot_init(seabattle_level level,
                                    uint64_t seed,
                                    seabattle_bot *bot,
                                    seabattle_error *error);

/// Its level.
seabattle_status seabattle_bot_level(const seabattle_bot *bot,
                                     seabattle_level *level,
                                     seabattle_error *error);

/// Its seed.
seabattle_status seabattle_bot_seed(const seabattle_bot *bot,
                                    uint64_t *seed,
                                    seabattle_error *error);

/// The next shot. It is legal, also after false answers.
/// Statuses: `game_over`.
seabattle_status seabattle_bot_choose(const seabattle_bot *bot,
                                      const seabattle_target_grid *target,
                                      seabattle_coord *cell,
                                      seabattle_error *error);

/// `count` distinct cells, for a salvo that is called before any answer is heard.
/// Statuses: `invalid_argument` if `count` is negative, `game_over`, `wrong_shot_count`.
seabattle_status seabattle_bot_choose_salvo(const seabattle_bot *bot,
                                            const seabattle_target_grid *target,
                                            int32_t count,
                                            seabattle_bitboard *cells,
                                            seabattle_error *error);

/// How much it likes each cell as its next shot: 1 for its best cells, down to 0. A cell that cannot be
/// shot has 0. Only `hard` gives values in between.
seabattle_status seabattle_bot_scores(const seabattle_bot *bot,
                                      const seabattle_target_grid *target,
                                      seabattle_scores *scores,
                                      seabattle_error *error);

/// Sets up the bot's own complete fleet.
/// Statuses: `bad_rules`.
seabattle_status seabattle_bot_fleet(const seabattle_bot *bot,
                                     const seabattle_rules *rules,
                                     seabattle_fleet *fleet,
                                     seabattle_error *error);

#ifdef SEABATTLE_HAS_ALLOCATOR

/// Counts the fleets that agree with every answer on `target`, and for each cell how many of them
/// have a ship there. The counts are exact. Rules of up to five ships are never too complex.
/// Needs an allocator, as do all calls on odds. Statuses: `too_complex`.
seabattle_status seabattle_analyze(const seabattle_target_grid *target,
                                   seabattle_odds *odds,
                                   seabattle_error *error);

/// As `seabattle_analyze`, but each cell's count is of the fleets that have `ship` there.
/// Needs an allocator. Statuses: `unknown_ship`, `too_complex`.
seabattle_status seabattle_analyze_ship(const seabattle_target_grid *target,
                                        seabattle_ship ship,
                                        seabattle_odds *odds,
                                        seabattle_error *error);

/// Draws a fleet, uniform over those that agree with every answer on `target`. If none does,
/// `found` is 0 and `fleet` is left as it was.
/// Needs an allocator. Statuses: `too_complex`.
seabattle_status seabattle_sample_fleet(const seabattle_target_grid *target,
                                        uint64_t seed,
                                        seabattle_fleet *fleet,
                                        seabattle_bool *found,
                                        seabattle_error *error);

/// Draws `count` such fleets, each independent of the others, or none if no fleet agrees. They share
/// one count, so this is far quicker than drawing them one by one.
/// Needs an allocator. Statuses: `invalid_argument` beyond `SEABATTLE_MAX_SAMPLES`, `too_complex`,
/// `buffer_too_small`.
seabattle_status seabattle_sample_fleets(const seabattle_target_grid *target,
                                         int32_t count,
                                         uint64_t seed,
                                         seabattle_fleet *fleets,
                                         size_t capacity,
                                         size_t *length,
                                         seabattle_error *error);

/// How many fleets agree with the answers. It is 0 only after a false answer.
seabattle_status seabattle_odds_fleets(const seabattle_odds *odds,
                                       uint64_t *count,
                                       seabattle_error *error);

/// How many of those fleets have a ship on `cell`, or the one ship that was asked about.
/// Statuses: `off_grid`.
seabattle_status seabattle_odds_cell_count(const seabattle_odds *odds,
                                           seabattle_coord cell,
                                           uint64_t *count,
                                           seabattle_error *error);

/// The share of those fleets that have a ship on `cell`, from 0 to 1; 0 when no fleet fits.
/// Statuses: `off_grid`.
seabattle_status seabattle_odds_probability(const seabattle_odds *odds,
                                            seabattle_coord cell,
                                            double *probability,
                                            seabattle_error *error);

/// Are the two the same value? Their bytes may differ even so.
seabattle_status seabattle_odds_equal(const seabattle_odds *odds,
                                      const seabattle_odds *other,
                                      seabattle_bool *equal,
                                      seabattle_error *error);

/// Its rules.
seabattle_status seabattle_odds_rules(const seabattle_odds *odds,
                                      seabattle_rules *rules,
                                      seabattle_error *error);

/// Draws the heat map in ASCII.
/// Statuses: `buffer_too_small`.
seabattle_status seabattle_odds_to_text(const seabattle_odds *odds,
                                        char *buffer,
                                        size_t capacity,
                                        size_t *length,
                                        seabattle_error *error);

/// Draws the heat map as SVG.
/// Statuses: `buffer_too_small`.
seabattle_status seabattle_odds_svg(const seabattle_odds *odds,
                                    char *buffer,
                                    size_t capacity,
                                    size_t *length,
                                    seabattle_error *error);

/// Copies it to the heap. The caller frees the copy with `seabattle_odds_free`.
/// Needs an allocator. Statuses: `out_of_memory`.
seabattle_status seabattle_odds_clone(const seabattle_odds *odds,
                                      seabattle_odds **copy,
                                      seabattle_error *error);

/// Frees one that this library put on the heap, and no other. NULL is ignored.
/// Needs an allocator.
void seabattle_odds_free(seabattle_odds *odds);

/// As `seabattle_bot_init`, on the heap. The caller frees it with `seabattle_bot_free`.
/// Needs an allocator. Statuses: `out_of_memory`.
seabattle_status seabattle_bot_new(seabattle_level level,
                                   uint64_t seed,
                                   seabattle_bot **bot,
                                   seabattle_error *error);

/// Copies it to the heap. The caller frees the copy with `seabattle_bot_free`.
/// Needs an allocator. Statuses: `out_of_memory`.
seabattle_status seabattle_bot_clone(const seabattle_bot *bot,
                                     seabattle_bot **copy,
                                     seabattle_error *error);

/// Frees one that this library put on the heap, and no other. NULL is ignored.
/// Needs an allocator.
void seabattle_bot_free(seabattle_bot *bot);

/// Sets up habits of which nothing is known yet.
/// Needs an allocator, as do all calls on habits. Statuses: `bad_rules`.
seabattle_status seabattle_habits_init(const seabattle_rules *rules,
                                       seabattle_habits *habits,
                                       seabattle_error *error);

/// Sets up habits that start from what people tend to do.
/// Statuses: `bad_rules`.
seabattle_status seabattle_habits_people(const seabattle_rules *rules,
                                         seabattle_habits *habits,
                                         seabattle_error *error);

/// Learns from a game, given the bot's own view of it. `enemy_fleet` is NULL if it was not shown.
/// Statuses: `rules_mismatch`, `fleet_incomplete`, `wrong_answer`.
seabattle_status seabattle_habits_note(seabattle_habits *habits,
                                       const seabattle_view *view,
                                       seabattle_fleet_or_null enemy_fleet,
                                       seabattle_error *error);

/// How many games it remembers: the latest that were noted, up to 200.
seabattle_status seabattle_habits_games(const seabattle_habits *habits,
                                        int32_t *count,
                                        seabattle_error *error);

/// As `seabattle_bot_choose`, against an opponent with these habits. Only `hard` uses them.
/// Needs an allocator. Statuses: `rules_mismatch`, `game_over`.
seabattle_status seabattle_bot_choose_with(const seabattle_bot *bot,
                                           const seabattle_target_grid *target,
                                           const seabattle_habits *habits,
                                           seabattle_coord *cell,
                                           seabattle_error *error);

/// As `seabattle_bot_choose_salvo`, against an opponent with these habits.
/// Needs an allocator. Statuses: `rules_mismatch`, and as that call.
seabattle_status seabattle_bot_choose_salvo_with(const seabattle_bot *bot,
                                                 const seabattle_target_grid *target,
                                                 int32_t count,
                                                 const seabattle_habits *habits,
                                                 seabattle_bitboard *cells,
                                                 seabattle_error *error);

/// As `seabattle_bot_scores`, against an opponent with these habits.
/// Needs an allocator. Statuses: `rules_mismatch`.
seabattle_status seabattle_bot_scores_with(const seabattle_bot *bot,
                                           const seabattle_target_grid *target,
                                           const seabattle_habits *habits,
                                           seabattle_scores *scores,
                                           seabattle_error *error);

/// As `seabattle_bot_fleet`, against an opponent with these habits.
/// Needs an allocator. Statuses: `bad_rules`, `rules_mismatch`.
seabattle_status seabattle_bot_fleet_with(const seabattle_bot *bot,
                                          const seabattle_rules *rules,
                                          const seabattle_habits *habits,
                                          seabattle_fleet *fleet,
                                          seabattle_error *error);

/// Are the two the same value? Their bytes may differ even so.
seabattle_status seabattle_habits_equal(const seabattle_habits *habits,
                                        const seabattle_habits *other,
                                        seabattle_bool *equal,
                                        seabattle_error *error);

/// Its rules.
seabattle_status seabattle_habits_rules(const seabattle_habits *habits,
                                        seabattle_rules *rules,
                                        seabattle_error *error);

/// Saves it as JSON. It holds the bot's past fleets.
/// Needs an allocator. Statuses: `buffer_too_small`.
seabattle_status seabattle_habits_to_json(const seabattle_habits *habits,
                                          char *buffer,
                                          size_t capacity,
                                          size_t *length,
                                          seabattle_error *error);

/// Loads one from JSON.
/// Needs an allocator. Statuses: those of loading.
seabattle_status seabattle_habits_from_json(const char *text,
                                            size_t length,
                                            seabattle_habits *habits,
                                            seabattle_error *error);

/// Saves it as at most `SEABATTLE_HABITS_MAX_BYTES` packed bytes. It holds the bot's past fleets.
/// Statuses: `buffer_too_small`.
seabattle_status seabattle_habits_to_bytes(const seabattle_habits *habits,
                                           uint8_t *buffer,
                                           size_t capacity,
                                           size_t *length,
                                           seabattle_error *error);

/// Loads one from packed bytes.
/// Statuses: those of loading.
seabattle_status seabattle_habits_from_bytes(const uint8_t *bytes,
                                             size_t length,
                                             seabattle_habits *habits,
                                             seabattle_error *error);

/// Copies it to the heap. The caller frees the copy with `seabattle_habits_free`.
/// Needs an allocator. Statuses: `out_of_memory`.
seabattle_status seabattle_habits_clone(const seabattle_habits *habits,
                                        seabattle_habits **copy,
                                        seabattle_error *error);

/// Frees one that this library put on the heap, and no other. NULL is ignored.
/// Needs an allocator.
void seabattle_habits_free(seabattle_habits *habits);

/// Writes the number of fleets and each cell's count as JSON. It does not load.
/// Needs an allocator. Statuses: `buffer_too_small`.
seabattle_status seabattle_odds_to_json(const seabattle_odds *odds,
                                        char *buffer,
                                        size_t capacity,
                                        size_t *length,
                                        seabattle_error *error);

#endif

/* ==============================================================================================
 * Cells, sets of cells, and other small values
 * ============================================================================================== */

/// Only checks that a number from outside is a player.
seabattle_status seabattle_player_check(seabattle_player player, seabattle_error *error);

/// Only checks that a number from outside is a ship, from 0 to 9.
/// Statuses: `unknown_ship`.
seabattle_status seabattle_ship_check(seabattle_ship ship, seabattle_error *error);

/// Writes `P1` or `P2`.
/// Statuses: `invalid_argument`, `buffer_too_small`.
seabattle_status seabattle_player_to_text(seabattle_player player,
                                          char *buffer,
                                          size_t capacity,
                                          size_t *length,
                                          seabattle_error *error);

/// Reads `P1` or `P2`, in any letter case.
/// Statuses: `invalid_argument`.
seabattle_status seabattle_player_parse(const char *text,
                                        size_t length,
                                        seabattle_player *player,
                                        seabattle_error *error);

/// Writes `across` or `down`.
/// Statuses: `invalid_argument`, `buffer_too_small`.
seabattle_status seabattle_direction_to_text(seabattle_direction direction,
                                             char *buffer,
                                             size_t capacity,
                                             size_t *length,
                                             seabattle_error *error);

/// Reads `across` or `down`, in any letter case.
/// Statuses: `invalid_argument`.
seabattle_status seabattle_direction_parse(const char *text,
                                           size_t length,
                                           seabattle_direction *direction,
                                           seabattle_error *error);

/// Writes `fleet-sunk`, `resignation` or `draw`.
/// Statuses: `invalid_argument`, `buffer_too_small`.
seabattle_status seabattle_ending_to_text(seabattle_ending ending,
                                          char *buffer,
                                          size_t capacity,
                                          size_t *length,
                                          seabattle_error *error);

/// Reads `fleet-sunk`, `resignation` or `draw`, in any letter case.
/// Statuses: `invalid_argument`.
seabattle_status seabattle_ending_parse(const char *text,
                                        size_t length,
                                        seabattle_ending *ending,
                                        seabattle_error *error);

/// Writes `miss`, `hit` or `sunk`. `seabattle_rules_ship_name` gives the name of the ship.
/// Statuses: `unknown_ship`, `buffer_too_small`.
seabattle_status seabattle_outcome_to_text(seabattle_outcome outcome,
                                           char *buffer,
                                           size_t capacity,
                                           size_t *length,
                                           seabattle_error *error);

/// Reads `miss`, `hit` or `sunk`, in any letter case, as an answer that names no ship.
seabattle_status seabattle_outcome_parse(const char *text,
                                         size_t length,
                                         seabattle_outcome *outcome,
                                         seabattle_error *error);

/// The cell at `row` and `column`, both from 0.
/// Statuses: `off_grid`.
seabattle_status seabattle_coord_at(int32_t row,
                                    int32_t column,
                                    seabattle_coord *cell,
                                    seabattle_error *error);

/// Reads `D4`, `d4`, `D-4`, `D 4` or `4D`, with any white space around it.
/// Statuses: `bad_coordinate`, `off_grid`.
seabattle_status seabattle_coord_parse(const char *text,
                                       size_t length,
                                       seabattle_coord *cell,
                                       seabattle_error *error);

/// Writes a cell as `D4`. Room for 4 characters is enough.
/// Statuses: `off_grid`, `buffer_too_small`.
seabattle_status seabattle_coord_to_text(seabattle_coord cell,
                                         char *buffer,
                                         size_t capacity,
                                         size_t *length,
                                         seabattle_error *error);

/// The cells of a placement.
/// Statuses: `off_grid`.
seabattle_status seabattle_placement_cells(seabattle_placement placement,
                                           seabattle_bitboard *cells,
                                           seabattle_error *error);

/// The number of cells in a set.
/// Statuses: `off_grid`.
seabattle_status seabattle_bitboard_len(seabattle_bitboard cells,
                                        int32_t *count,
                                        seabattle_error *error);

/// Is `cell` in the set?
/// Statuses: `off_grid`.
seabattle_status seabattle_bitboard_contains(seabattle_bitboard cells,
                                             seabattle_coord cell,
                                             seabattle_bool *contains,
                                             seabattle_error *error);

/// The cell with the lowest index, or `SEABATTLE_NO_CELL`.
/// Statuses: `off_grid`.
seabattle_status seabattle_bitboard_first(seabattle_bitboard cells,
                                          seabattle_coord *cell,
                                          seabattle_error *error);

/// Lists the cells from A1 to J10: at most `SEABATTLE_MAX_CELLS`.
/// Statuses: `off_grid`, `buffer_too_small`.
seabattle_status seabattle_bitboard_cells(seabattle_bitboard cells,
                                          seabattle_coord *buffer,
                                          size_t capacity,
                                          size_t *length,
                                          seabattle_error *error);

/// The set with `cell` added.
/// Statuses: `off_grid`.
seabattle_status seabattle_bitboard_insert(seabattle_bitboard cells,
                                           seabattle_coord cell,
                                           seabattle_bitboard *result,
                                           seabattle_error *error);

/// The set with `cell` taken out.
/// Statuses: `off_grid`.
seabattle_status seabattle_bitboard_remove(seabattle_bitboard cells,
                                           seabattle_coord cell,
                                           seabattle_bitboard *result,
                                           seabattle_error *error);

/// The cells moved down by `rows` and right by `columns`; negative steps go up and left. Cells
/// that leave the 10 x 10 grid are dropped.
/// Statuses: `off_grid`.
seabattle_status seabattle_bitboard_shifted(seabattle_bitboard cells,
                                            int32_t rows,
                                            int32_t columns,
                                            seabattle_bitboard *result,
                                            seabattle_error *error);

/// Draws the full grid, with `#` in each cell of the set.
/// Statuses: `off_grid`, `buffer_too_small`.
seabattle_status seabattle_bitboard_to_text(seabattle_bitboard cells,
                                            char *buffer,
                                            size_t capacity,
                                            size_t *length,
                                            seabattle_error *error);

#ifdef SEABATTLE_HAS_ALLOCATOR

/// Writes it as JSON, in the form that it has inside a save.
/// Needs an allocator. Statuses: that of any bad value in it, `buffer_too_small`.
seabattle_status seabattle_coord_to_json(seabattle_coord cell,
                                         char *buffer,
                                         size_t capacity,
                                         size_t *length,
                                         seabattle_error *error);

/// Loads one from JSON.
/// Needs an allocator. Statuses: `too_large`, `bad_record`, and that of any bad value in it.
seabattle_status seabattle_coord_from_json(const char *text,
                                           size_t length,
                                           seabattle_coord *cell,
                                           seabattle_error *error);

/// Writes it as JSON, in the form that it has inside a save.
/// Needs an allocator. Statuses: that of any bad value in it, `buffer_too_small`.
seabattle_status seabattle_bitboard_to_json(seabattle_bitboard cells,
                                            char *buffer,
                                            size_t capacity,
                                            size_t *length,
                                            seabattle_error *error);

/// Loads one from JSON.
/// Needs an allocator. Statuses: `too_large`, `bad_record`, and that of any bad value in it.
seabattle_status seabattle_bitboard_from_json(const char *text,
                                              size_t length,
                                              seabattle_bitboard *cells,
                                              seabattle_error *error);

/// Writes it as JSON, in the form that it has inside a save.
/// Needs an allocator. Statuses: that of any bad value in it, `buffer_too_small`.
seabattle_status seabattle_placement_to_json(seabattle_placement placement,
                                             char *buffer,
                                             size_t capacity,
                                             size_t *length,
                                             seabattle_error *error);

/// Loads one from JSON.
/// Needs an allocator. Statuses: `too_large`, `bad_record`, and that of any bad value in it.
seabattle_status seabattle_placement_from_json(const char *text,
                                               size_t length,
                                               seabattle_placement *placement,
                                               seabattle_error *error);

/// Writes it as JSON, in the form that it has inside a save.
/// Needs an allocator. Statuses: that of any bad value in it, `buffer_too_small`.
seabattle_status seabattle_outcome_to_json(seabattle_outcome outcome,
                                           char *buffer,
                                           size_t capacity,
                                           size_t *length,
                                           seabattle_error *error);

/// Loads one from JSON.
/// Needs an allocator. Statuses: `too_large`, `bad_record`, and that of any bad value in it.
seabattle_status seabattle_outcome_from_json(const char *text,
                                             size_t length,
                                             seabattle_outcome *outcome,
                                             seabattle_error *error);

/// Writes it as JSON, in the form that it has inside a save.
/// Needs an allocator. Statuses: that of any bad value in it, `buffer_too_small`.
seabattle_status seabattle_shot_to_json(seabattle_shot shot,
                                        char *buffer,
                                        size_t capacity,
                                        size_t *length,
                                        seabattle_error *error);

/// Loads one from JSON.
/// Needs an allocator. Statuses: `too_large`, `bad_record`, and that of any bad value in it.
seabattle_status seabattle_shot_from_json(const char *text,
                                          size_t length,
                                          seabattle_shot *shot,
                                          seabattle_error *error);

#endif

/* ==============================================================================================
 * Errors, and the version
 * ============================================================================================== */

/// The version of the library that is linked, such as "0.1.0". The text is static.
const char *seabattle_version(void);

/// Writes which cause a `bad_rules` or a `bad_fleet` has, as a stable word such as `grid`. For any
/// other refusal the text is empty.
/// Statuses: that of any bad value in a field, `buffer_too_small`.
seabattle_status seabattle_error_reason(const seabattle_error *refusal,
                                        char *buffer,
                                        size_t capacity,
                                        size_t *length,
                                        seabattle_error *error);

#ifdef SEABATTLE_HAS_ALLOCATOR

/// Writes the code, the message and the data of a refusal as a JSON object, to send to a player.
/// Needs an allocator. Statuses: that of any bad value in a field, `buffer_too_small`.
seabattle_status seabattle_error_to_json(const seabattle_error *refusal,
                                         char *buffer,
                                         size_t capacity,
                                         size_t *length,
                                         seabattle_error *error);

#endif

#ifdef __cplusplus
}  // extern "C"
#endif  // __cplusplus

#endif /* SEABATTLE_H */
