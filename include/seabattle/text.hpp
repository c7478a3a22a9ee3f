// Enums from numbers and words, and printing.

#ifndef SEABATTLE_TEXT_HPP
#define SEABATTLE_TEXT_HPP

#include <iosfwd>

#include "board.hpp"

namespace seabattle {

/// The version of the library that is linked.
inline std::string_view version() { return seabattle_version(); }

/// Player 0 or 1, from a number that may be neither.
inline Result<Player> to_player(int index) {
    const auto checked = detail::call(seabattle_player_check, index);
    return checked ? Result<Player>(static_cast<Player>(index)) : checked.error();
}

/// Ship 0 to 9, from a number that may be none of them.
inline Result<Ship> to_ship(int index) {
    const auto checked = detail::call(seabattle_ship_check, index);
    return checked ? Result<Ship>(static_cast<Ship>(index)) : checked.error();
}

namespace detail {

/// The C calls that write and read the words of an enum.
inline auto words(Player) {
    return std::make_pair(seabattle_player_to_text, seabattle_player_parse);
}
inline auto words(Direction) {
    return std::make_pair(seabattle_direction_to_text, seabattle_direction_parse);
}
inline auto words(Shots) { return std::make_pair(seabattle_shots_to_text, seabattle_shots_parse); }
inline auto words(Turns) { return std::make_pair(seabattle_turns_to_text, seabattle_turns_parse); }
inline auto words(Reveal) {
    return std::make_pair(seabattle_reveal_to_text, seabattle_reveal_parse);
}
inline auto words(Touching) {
    return std::make_pair(seabattle_touching_to_text, seabattle_touching_parse);
}
inline auto words(Ending) {
    return std::make_pair(seabattle_ending_to_text, seabattle_ending_parse);
}
inline auto words(DisputeKind) {
    return std::make_pair(seabattle_dispute_kind_to_text, seabattle_dispute_kind_parse);
}
inline auto words(Level) { return std::make_pair(seabattle_level_to_text, seabattle_level_parse); }

} // namespace detail

/// The word for a `Player`, `Direction`, `Ending`, `DisputeKind`, `Level` or option of the rules.
template <class Enum, class = decltype(detail::words(Enum()))>
std::string to_text(Enum value) {
    return detail::text(detail::words(value).first, value);
}

/// Reads such a word, in any letter case: `parse<Level>("hard")`.
template <class Enum, class = decltype(detail::words(Enum()))>
Result<Enum> parse(std::string_view text) {
    return detail::read<Enum>(detail::words(Enum()).second, text);
}

template <class Traits, class Enum, class = decltype(detail::words(Enum()))>
std::basic_ostream<char, Traits> &operator<<(std::basic_ostream<char, Traits> &out, Enum value) {
    return out << to_text(value);
}

/// Prints any of the library's values that has `to_text`.
template <class Traits, class Value, class = typename Value::Native,
          class = decltype(std::declval<const Value &>().to_text())>
std::basic_ostream<char, Traits> &operator<<(std::basic_ostream<char, Traits> &out,
                                             const Value &value) {
    return out << value.to_text();
}

} // namespace seabattle

#endif
