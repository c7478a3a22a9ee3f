// What everyone hears.

#ifndef SEABATTLE_TRANSCRIPT_HPP
#define SEABATTLE_TRANSCRIPT_HPP

#include "grids.hpp"

namespace seabattle {

class Notation;

/// A shot in a game, and its answer.
class Shot : public detail::Wrapper<seabattle_shot> {
public:
    using Wrapper::Wrapper;

    Player player() const { return detail::from<Player>(native_.player); }
    Coord cell() const { return detail::from<Coord>(native_.cell); }
    Outcome outcome() const { return detail::from<Outcome>(native_.outcome); }
    std::string to_json() const { return detail::text(seabattle_shot_to_json, *this); }
    static Result<Shot> from_json(std::string_view json) {
        return detail::read<Shot>(seabattle_shot_from_json, json);
    }

    bool operator==(const Shot &other) const {
        return player() == other.player() && cell() == other.cell() && outcome() == other.outcome();
    }
    bool operator!=(const Shot &other) const { return !(*this == other); }
};

/// What a spectator hears: the rules, every shot and answer, the turn and the ending. No fleet.
class Transcript : public detail::Wrapper<seabattle_transcript> {
public:
    using Wrapper::Wrapper;

    /// The standing shots of both players, in order.
    std::vector<Shot> shots() const {
        return detail::list<Shot, SEABATTLE_MAX_SHOTS>(seabattle_transcript_shots, *this);
    }
    /// Those shots, turn by turn. The last turn may be unfinished, but none is empty.
    std::vector<std::vector<Shot>> shots_by_turn() const {
        const std::vector<Shot> all = shots();
        std::vector<std::vector<Shot>> turns;
        auto next = all.begin();
        for (const int count :
             detail::list<int, SEABATTLE_MAX_SHOTS>(seabattle_transcript_shots_by_turn, *this)) {
            turns.emplace_back(next, next + count);
            next += count;
        }
        return turns;
    }
    std::optional<Shot> last_shot() const {
        return detail::maybe<Shot>(seabattle_transcript_last_shot, *this);
    }
    /// The shots that `player` fired, and the answers.
    TargetGrid target(Player player) const {
        return detail::get<TargetGrid>(seabattle_transcript_target, *this, player);
    }
    Player first() const { return detail::get<Player>(seabattle_transcript_first, *this); }
    /// Who shoots next. Once the game is over it is the winner or, in a draw, who fired last.
    Player turn() const { return detail::get<Player>(seabattle_transcript_turn, *this); }
    int shots_left() const { return detail::get<int>(seabattle_transcript_shots_left, *this); }
    /// Has the game ended, with a winner or in a draw?
    bool is_over() const { return detail::get<bool>(seabattle_transcript_is_over, *this); }
    std::optional<Player> winner() const {
        return detail::maybe<Player>(seabattle_transcript_winner, *this);
    }
    std::optional<Ending> ending() const {
        return detail::maybe<Ending>(seabattle_transcript_ending, *this);
    }
    bool is_locked() const { return detail::get<bool>(seabattle_transcript_is_locked, *this); }
    /// The transcript as it stood after the game's first `count` shots.
    Result<Transcript> after(int count) const {
        return detail::call<Transcript>(seabattle_transcript_after, *this, count);
    }
    Rules rules() const { return detail::get<Rules>(seabattle_transcript_rules, *this); }
    /// Both target grids.
    std::string to_text() const { return detail::text(seabattle_transcript_to_text, *this); }
    std::string svg() const { return detail::text(seabattle_transcript_svg, *this); }
    /// All that a spectator has to draw, as JSON for a client that has no rules.
    inline std::string scene() const;
    inline Result<std::string> scene(const Notation &notation) const;

    /// The saves hold no fleet.
    std::string to_json() const { return detail::text(seabattle_transcript_to_json, *this); }
    std::vector<std::uint8_t> to_bytes() const {
        return detail::bytes(seabattle_transcript_to_bytes, *this);
    }
    static Result<Transcript> from_json(std::string_view json) {
        return detail::read<Transcript>(seabattle_transcript_from_json, json);
    }
    static Result<Transcript> from_bytes(Bytes bytes) {
        return detail::read<Transcript>(seabattle_transcript_from_bytes, bytes);
    }

    bool operator==(const Transcript &other) const {
        return detail::get<bool>(seabattle_transcript_equal, *this, other);
    }
    bool operator!=(const Transcript &other) const { return !(*this == other); }
};

namespace detail {

/// Fires or answers the salvo of any range of cells.
template <class Cells, class Function, class... Arguments>
Result<std::vector<Outcome>> salvo(const Cells &cells, Function function,
                                   const Arguments &...arguments) {
    std::vector<seabattle_coord> indices;
    for (const Coord cell : cells) {
        indices.push_back(cell.index());
        if (indices.size() > SEABATTLE_MAX_CELLS) {
            break; // The range may never end, and this salvo will be refused.
        }
    }
    seabattle_outcomes landed;
    if (const auto fired = call(function, arguments..., indices.data(), indices.size(), &landed);
        !fired) {
        return fired.error();
    }
    std::vector<Outcome> outcomes;
    for (std::int32_t index = 0; index < landed.count; index++) {
        outcomes.push_back(from<Outcome>(landed.outcomes[index]));
    }
    return outcomes;
}

} // namespace detail

} // namespace seabattle

#endif
