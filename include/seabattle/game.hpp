// The referee.

#ifndef SEABATTLE_GAME_HPP
#define SEABATTLE_GAME_HPP

#include "view.hpp"

namespace seabattle {

/// A transcript and both fleets. Send each player their `view`, and spectators the `transcript`.
class Game : public detail::Wrapper<seabattle_game> {
public:
    using Wrapper::Wrapper;
    /// A game with no ship placed.
    explicit Game(const Rules &rules = Rules(), Player first = Player::P1)
        : Game(detail::get<Game>(seabattle_game_init, rules, first)) {}
    /// A copy of a game that C code set up. `native` is the way back.
    static Result<Game> from_native(const seabattle_game &game) {
        const auto is_set_up = detail::call<bool>(seabattle_game_is_over, &game);
        return is_set_up ? Result<Game>(detail::from<Game>(game)) : is_set_up.error();
    }

    Result<void> set_first(Player player) {
        return detail::call(seabattle_game_set_first, &native_, player);
    }
    /// Places or moves a ship to lie between two ends, given in either order.
    Result<void> place(Player player, Ship ship, Coord from, Coord to) {
        return detail::call(seabattle_game_place, &native_, player, ship, from, to);
    }
    /// Places or moves a ship to run right or down from `start`.
    Result<void> place_from(Player player, Ship ship, Coord start, Direction direction) {
        return detail::call(seabattle_game_place_from, &native_, player, ship, start, direction);
    }
    Result<void> lift(Player player, Ship ship) {
        return detail::call(seabattle_game_lift, &native_, player, ship);
    }
    /// Places the missing ships at random. The seed must be secret.
    Result<void> fill(Player player, std::uint64_t seed) {
        return detail::call(seabattle_game_fill, &native_, player, seed);
    }
    /// Replaces the whole fleet of `player` with one that may be partly placed.
    Result<void> place_fleet(Player player, const Fleet &fleet) {
        return detail::call(seabattle_game_place_fleet, &native_, player, fleet);
    }
    /// Fires one shot. The first of the game locks the fleets.
    Result<Outcome> fire(Player player, Coord cell) {
        return detail::call<Outcome>(seabattle_game_fire, &native_, player, cell);
    }
    /// Fires all `shots_left` at once: any range of cells. It checks them all before any lands.
    template <class Cells = std::initializer_list<Coord>>
    Result<std::vector<Outcome>> fire_salvo(Player player, const Cells &cells) {
        return detail::salvo(cells, seabattle_game_fire_salvo, &native_, player);
    }
    /// Fixes the fleets now, as the first shot would.
    Result<void> lock() { return detail::call(seabattle_game_lock, &native_); }
    /// Takes back the latest standing shot. Its answer was heard, so ask both players first.
    Result<Shot> annul() { return detail::call<Shot>(seabattle_game_annul, &native_); }
    Result<void> resign(Player loser) {
        return detail::call(seabattle_game_resign, &native_, loser);
    }

    Transcript transcript() const {
        return detail::get<Transcript>(seabattle_game_transcript, *this);
    }
    Bitboard legal_shots() const {
        return detail::get<Bitboard>(seabattle_game_legal_shots, *this);
    }
    /// All that `player` may know.
    View view(Player player) const { return detail::get<View>(seabattle_game_view, *this, player); }
    /// The shots that `player` fired, and the answers.
    TargetGrid target(Player player) const {
        return detail::get<TargetGrid>(seabattle_game_target, *this, player);
    }
    bool is_ready(Player player) const {
        return detail::get<bool>(seabattle_game_is_ready, *this, player);
    }
    /// The fleet of `player`, but only once the game is over.
    std::optional<Fleet> revealed_fleet(Player player) const {
        return detail::find<Fleet>(seabattle_game_revealed_fleet, *this, player)
            .value_or(std::nullopt);
    }
    Player first() const { return detail::get<Player>(seabattle_game_first, *this); }
    /// Who shoots next. Once the game is over it is the winner or, in a draw, who fired last.
    Player turn() const { return detail::get<Player>(seabattle_game_turn, *this); }
    int shots_left() const { return detail::get<int>(seabattle_game_shots_left, *this); }
    /// Has the game ended, with a winner or in a draw?
    bool is_over() const { return detail::get<bool>(seabattle_game_is_over, *this); }
    std::optional<Player> winner() const {
        return detail::maybe<Player>(seabattle_game_winner, *this);
    }
    std::optional<Ending> ending() const {
        return detail::maybe<Ending>(seabattle_game_ending, *this);
    }
    bool is_locked() const { return detail::get<bool>(seabattle_game_is_locked, *this); }
    /// The game as it stood after the game's first `count` shots.
    Result<Game> after(int count) const {
        return detail::call<Game>(seabattle_game_after, *this, count);
    }
    Rules rules() const { return detail::get<Rules>(seabattle_game_rules, *this); }
    /// The transcript, and no fleet.
    std::string to_text() const { return detail::text(seabattle_game_to_text, *this); }
    std::string svg() const { return detail::text(seabattle_game_svg, *this); }
    /// All that `player` has to draw, as JSON for a client that has no rules. It holds the enemy's
    /// fleet only with `reveal`, and only once the game is over.
    inline std::string scene(Player player, bool reveal = false) const;
    inline Result<std::string> scene(Player player, const Notation &notation,
                                     bool reveal = false) const;

    /// The saves hold both fleets.
    std::string to_json() const { return detail::text(seabattle_game_to_json, *this); }
    std::vector<std::uint8_t> to_bytes() const {
        return detail::bytes(seabattle_game_to_bytes, *this);
    }
    std::string to_record() const { return detail::text(seabattle_game_to_record, *this); }
    static Result<Game> from_record(std::string_view record) {
        return detail::read<Game>(seabattle_game_from_record, record);
    }
    static Result<Game> from_json(std::string_view json) {
        return detail::read<Game>(seabattle_game_from_json, json);
    }
    static Result<Game> from_bytes(Bytes bytes) {
        return detail::read<Game>(seabattle_game_from_bytes, bytes);
    }

    bool operator==(const Game &other) const {
        return detail::get<bool>(seabattle_game_equal, *this, other);
    }
    bool operator!=(const Game &other) const { return !(*this == other); }
};

inline Result<Game> View::to_game(const Fleet &enemy_fleet) const {
    return detail::call<Game>(seabattle_view_to_game, *this, enemy_fleet);
}

} // namespace seabattle

#endif
