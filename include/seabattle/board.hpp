// Cells, sets of cells, placements and answers.

#ifndef SEABATTLE_BOARD_HPP
#define SEABATTLE_BOARD_HPP

#include <initializer_list>
#include <iterator>

#include "result.hpp"

namespace seabattle {

/// A cell of the 10 x 10 grid, such as D4. Letters are rows and numbers are columns.
class Coord : public detail::Wrapper<seabattle_coord> {
public:
    using Wrapper::Wrapper;
    /// A1, so that an array or a struct of cells needs no values to begin with.
    constexpr Coord() : Wrapper(detail::Trusted(), 0) {}

    /// The cell at `row` and `column`, both from 0.
    static Result<Coord> at(int row, int column) {
        return detail::call<Coord>(seabattle_coord_at, row, column);
    }
    static Result<Coord> from_index(int index) { return at(index / SIDE, index % SIDE); }
    /// Reads `D4`, `d4`, `D-4`, `D 4` or `4D`.
    static Result<Coord> parse(std::string_view text) {
        return detail::read<Coord>(seabattle_coord_parse, text);
    }

    /// 10 x row + column, on every size of grid.
    constexpr int index() const { return native_; }
    constexpr int row() const { return native_ / SIDE; }
    constexpr int column() const { return native_ % SIDE; }
    std::string to_text() const { return detail::text(seabattle_coord_to_text, *this); }
    std::string to_json() const { return detail::text(seabattle_coord_to_json, *this); }
    static Result<Coord> from_json(std::string_view json) {
        return detail::read<Coord>(seabattle_coord_from_json, json);
    }

    constexpr bool operator==(const Coord &other) const { return native_ == other.native_; }
    constexpr bool operator!=(const Coord &other) const { return native_ != other.native_; }
    constexpr bool operator<(const Coord &other) const { return native_ < other.native_; }

private:
    static constexpr int SIDE = 10;
};

/// A set of cells. `|`, `&`, `-`, `^` and `~` are union, intersection, difference, symmetric
/// difference and the complement on the full grid. A range-for runs from A1 to J10.
class Bitboard : public detail::Wrapper<seabattle_bitboard> {
public:
    class Iterator;

    using Wrapper::Wrapper;
    constexpr Bitboard() : Bitboard(0, 0) {}
    Bitboard(std::initializer_list<Coord> cells) : Bitboard() {
        for (const Coord cell : cells) {
            insert(cell);
        }
    }
    /// Every cell of the 10 x 10 grid.
    static constexpr Bitboard full() {
        return Bitboard(UINT64_MAX, UINT64_MAX >> (128 - SEABATTLE_MAX_CELLS));
    }

    int len() const { return detail::get<int>(seabattle_bitboard_len, *this); }
    constexpr bool is_empty() const { return (native_.low | native_.high) == 0; }
    bool contains(Coord cell) const {
        return detail::get<bool>(seabattle_bitboard_contains, *this, cell);
    }
    constexpr bool is_subset(Bitboard other) const { return (*this - other).is_empty(); }
    constexpr bool is_superset(Bitboard other) const { return other.is_subset(*this); }
    constexpr bool is_disjoint(Bitboard other) const { return (*this & other).is_empty(); }
    /// The cell with the lowest index.
    std::optional<Coord> first() const {
        return detail::maybe<Coord>(seabattle_bitboard_first, *this);
    }
    /// The cells moved down and right. Those that leave the 10 x 10 grid are dropped.
    Bitboard shifted(int rows, int columns) const {
        return detail::get<Bitboard>(seabattle_bitboard_shifted, *this, rows, columns);
    }
    std::string to_text() const { return detail::text(seabattle_bitboard_to_text, *this); }
    std::string to_json() const { return detail::text(seabattle_bitboard_to_json, *this); }
    static Result<Bitboard> from_json(std::string_view json) {
        return detail::read<Bitboard>(seabattle_bitboard_from_json, json);
    }

    void insert(Coord cell) { seabattle_bitboard_insert(native_, cell.index(), &native_, nullptr); }
    void remove(Coord cell) { seabattle_bitboard_remove(native_, cell.index(), &native_, nullptr); }

    inline Iterator begin() const;
    inline Iterator end() const;

    constexpr Bitboard operator|(Bitboard other) const {
        return Bitboard(native_.low | other.native_.low, native_.high | other.native_.high);
    }
    constexpr Bitboard operator&(Bitboard other) const {
        return Bitboard(native_.low & other.native_.low, native_.high & other.native_.high);
    }
    constexpr Bitboard operator^(Bitboard other) const {
        return Bitboard(native_.low ^ other.native_.low, native_.high ^ other.native_.high);
    }
    constexpr Bitboard operator-(Bitboard other) const { return *this & ~other; }
    constexpr Bitboard operator~() const { return *this ^ full(); }
    constexpr Bitboard &operator|=(Bitboard other) { return *this = *this | other; }
    constexpr Bitboard &operator&=(Bitboard other) { return *this = *this & other; }
    constexpr Bitboard &operator^=(Bitboard other) { return *this = *this ^ other; }
    constexpr Bitboard &operator-=(Bitboard other) { return *this = *this - other; }
    constexpr bool operator==(const Bitboard &other) const { return (*this ^ other).is_empty(); }
    constexpr bool operator!=(const Bitboard &other) const { return !(*this == other); }

private:
    constexpr Bitboard(std::uint64_t low, std::uint64_t high)
        : Wrapper(detail::Trusted(), {low, high}) {}
};

/// It holds the cells that are left, so it may outlive its bitboard.
class Bitboard::Iterator {
public:
    using iterator_category = std::input_iterator_tag;
    using value_type = Coord;
    using difference_type = std::ptrdiff_t;
    using pointer = void;
    using reference = Coord;

