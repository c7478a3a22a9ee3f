//! Rules.

use core::ffi::c_char;

use seabattle::Rules;

use crate::boundary::as_str;
use crate::types::*;

plain_exports! {
    /// The printed game: one shot a turn, ships named at each hit, 10 x 10, ships of 5, 4, 3, 3, 2.
    fn seabattle_rules_classic() -> seabattle_rules {
        Rules::CLASSIC.into()
    }

    /// The printed Salvo game: classic, with a shot for each ship afloat.
    fn seabattle_rules_salvo() -> seabattle_rules {
        Rules::SALVO.into()
    }

    /// The Russian game: ten ships that may not touch and are never named, and another shot for a hit.
    fn seabattle_rules_russian() -> seabattle_rules {
        Rules::RUSSIAN.into()
    }
}

exports! {
    /// Only checks the rules.
    /// Statuses: `bad_rules`.
    fn seabattle_rules_check(rules: *const seabattle_rules) {
        let _checked: Rules = rules;
    }

    /// Are the two the same rules?
    /// Statuses: `bad_rules`.
    fn seabattle_rules_equal(rules: *const seabattle_rules, other: *const seabattle_rules) -> (equal: seabattle_bool) {
        rules == other
    }

    /// Reads a preset, options, or both, such as `salvo reveal=on-sink grid=6x8 fleet=4,3,2`.
    /// Statuses: `bad_rules`.
    fn seabattle_rules_parse(text: *const c_char [length]) -> (rules: seabattle_rules) fails {
        Rules::parse(as_str(text))?
    }

    /// Writes the rules as `seabattle_rules_parse` reads them.
    /// Statuses: `bad_rules`.
    fn seabattle_rules_to_text(rules: *const seabattle_rules, buffer: *mut c_char [capacity], length: *mut usize) {
        buffer.print(length, &rules)?
    }

    /// The cells of the grid, with any land: the top-left part of the full one.
    /// Statuses: `bad_rules`.
    fn seabattle_rules_cells(rules: *const seabattle_rules) -> (cells: seabattle_bitboard) {
        rules.cells()
    }

    /// The number of cells of `ship`.
    /// Statuses: `bad_rules`, `unknown_ship`.
    fn seabattle_rules_ship_length(rules: *const seabattle_rules, ship: seabattle_ship) -> (length: i32) fails {
        rules.ship_length(ship)?
    }

    /// Writes `carrier` to `patrol-boat` in the standard fleet, and `ship1` and so on in any other.
    /// Statuses: `bad_rules`, `unknown_ship`.
    fn seabattle_rules_ship_name(
        rules: *const seabattle_rules,
        ship: seabattle_ship,
        buffer: *mut c_char [capacity],
        length: *mut usize,
    ) fails {
        buffer.print(length, &rules.ship_name(ship)?)?
    }

    /// The ship of that name, in any letter case.
    /// Statuses: `bad_rules`, `unknown_ship`.
    fn seabattle_rules_ship_named(rules: *const seabattle_rules, name: *const c_char [length]) -> (ship: seabattle_ship) fails {
        rules.ship_named(as_str(name))?
    }
}

save_exports!(rules: seabattle_rules as Rules =>
    seabattle_rules_to_json, seabattle_rules_from_json, seabattle_rules_to_bytes, seabattle_rules_from_bytes,
    33 <= SEABATTLE_MAX_BYTES, "Bad rules are `bad_rules`.");
