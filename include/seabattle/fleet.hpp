// Placing ships.

#ifndef SEABATTLE_FLEET_HPP
#define SEABATTLE_FLEET_HPP

#include "rules.hpp"

namespace seabattle {

/// What `Fleet::place_from` would do.
class Preview : public detail::Wrapper<seabattle_preview> {
public:
    using Wrapper::Wrapper;

    /// The ship's cells, as far as they are on the grid.
    Bitboard cells() const { return detail::from<Bitboard>(native_.cells); }
    /// Why the placement would be refused, if it would.
    std::optional<Error> error() const {
        const bool legal = native_.error.status == SEABATTLE_OK;
        return legal ? std::nullopt : std::optional<Error>(detail::from<Error>(native_.error));
    }
    std::string to_json() const { return detail::text(seabattle_preview_to_json, *this); }
};

/// One player's ships, legally placed, though perhaps not all yet.
class Fleet : public detail::Wrapper<seabattle_fleet> {
public:
    using Wrapper::Wrapper;
    /// A fleet with no ship placed.
    explicit Fleet(const Rules &rules = Rules())
        : Fleet(detail::get<Fleet>(seabattle_fleet_init, rules)) {}
    /// A complete, uniform fleet. A seed gives its fleet away: each player needs their own, secret
    /// one.
    static Fleet random(const Rules &rules, std::uint64_t seed) {
        return detail::get<Fleet>(seabattle_fleet_random, rules, seed);
    }
    /// Reads a list of ships or a picture: `Notation::parse_fleet` in the default words.
    static Result<Fleet> parse(std::string_view text, const Rules &rules = Rules()) {
        return detail::call<Fleet>(seabattle_fleet_parse, text.data(), text.size(), rules);
    }

    /// Places or moves `ship` to lie between two ends, given in either order.
    Result<void> place(Ship ship, Coord from, Coord to) {
        return detail::call(seabattle_fleet_place, &native_, ship, from, to);
    }
    /// Places or moves `ship` to run right or down from `start`.
    Result<void> place_from(Ship ship, Coord start, Direction direction) {
        return detail::call(seabattle_fleet_place_from, &native_, ship, start, direction);
    }
    Result<void> lift(Ship ship) { return detail::call(seabattle_fleet_lift, &native_, ship); }
    /// Places the missing ships at random. The seed must be secret.
    Result<void> fill(std::uint64_t seed) {
        return detail::call(seabattle_fleet_fill, &native_, seed);
    }

    Bitboard cells() const { return detail::get<Bitboard>(seabattle_fleet_cells, *this); }
    Bitboard cells_of(Ship ship) const {
        return detail::get<Bitboard>(seabattle_fleet_cells_of, *this, ship);
    }
    std::optional<Placement> placement(Ship ship) const {
        return detail::maybe<Placement>(seabattle_fleet_placement, *this, ship);
    }
    /// Each placed ship and where it lies, in the fleet's order.
    std::vector<std::pair<Ship, Placement>> placements() const {
        std::vector<std::pair<Ship, Placement>> placed;
        for (const Ship ship : rules().ships()) {
            if (const std::optional<Placement> where = placement(ship)) {
                placed.emplace_back(ship, *where);
            }
        }
        return placed;
    }
    std::vector<Ship> unplaced() const {
        return detail::list<Ship, SEABATTLE_MAX_SHIPS>(seabattle_fleet_unplaced, *this);
    }
    std::optional<Ship> ship_at(Coord cell) const {
        return detail::maybe<Ship>(seabattle_fleet_ship_at, *this, cell);
    }
    bool is_complete() const { return detail::get<bool>(seabattle_fleet_is_complete, *this); }
    /// Each start that `place_from` accepts with this direction.
    Bitboard legal_starts(Ship ship, Direction direction) const {
        return detail::get<Bitboard>(seabattle_fleet_legal_starts, *this, ship, direction);
    }
    /// Shows a placement without making it.
    Preview preview(Ship ship, Coord start, Direction direction) const {
        const auto shown =
            detail::call<Preview>(seabattle_fleet_preview, *this, ship, start, direction);
        return shown ? *shown : detail::from<Preview>({{}, shown.error().native()});
    }
    Rules rules() const { return detail::get<Rules>(seabattle_fleet_rules, *this); }
    /// The ships.
    std::string to_text() const { return detail::text(seabattle_fleet_to_text, *this); }
    std::string svg() const { return detail::text(seabattle_fleet_svg, *this); }

    /// The saves are their owner's secret.
    std::string to_json() const { return detail::text(seabattle_fleet_to_json, *this); }
    std::vector<std::uint8_t> to_bytes() const {
        return detail::bytes(seabattle_fleet_to_bytes, *this);
    }
    static Result<Fleet> from_json(std::string_view json) {
        return detail::read<Fleet>(seabattle_fleet_from_json, json);
    }
    static Result<Fleet> from_bytes(Bytes bytes) {
        return detail::read<Fleet>(seabattle_fleet_from_bytes, bytes);
    }

    bool operator==(const Fleet &other) const {
        return detail::get<bool>(seabattle_fleet_equal, *this, other);
    }
    bool operator!=(const Fleet &other) const { return !(*this == other); }
};

} // namespace seabattle

#endif