    Iterator() = default;
    explicit Iterator(Bitboard cells) : left_(cells) {}

    Coord operator*() const { return detail::get<Coord>(seabattle_bitboard_first, left_); }
    Iterator &operator++() {
        left_.remove(**this);
        return *this;
    }
    Iterator operator++(int) { return std::exchange(*this, ++Iterator(*this)); }
    bool operator==(const Iterator &other) const { return left_ == other.left_; }
    bool operator!=(const Iterator &other) const { return left_ != other.left_; }

private:
    Bitboard left_;
};

inline Bitboard::Iterator Bitboard::begin() const { return Iterator(*this); }
inline Bitboard::Iterator Bitboard::end() const { return Iterator(); }

/// Where a ship lies: a straight run of cells.
class Placement : public detail::Wrapper<seabattle_placement> {
public:
    using Wrapper::Wrapper;

    /// The top or left end.
    Coord start() const { return detail::from<Coord>(native_.start); }
    /// The bottom or right end.
    Coord end() const { return detail::from<Coord>(native_.end); }
    Direction direction() const { return detail::from<Direction>(native_.direction); }
    int length() const { return native_.length; }
    Bitboard cells() const { return detail::get<Bitboard>(seabattle_placement_cells, *this); }
    std::string to_json() const { return detail::text(seabattle_placement_to_json, *this); }
    static Result<Placement> from_json(std::string_view json) {
        return detail::read<Placement>(seabattle_placement_from_json, json);
    }

    bool operator==(const Placement &other) const {
        return start() == other.start() && end() == other.end();
    }
    bool operator!=(const Placement &other) const { return !(*this == other); }
};

/// A ship, if it is known which, and where it lies.
class PlacedShip : public detail::Wrapper<seabattle_placed_ship> {
public:
    using Wrapper::Wrapper;

    std::optional<Ship> ship() const { return detail::from<std::optional<Ship>>(native_.ship); }
    Placement placement() const { return detail::from<Placement>(native_.placement); }
};

/// The defender's answer to a shot. It holds the ship if the rules have it named.
class Outcome : public detail::Wrapper<seabattle_outcome> {
public:
    using Wrapper::Wrapper;

    static Outcome miss() { return Outcome(SEABATTLE_MISS, std::nullopt); }
    static Outcome hit(std::optional<Ship> ship = {}) { return Outcome(SEABATTLE_HIT, ship); }
    static Outcome sunk(std::optional<Ship> ship = {}) { return Outcome(SEABATTLE_SUNK, ship); }
    /// Reads `miss`, `hit` or `sunk`, as an answer that names no ship.
    static Result<Outcome> parse(std::string_view text) {
        return detail::read<Outcome>(seabattle_outcome_parse, text);
    }

    /// Did the shot hit a ship? A sinking is a hit too.
    bool is_hit() const { return native_.result != SEABATTLE_MISS; }
    bool is_sunk() const { return native_.result == SEABATTLE_SUNK; }
    std::optional<Ship> ship() const { return detail::from<std::optional<Ship>>(native_.ship); }
    /// `miss`, `hit` or `sunk`.
    std::string to_text() const { return detail::text(seabattle_outcome_to_text, *this); }
    std::string to_json() const { return detail::text(seabattle_outcome_to_json, *this); }
    static Result<Outcome> from_json(std::string_view json) {
        return detail::read<Outcome>(seabattle_outcome_from_json, json);
    }

    bool operator==(const Outcome &other) const {
        return native_.result == other.native_.result && native_.ship == other.native_.ship;
    }
    bool operator!=(const Outcome &other) const { return !(*this == other); }

private:
    Outcome(seabattle_result result, std::optional<Ship> named)
        : Wrapper(detail::Trusted(), {result, named ? detail::pass(*named) : SEABATTLE_NO_SHIP}) {}
};

inline std::optional<Coord> Error::cell() const { return field<Coord>(native_.cell); }
inline std::optional<Coord> Error::other_cell() const { return field<Coord>(native_.other_cell); }
inline std::optional<Outcome> Error::answer() const { return field<Outcome>(native_.answer); }
inline std::optional<Outcome> Error::true_answer() const {
    return field<Outcome>(native_.true_answer);
}

} // namespace seabattle

#endif
