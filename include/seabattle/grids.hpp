// The two grids that each player has.

#ifndef SEABATTLE_GRIDS_HPP
#define SEABATTLE_GRIDS_HPP

#include "fleet.hpp"

namespace seabattle {

/// What to draw in a cell of either grid.
class CellState : public detail::Wrapper<seabattle_cell_state> {
public:
    using Wrapper::Wrapper;

    CellKind kind() const { return detail::from<CellKind>(native_.kind); }
    /// The ship that is there, if that is known.
    std::optional<Ship> ship() const { return detail::from<std::optional<Ship>>(native_.ship); }

    // As templates, these yield to any that a program has written for itself.
    template <class = void>
    bool operator==(const CellState &other) const {
        return kind() == other.kind() && ship() == other.ship();
    }
    template <class = void>
    bool operator!=(const CellState &other) const {
        return kind() != other.kind() || ship() != other.ship();
    }
};

/// A shot on a target grid.
class Peg : public detail::Wrapper<seabattle_peg> {
public:
    using Wrapper::Wrapper;

    Coord cell() const { return detail::from<Coord>(native_.cell); }
    Outcome outcome() const { return detail::from<Outcome>(native_.outcome); }
};

/// A fleet and the shots at it: where an answer is decided. It is its owner's secret.
class OceanGrid : public detail::Wrapper<seabattle_ocean_grid> {
public:
    using Wrapper::Wrapper;
    explicit OceanGrid(const Fleet &fleet)
        : OceanGrid(detail::get<OceanGrid>(seabattle_ocean_grid_init, fleet)) {}

    /// Takes a shot, and says what the rules let the shooter hear.
    Result<Outcome> answer(Coord cell) {
        return detail::call<Outcome>(seabattle_ocean_grid_answer, &native_, cell);
    }

    Fleet fleet() const { return detail::get<Fleet>(seabattle_ocean_grid_fleet, *this); }
    Bitboard hits() const { return detail::get<Bitboard>(seabattle_ocean_grid_hits, *this); }
    Bitboard misses() const { return detail::get<Bitboard>(seabattle_ocean_grid_misses, *this); }
    std::optional<Coord> last_shot() const {
        return detail::maybe<Coord>(seabattle_ocean_grid_last_shot, *this);
    }
    int ships_afloat() const { return detail::get<int>(seabattle_ocean_grid_ships_afloat, *this); }
    int hits_on(Ship ship) const {
        return detail::get<int>(seabattle_ocean_grid_hits_on, *this, ship);
    }
    bool is_sunk(Ship ship) const {
        return detail::get<bool>(seabattle_ocean_grid_is_sunk, *this, ship);
    }
    /// What to draw in `cell`.
    CellState cell_state(Coord cell) const {
        return detail::get<CellState>(seabattle_ocean_grid_cell_state, *this, cell);
    }
    Rules rules() const { return detail::get<Rules>(seabattle_ocean_grid_rules, *this); }
    /// The ships and the pegs.
    std::string to_text() const { return detail::text(seabattle_ocean_grid_to_text, *this); }
    std::string svg() const { return detail::text(seabattle_ocean_grid_svg, *this); }

    /// The saves hold the fleet.
    std::string to_json() const { return detail::text(seabattle_ocean_grid_to_json, *this); }
    std::vector<std::uint8_t> to_bytes() const {
        return detail::bytes(seabattle_ocean_grid_to_bytes, *this);
    }
    static Result<OceanGrid> from_json(std::string_view json) {
        return detail::read<OceanGrid>(seabattle_ocean_grid_from_json, json);
    }
    static Result<OceanGrid> from_bytes(Bytes bytes) {
        return detail::read<OceanGrid>(seabattle_ocean_grid_from_bytes, bytes);
    }

