// Computer opponents.

#ifndef SEABATTLE_BOTS_HPP
#define SEABATTLE_BOTS_HPP

#include "grids.hpp"

namespace seabattle {

/// A computer opponent. A choice depends only on its level, its seed and the target grid.
class Bot : public detail::Wrapper<seabattle_bot> {
public:
    using Wrapper::Wrapper;
    /// If the bot places its own fleet, the seed must be secret.
    Bot(Level level, std::uint64_t seed) : Bot(detail::get<Bot>(seabattle_bot_init, level, seed)) {}

    Level level() const { return detail::get<Level>(seabattle_bot_level, *this); }
    std::uint64_t seed() const { return detail::get<std::uint64_t>(seabattle_bot_seed, *this); }

    /// The next shot. It is legal, also after false answers.
    Result<Coord> choose(const TargetGrid &target) const {
        return detail::call<Coord>(seabattle_bot_choose, *this, target);
    }
    /// `count` distinct cells, for a salvo that is called before any answer is heard.
    Result<Bitboard> choose_salvo(const TargetGrid &target, int count) const {
        return detail::call<Bitboard>(seabattle_bot_choose_salvo, *this, target, count);
    }
    /// The bot's own complete fleet.
    Fleet fleet(const Rules &rules) const {
        return detail::get<Fleet>(seabattle_bot_fleet, *this, rules);
    }
};

} // namespace seabattle

#endif
