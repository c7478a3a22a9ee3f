// What the players agree on before a game.

#ifndef SEABATTLE_RULES_HPP
#define SEABATTLE_RULES_HPP

#include "board.hpp"

namespace seabattle {

class RulesBuilder;

/// The options of a game. A value always has a way to lay its fleet out.
class Rules : public detail::Wrapper<seabattle_rules> {
public:
    using Wrapper::Wrapper;
    /// The classic rules.
    Rules() : Wrapper(detail::Trusted(), seabattle_rules_classic()) {}

    static Rules classic() { return Rules(); }
    static Rules salvo() { return detail::from<Rules>(seabattle_rules_salvo()); }
    static Rules russian() { return detail::from<Rules>(seabattle_rules_russian()); }
    /// Starts from the classic rules.
    static inline RulesBuilder builder();
    /// Reads a preset, options, or both, such as `salvo reveal=on-sink grid=6x8 fleet=4,3,2`.
    static Result<Rules> parse(std::string_view text) {
        return detail::read<Rules>(seabattle_rules_parse, text);
    }

    Shots shots() const { return detail::from<Shots>(native_.shots); }
    Turns turns() const { return detail::get<Turns>(seabattle_rules_turns, *this); }
    Reveal reveal() const { return detail::from<Reveal>(native_.reveal); }
    Touching touching() const { return detail::from<Touching>(native_.touching); }
    int rows() const { return native_.rows; }
    int columns() const { return native_.columns; }
    /// The cells of the grid: the top-left part of the full one.
    Bitboard cells() const { return detail::get<Bitboard>(seabattle_rules_cells, *this); }
    /// The length of each ship, in order.
    std::vector<int> fleet() const {
        return std::vector<int>(native_.fleet, native_.fleet + native_.ship_count);
    }
    std::vector<Ship> ships() const {
        std::vector<Ship> all;
        for (std::int32_t index = 0; index < native_.ship_count; index++) {
            all.push_back(Ship{index});
        }
        return all;
    }

    Result<int> ship_length(Ship ship) const {
        return detail::call<int>(seabattle_rules_ship_length, *this, ship);
    }
    /// `carrier` to `patrol-boat` in the standard fleet, and `ship1` and so on in any other.
    Result<std::string> ship_name(Ship ship) const {
        const Result<int> known = ship_length(ship);
        return known ? Result<std::string>(detail::text(seabattle_rules_ship_name, *this, ship))
                     : known.error();
    }
    Result<Ship> ship_named(std::string_view name) const {
        return detail::call<Ship>(seabattle_rules_ship_named, *this, name.data(), name.size());
    }
    /// The rules as `parse` reads them.
    std::string to_text() const { return detail::text(seabattle_rules_to_text, *this); }

    /// The saves.
    std::string to_json() const { return detail::text(seabattle_rules_to_json, *this); }
    std::vector<std::uint8_t> to_bytes() const {
        return detail::bytes(seabattle_rules_to_bytes, *this);
    }
    static Result<Rules> from_json(std::string_view json) {
        return detail::read<Rules>(seabattle_rules_from_json, json);
    }
    static Result<Rules> from_bytes(Bytes bytes) {
        return detail::read<Rules>(seabattle_rules_from_bytes, bytes);
    }

    bool operator==(const Rules &other) const {
        return detail::get<bool>(seabattle_rules_equal, *this, other);
    }
    bool operator!=(const Rules &other) const { return !(*this == other); }
};

/// Options on their way to becoming `Rules`. Nothing is checked before `build`.
class [[nodiscard]] RulesBuilder {
public:
    explicit RulesBuilder(const Rules &rules) : options_(rules.native()) {}
    explicit RulesBuilder(const seabattle_rules &options) : options_(options) {}

    RulesBuilder shots(Shots value) const { return with(&seabattle_rules::shots, value); }
    RulesBuilder turns(Turns value) const {
        RulesBuilder next = *this;
        next.turns_ = value;
        return next;
    }
    RulesBuilder reveal(Reveal value) const { return with(&seabattle_rules::reveal, value); }
    RulesBuilder touching(Touching value) const { return with(&seabattle_rules::touching, value); }
    RulesBuilder grid(int rows, int columns) const {
        return with(&seabattle_rules::rows, rows).with(&seabattle_rules::columns, columns);
    }
    /// Sets the length of each ship.
    RulesBuilder fleet(const std::vector<int> &lengths) const {
        RulesBuilder next = with(&seabattle_rules::ship_count, 0);
        std::int32_t &count = next.options_.ship_count;
        for (const int length : lengths) {
            if (count == SEABATTLE_MAX_SHIPS) {
                // One ship too many is enough to refuse the fleet.
                return with(&seabattle_rules::ship_count, count + 1);
            }
            next.options_.fleet[count++] = length;
        }
        return next;
    }

    Result<Rules> build() const {
        seabattle_rules options = options_;
        Result<void> checked;
        if (turns_) {
            checked = detail::call(seabattle_rules_set_turns, &options, *turns_);
        }
        checked = checked ? detail::call(seabattle_rules_check, &options) : checked;
        return checked ? Result<Rules>(detail::from<Rules>(options)) : checked.error();
    }

private:
    template <class Value>
    RulesBuilder with(std::int32_t seabattle_rules::*option, Value value) const {
        RulesBuilder next = *this;
        next.options_.*option = detail::pass(value);
        return next;
    }

    seabattle_rules options_;
    /// Kept apart until `build`, because setting it in the struct can be refused.
    std::optional<Turns> turns_;
};

inline RulesBuilder Rules::builder() { return RulesBuilder(Rules()); }

} // namespace seabattle

#endif
