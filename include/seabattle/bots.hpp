// Computer opponents.

#ifndef SEABATTLE_BOTS_HPP
#define SEABATTLE_BOTS_HPP

#include "view.hpp"

namespace seabattle {

/// What one opponent tends to do. The level `hard` uses it to aim and to hide. It takes 16 KiB, and
/// holds the bot's own past fleets.
class Habits : public detail::Wrapper<seabattle_habits> {
public:
    using Wrapper::Wrapper;
    /// Nothing is known yet. It serves any rules with the same grid and ships.
    explicit Habits(const Rules &rules = Rules())
        : Habits(detail::get<Habits>(seabattle_habits_init, rules)) {}
    /// Starts from what people tend to do.
    static Habits people(const Rules &rules = Rules()) {
        return detail::get<Habits>(seabattle_habits_people, rules);
    }

    Rules rules() const { return detail::get<Rules>(seabattle_habits_rules, *this); }
    /// How many games it remembers: the latest that were noted, up to 200.
    int games() const { return detail::get<int>(seabattle_habits_games, *this); }
    /// Learns from a game, given the bot's own view of it, and the enemy's fleet if that was shown.
    Result<void> note(const View &view, const std::optional<Fleet> &enemy_fleet = std::nullopt) {
        const seabattle_fleet *shown = enemy_fleet ? &enemy_fleet->native() : nullptr;
        return detail::call(seabattle_habits_note, &native_, view, shown);
    }

    std::string to_json() const { return detail::text(seabattle_habits_to_json, *this); }
    std::vector<std::uint8_t> to_bytes() const {
        return detail::bytes(seabattle_habits_to_bytes, *this);
    }
    static Result<Habits> from_json(std::string_view json) {
        return detail::read<Habits>(seabattle_habits_from_json, json);
    }
    static Result<Habits> from_bytes(Bytes bytes) {
        return detail::read<Habits>(seabattle_habits_from_bytes, bytes);
    }

    bool operator==(const Habits &other) const {
        return detail::get<bool>(seabattle_habits_equal, *this, other);
    }
    bool operator!=(const Habits &other) const { return !(*this == other); }
};

/// How much a bot likes each cell of the full grid, as `scores[row][column]`.
class Scores : public detail::Wrapper<seabattle_scores> {
public:
    using Wrapper::Wrapper;

    const double *operator[](int row) const { return native_.at[row]; }
};

/// A computer opponent. A choice depends only on its level, its seed, the target grid and any
/// habits.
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
    /// 1 for its best next shots, down to 0. Only `hard` gives values in between.
    Scores scores(const TargetGrid &target) const {
        return detail::get<Scores>(seabattle_bot_scores, *this, target);
    }

    // The same, against an opponent with these habits.

    Result<Coord> choose_with(const TargetGrid &target, const Habits &habits) const {
        return detail::call<Coord>(seabattle_bot_choose_with, *this, target, habits);
    }
    Result<Bitboard> choose_salvo_with(const TargetGrid &target, int count,
                                       const Habits &habits) const {
        return detail::call<Bitboard>(seabattle_bot_choose_salvo_with, *this, target, count,
                                      habits);
    }
    Result<Fleet> fleet_with(const Rules &rules, const Habits &habits) const {
        return detail::call<Fleet>(seabattle_bot_fleet_with, *this, rules, habits);
    }
    Result<Scores> scores_with(const TargetGrid &target, const Habits &habits) const {
        return detail::call<Scores>(seabattle_bot_scores_with, *this, target, habits);
    }
};

} // namespace seabattle

#endif