    bool operator==(const OceanGrid &other) const {
        return detail::get<bool>(seabattle_ocean_grid_equal, *this, other);
    }
    bool operator!=(const OceanGrid &other) const { return !(*this == other); }
};

/// One player's shots and the answers heard, in order: all that a bot or the analysis gets.
class TargetGrid : public detail::Wrapper<seabattle_target_grid> {
public:
    using Wrapper::Wrapper;
    explicit TargetGrid(const Rules &rules = Rules())
        : TargetGrid(detail::get<TargetGrid>(seabattle_target_grid_init, rules)) {}

    /// Marks a shot and the answer that was heard.
    Result<void> mark(Coord cell, Outcome answer) {
        return detail::call(seabattle_target_grid_mark, &native_, cell, answer);
    }
    /// Takes back the latest shot.
    Result<Peg> annul() { return detail::call<Peg>(seabattle_target_grid_annul, &native_); }
    /// Checks every answer against the enemy's revealed fleet.
    Result<void> audit(const Fleet &fleet) const {
        return detail::call(seabattle_target_grid_audit, *this, fleet);
    }

    std::vector<Peg> shots() const {
        return detail::list<Peg, SEABATTLE_MAX_CELLS>(seabattle_target_grid_shots, *this);
    }
    Bitboard legal_shots() const {
        return detail::get<Bitboard>(seabattle_target_grid_legal_shots, *this);
    }
    /// Each sunk ship whose place is certain, in the order that they sank.
    std::vector<PlacedShip> wrecks() const {
        return detail::list<PlacedShip, SEABATTLE_MAX_SHIPS>(seabattle_target_grid_wrecks, *this);
    }
    /// The hits that are certain to lie on a sunk ship: what a screen shows as sunk.
    Bitboard wreck_cells() const {
        return detail::get<Bitboard>(seabattle_target_grid_wreck_cells, *this);
    }
    /// The hits that plainly belong to a sunk ship.
    Bitboard sunk_cells() const {
        return detail::get<Bitboard>(seabattle_target_grid_sunk_cells, *this);
    }
    /// The unshot cells where the no-touch rule leaves no ship.
    Bitboard ruled_out() const {
        return detail::get<Bitboard>(seabattle_target_grid_ruled_out, *this);
    }
    Bitboard hits() const { return detail::get<Bitboard>(seabattle_target_grid_hits, *this); }
    Bitboard misses() const { return detail::get<Bitboard>(seabattle_target_grid_misses, *this); }
    std::optional<Coord> last_shot() const {
        return detail::maybe<Coord>(seabattle_target_grid_last_shot, *this);
    }
    int ships_afloat() const { return detail::get<int>(seabattle_target_grid_ships_afloat, *this); }
    int hits_on(Ship ship) const {
        return detail::get<int>(seabattle_target_grid_hits_on, *this, ship);
    }
    bool is_sunk(Ship ship) const {
        return detail::get<bool>(seabattle_target_grid_is_sunk, *this, ship);
    }
    /// What to draw in `cell`.
    CellState cell_state(Coord cell) const {
        return detail::get<CellState>(seabattle_target_grid_cell_state, *this, cell);
    }
    Rules rules() const { return detail::get<Rules>(seabattle_target_grid_rules, *this); }
    /// The pegs.
    std::string to_text() const { return detail::text(seabattle_target_grid_to_text, *this); }
    std::string svg() const { return detail::text(seabattle_target_grid_svg, *this); }

    /// The saves hold no fleet.
    std::string to_json() const { return detail::text(seabattle_target_grid_to_json, *this); }
    std::vector<std::uint8_t> to_bytes() const {
        return detail::bytes(seabattle_target_grid_to_bytes, *this);
    }
    static Result<TargetGrid> from_json(std::string_view json) {
        return detail::read<TargetGrid>(seabattle_target_grid_from_json, json);
    }
    static Result<TargetGrid> from_bytes(Bytes bytes) {
        return detail::read<TargetGrid>(seabattle_target_grid_from_bytes, bytes);
    }

    bool operator==(const TargetGrid &other) const {
        return detail::get<bool>(seabattle_target_grid_equal, *this, other);
    }
    bool operator!=(const TargetGrid &other) const { return !(*this == other); }
};

} // namespace seabattle

#endif
