// A host's own words, and scenes.

#ifndef SEABATTLE_NOTATION_HPP
#define SEABATTLE_NOTATION_HPP

#include "game.hpp"
#include "odds.hpp"

namespace seabattle {

/// Rules, and one host's words for them. It reads what people type and writes what they are shown.
/// It changes no rule and no save.
class Notation : public detail::Wrapper<seabattle_notation> {
public:
    using Wrapper::Wrapper;
    /// The library's own words.
    explicit Notation(const Rules &rules = Rules())
        : Notation(detail::get<Notation>(seabattle_notation_init, rules)) {}
    /// The classic rules with carrier, battleship, cruiser, submarine and destroyer.
    static Notation cruiser() { return detail::get<Notation>(seabattle_notation_cruiser); }

    /// A copy with a name for each ship, in the fleet's order: any range of strings.
    template <class Names = std::initializer_list<std::string_view>>
    Result<Notation> with_ships(const Names &names) const {
        const std::string text = lines(names);
        return changed(seabattle_notation_set_ships, text.data(), text.size());
    }
    /// A copy with these words for a miss, a hit and a sinking.
    template <class Names = std::initializer_list<std::string_view>>
    Result<Notation> with_results(const Names &words) const {
        const std::string text = lines(words);
        return changed(seabattle_notation_set_results, text.data(), text.size());
    }
    Result<Notation> with_letters(std::string_view alphabet) const {
        return changed(seabattle_notation_set_letters, alphabet.data(), alphabet.size());
    }
    Result<Notation> with_lettered(Lettered axis) const {
        return changed(seabattle_notation_set_lettered, axis);
    }

    Rules rules() const { return detail::get<Rules>(seabattle_notation_rules, *this); }
    std::string letters() const { return detail::text(seabattle_notation_letters, *this); }
    Lettered lettered() const { return detail::get<Lettered>(seabattle_notation_lettered, *this); }

    /// Reads cells with any separators, in the order typed.
    Result<std::vector<Coord>> parse_cells(std::string_view text) const {
        seabattle_coord read[SEABATTLE_MAX_CELLS];
        std::size_t count = 0;
        const auto parsed = detail::call(seabattle_notation_parse_cells, *this, text.data(),
                                         text.size(), +read, std::size(read), &count);
        if (!parsed) {
            return parsed.error();
        }
        std::vector<Coord> cells(count);
        std::transform(read, read + count, cells.begin(), detail::from<Coord>);
        return cells;
    }
    Result<Coord> parse_cell(std::string_view text) const {
        return parse<Coord>(seabattle_notation_parse_cell, text);
    }
    Result<Ship> parse_ship(std::string_view text) const {
        return parse<Ship>(seabattle_notation_parse_ship, text);
    }
    /// Reads a result and perhaps a ship's name, such as `sunk submarine`.
    Result<Outcome> parse_outcome(std::string_view text) const {
        return parse<Outcome>(seabattle_notation_parse_outcome, text);
    }
    /// Reads one line of a list, such as `submarine B7 down`.
    Result<PlacedShip> parse_placement(std::string_view text) const {
        return parse<PlacedShip>(seabattle_notation_parse_placement, text);
    }
    /// Reads a list of ships, which may leave some out, or a picture.
    Result<Fleet> parse_fleet(std::string_view text) const {
        return parse<Fleet>(seabattle_notation_parse_fleet, text);
    }

    std::string format(Coord cell) const {
        return detail::text(seabattle_notation_format_cell, *this, cell);
    }
    std::string format(Ship ship) const {
        return detail::text(seabattle_notation_format_ship, *this, ship);
    }
    std::string format(Outcome outcome) const {
        return detail::text(seabattle_notation_format_outcome, *this, outcome);
    }
    std::string format(Shot shot) const {
        return detail::text(seabattle_notation_format_shot, *this, shot);
    }
    std::string format(Placement placement) const {
        return detail::text(seabattle_notation_format_placement, *this, placement);
    }
    /// The line and the English message, with these names and cells.
    std::string format(const Error &error) const {
        return detail::text(seabattle_notation_format_error, *this, error);
    }

    /// What `to_text` draws, with these labels and initials. It takes a fleet, a grid, a
    /// transcript, a view, a game or odds, of the same grid and ships.
    template <class Drawn>
    Result<std::string> format(const Drawn &value) const {
        return detail::write(drawings(value).first, *this, value);
    }
    /// The same as SVG.
    template <class Drawn>
    Result<std::string> svg(const Drawn &value) const {
        return detail::write(drawings(value).second, *this, value);
    }

    bool operator==(const Notation &other) const {
        return detail::get<bool>(seabattle_notation_equal, *this, other);
    }
    bool operator!=(const Notation &other) const { return !(*this == other); }

private:
    template <class Names>
    static std::string lines(const Names &names) {
        std::string text;
        int count = 0;
        for (const auto &each : names) {
            // Another control character in its place is refused as a line end should be.
            std::string name(each);
            std::replace_if(
                name.begin(), name.end(), [](char c) { return c == '\n' || c == '\r'; }, '\t');
            text += name + '\n';
            if (++count > SEABATTLE_MAX_SHIPS) {
                break; // The range may never end, and these names will be refused.
            }
        }
        return text;
    }
    template <class Function, class... Arguments>
    Result<Notation> changed(Function function, const Arguments &...arguments) const {
        Notation copy = *this;
        const Result<void> set = detail::call(function, &copy.native_, arguments...);
        return set ? Result<Notation>(copy) : set.error();
    }
    template <class T, class Function>
    Result<T> parse(Function function, std::string_view text) const {
        return detail::call<T>(function, *this, text.data(), text.size());
    }

    static auto drawings(const Fleet &) {
        return std::make_pair(seabattle_notation_format_fleet, seabattle_notation_svg_fleet);
    }
    static auto drawings(const OceanGrid &) {
        return std::make_pair(seabattle_notation_format_ocean_grid,
                              seabattle_notation_svg_ocean_grid);
    }
    static auto drawings(const TargetGrid &) {
        return std::make_pair(seabattle_notation_format_target_grid,
                              seabattle_notation_svg_target_grid);
    }
    static auto drawings(const Transcript &) {
        return std::make_pair(seabattle_notation_format_transcript,
                              seabattle_notation_svg_transcript);
    }
    static auto drawings(const View &) {
        return std::make_pair(seabattle_notation_format_view, seabattle_notation_svg_view);
    }
    static auto drawings(const Game &) {
        return std::make_pair(seabattle_notation_format_game, seabattle_notation_svg_game);
    }
    static auto drawings(const Odds &) {
        return std::make_pair(seabattle_notation_format_odds, seabattle_notation_svg_odds);
    }
};

inline std::string Transcript::scene() const { return scene(Notation(rules())).value_or(""); }
inline Result<std::string> Transcript::scene(const Notation &notation) const {
    return detail::write(seabattle_transcript_scene, *this, notation);
}
inline std::string View::scene() const { return scene(Notation(rules())).value_or(""); }
inline Result<std::string> View::scene(const Notation &notation) const {
    return detail::write(seabattle_view_scene, *this, notation);
}
inline std::string Game::scene(Player player, bool reveal) const {
    return scene(player, Notation(rules()), reveal).value_or("");
}
inline Result<std::string> Game::scene(Player player, const Notation &notation, bool reveal) const {
    return detail::write(seabattle_game_scene, *this, player, notation, reveal);
}

} // namespace seabattle

#endif
