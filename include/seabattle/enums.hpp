// The scoped enums.

#ifndef SEABATTLE_ENUMS_HPP
#define SEABATTLE_ENUMS_HPP

#include "bridge.hpp"

namespace seabattle {

/// One of the two players. `to_player` makes one from a number that may be wrong.
enum class Player : std::int32_t { P1 = SEABATTLE_P1, P2 = SEABATTLE_P2 };

/// The other player.
constexpr Player opponent(Player player) { return player == Player::P1 ? Player::P2 : Player::P1; }

/// A ship, by its place in the fleet's list. The names are those of the standard fleet;
/// `Rules::ships` gives the ships of any, and `Ship{7}` is ship 7.
enum class Ship : std::int32_t {
    Carrier = SEABATTLE_CARRIER,
    Battleship = SEABATTLE_BATTLESHIP,
    Destroyer = SEABATTLE_DESTROYER,
    Submarine = SEABATTLE_SUBMARINE,
    PatrolBoat = SEABATTLE_PATROL_BOAT,
};

/// The way that a ship runs from its top or left end.
enum class Direction : std::int32_t { Across = SEABATTLE_ACROSS, Down = SEABATTLE_DOWN };

/// How many shots a turn has.
enum class Shots : std::int32_t {
    One = SEABATTLE_SHOTS_ONE,
    Salvo = SEABATTLE_SHOTS_SALVO,
    UntilMiss = SEABATTLE_SHOTS_UNTIL_MISS,
    Two = SEABATTLE_SHOTS_TWO,
    Three = SEABATTLE_SHOTS_THREE,
    Four = SEABATTLE_SHOTS_FOUR,
    Five = SEABATTLE_SHOTS_FIVE,
    Six = SEABATTLE_SHOTS_SIX,
    Seven = SEABATTLE_SHOTS_SEVEN,
    Eight = SEABATTLE_SHOTS_EIGHT,
    Nine = SEABATTLE_SHOTS_NINE,
    Ten = SEABATTLE_SHOTS_TEN,
};

/// Whether the second player gets as many turns as the first.
enum class Turns : std::int32_t {
    Alternate = SEABATTLE_TURNS_ALTERNATE,
    Equal = SEABATTLE_TURNS_EQUAL,
};

/// When the defender names the ship.
enum class Reveal : std::int32_t {
    OnHit = SEABATTLE_REVEAL_ON_HIT,
    OnSink = SEABATTLE_REVEAL_ON_SINK,
    Never = SEABATTLE_REVEAL_NEVER,
};

/// Which way the letters of a grid run.
enum class Lettered : std::int32_t {
    Rows = SEABATTLE_LETTERED_ROWS,
    Columns = SEABATTLE_LETTERED_COLUMNS,
};

/// Whether ships may lie next to each other.
enum class Touching : std::int32_t {
    Allowed = SEABATTLE_TOUCHING_ALLOWED,
    Forbidden = SEABATTLE_TOUCHING_FORBIDDEN,
};

/// How a game ended.
enum class Ending : std::int32_t {
    FleetSunk = SEABATTLE_ENDING_FLEET_SUNK,
    Resignation = SEABATTLE_ENDING_RESIGNATION,
    Draw = SEABATTLE_ENDING_DRAW,
};

/// How two transcripts differ. seabattle.h says what a host does about each.
enum class DisputeKind : std::int32_t {
    Answer = SEABATTLE_DISPUTE_ANSWER,
    Cell = SEABATTLE_DISPUTE_CELL,
    PeerBehind = SEABATTLE_DISPUTE_PEER_BEHIND,
    WeAreBehind = SEABATTLE_DISPUTE_WE_ARE_BEHIND,
};

/// How well a bot plays, from weakest to strongest.
enum class Level : std::int32_t {
    Random = SEABATTLE_LEVEL_RANDOM,
    Easy = SEABATTLE_LEVEL_EASY,
    Medium = SEABATTLE_LEVEL_MEDIUM,
    Hard = SEABATTLE_LEVEL_HARD,
};

/// What is in a cell of a grid.
enum class CellKind : std::int32_t {
    Empty = SEABATTLE_CELL_EMPTY,
    RuledOut = SEABATTLE_CELL_RULED_OUT,
    Miss = SEABATTLE_CELL_MISS,
    Ship = SEABATTLE_CELL_SHIP,
    Hit = SEABATTLE_CELL_HIT,
    Sunk = SEABATTLE_CELL_SUNK,
};

/// The cause of a refusal. Later releases may add causes.
enum class ErrorKind : std::int32_t {
    InvalidArgument = SEABATTLE_INVALID_ARGUMENT,
    BufferTooSmall = SEABATTLE_BUFFER_TOO_SMALL,
    BadCoordinate = SEABATTLE_BAD_COORDINATE,
    OffGrid = SEABATTLE_OFF_GRID,
    UnknownShip = SEABATTLE_UNKNOWN_SHIP,
    BadRules = SEABATTLE_BAD_RULES,
    ShipsLocked = SEABATTLE_SHIPS_LOCKED,
    Diagonal = SEABATTLE_DIAGONAL,
    WrongLength = SEABATTLE_WRONG_LENGTH,
    Overlap = SEABATTLE_OVERLAP,
    Touching = SEABATTLE_TOUCHING,
    RulesMismatch = SEABATTLE_RULES_MISMATCH,
    NoRoom = SEABATTLE_NO_ROOM,
    FleetIncomplete = SEABATTLE_FLEET_INCOMPLETE,
    GameOver = SEABATTLE_GAME_OVER,
    NotYourTurn = SEABATTLE_NOT_YOUR_TURN,
    WrongShotCount = SEABATTLE_WRONG_SHOT_COUNT,
    AlreadyShot = SEABATTLE_ALREADY_SHOT,
    ImpossibleAnswer = SEABATTLE_IMPOSSIBLE_ANSWER,
    NothingToAnnul = SEABATTLE_NOTHING_TO_ANNUL,
    CommitmentMismatch = SEABATTLE_COMMITMENT_MISMATCH,
    WrongAnswer = SEABATTLE_WRONG_ANSWER,
    TooLarge = SEABATTLE_TOO_LARGE,
    UnsupportedVersion = SEABATTLE_UNSUPPORTED_VERSION,
    BadRecord = SEABATTLE_BAD_RECORD,
    TooComplex = SEABATTLE_TOO_COMPLEX,
    BadFleet = SEABATTLE_BAD_FLEET,
    OutOfMemory = SEABATTLE_OUT_OF_MEMORY,
    InternalError = SEABATTLE_INTERNAL_ERROR,
};

} // namespace seabattle

#endif
