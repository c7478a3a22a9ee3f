// Exact odds.

#ifndef SEABATTLE_ODDS_HPP
#define SEABATTLE_ODDS_HPP

#include "grids.hpp"

namespace seabattle {

/// The exact odds on a target grid, from `analyze`.
class Odds : public detail::Wrapper<seabattle_odds> {
public:
    using Wrapper::Wrapper;

    /// How many fleets agree with the answers. It is 0 only after a false answer.
    std::uint64_t fleets() const {
        return detail::get<std::uint64_t>(seabattle_odds_fleets, *this);
    }
    /// How many of those fleets have a ship on `cell`.
    std::uint64_t cell_count(Coord cell) const {
        return detail::get<std::uint64_t>(seabattle_odds_cell_count, *this, cell);
    }
    /// Their share, from 0 to 1.
    double probability(Coord cell) const {
        return detail::get<double>(seabattle_odds_probability, *this, cell);
    }
    Rules rules() const { return detail::get<Rules>(seabattle_odds_rules, *this); }
    /// The heat map.
    std::string to_text() const { return detail::text(seabattle_odds_to_text, *this); }
    std::string svg() const { return detail::text(seabattle_odds_svg, *this); }
    std::string to_json() const { return detail::text(seabattle_odds_to_json, *this); }

    bool operator==(const Odds &other) const {
        return detail::get<bool>(seabattle_odds_equal, *this, other);
    }
    bool operator!=(const Odds &other) const { return !(*this == other); }
};

/// Counts the fleets that agree with every answer on `target`.
inline Result<Odds> analyze(const TargetGrid &target) {
    return detail::call<Odds>(seabattle_analyze, target);
}

/// As `analyze`, but each cell's count is of the fleets that have `ship` there.
inline Result<Odds> analyze_ship(const TargetGrid &target, Ship ship) {
    return detail::call<Odds>(seabattle_analyze_ship, target, ship);
}

/// Draws a fleet, uniform over those that agree with every answer on `target`, if any does.
inline Result<std::optional<Fleet>> sample_fleet(const TargetGrid &target, std::uint64_t seed) {
    return detail::find<Fleet>(seabattle_sample_fleet, target, seed);
}

/// Draws `count` such fleets, each independent of the others, or none if no fleet agrees.
inline Result<std::vector<Fleet>> sample_fleets(const TargetGrid &target, int count,
                                                std::uint64_t seed) {
    const bool is_allowed = count > 0 && count <= SEABATTLE_MAX_SAMPLES;
    std::vector<seabattle_fleet> room(is_allowed ? static_cast<std::size_t>(count) : 0);
    std::size_t length = 0;
    const Result<void> drawn = detail::call(seabattle_sample_fleets, target, count, seed,
                                            room.data(), room.size(), &length);
    if (!drawn) {
        return drawn.error();
    }
    std::vector<Fleet> fleets;
    fleets.reserve(length);
    for (std::size_t index = 0; index < length; index++) {
        fleets.push_back(detail::from<Fleet>(room[index]));
    }
    return fleets;
}

} // namespace seabattle

#endif
