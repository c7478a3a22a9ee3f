//! Notations: a host's own words.

use core::ffi::c_char;

use seabattle::Notation;

use crate::boundary::as_str;
use crate::types::*;

exports! {
    /// The library's own words for `rules`.
    /// Statuses: `bad_rules`.
    fn seabattle_notation_init(rules: *const seabattle_rules = classic) -> (notation: seabattle_notation) {
        Notation::new(rules)
    }

    /// As `seabattle_notation_init`, on the heap. The caller frees it with `seabattle_notation_free`.
    /// Statuses: `bad_rules`, `out_of_memory`.
    #[cfg(not(target_os = "none"))]
    fn seabattle_notation_new(rules: *const seabattle_rules = classic) -> (notation: *mut seabattle_notation) fails {
        crate::boundary::Heap::new(Notation::new(rules))?
    }

    /// The classic rules with carrier, battleship, cruiser, submarine and destroyer.
    fn seabattle_notation_cruiser() -> (notation: seabattle_notation) {
        Notation::CRUISER
    }

    /// Names each ship, one to a line, in the fleet's order. A name has 1 to 32 characters and no control
    /// character, and does not read as a cell, a number, a direction or `to`. Ships of one length may
    /// share one. Any other text is `invalid_argument`.
    fn seabattle_notation_set_ships(notation: *mut seabattle_notation, names: *const c_char [length]) fails {
        *notation = notation.clone().with_ships(as_str(names).lines())?;
    }

    /// Sets the words for a miss, a hit and a sinking, one to a line. They differ, and are 1 to 32
    /// characters long. Any other text is `invalid_argument`.
    fn seabattle_notation_set_results(notation: *mut seabattle_notation, words: *const c_char [length]) fails {
        *notation = notation.clone().with_results(as_str(words).lines())?;
    }

    /// Sets the letters: enough for the grid, at most ten, and no two alike. Any other text is
    /// `invalid_argument`.
    fn seabattle_notation_set_letters(notation: *mut seabattle_notation, letters: *const c_char [length]) fails {
        *notation = notation.clone().with_letters(as_str(letters))?;
    }

    /// Puts the letters on the rows or on the columns. Too few letters for that is `invalid_argument`.
    fn seabattle_notation_set_lettered(notation: *mut seabattle_notation, lettered: seabattle_lettered) fails {
        *notation = notation.clone().with_lettered(lettered)?;
    }

    /// The letters, in order.
    fn seabattle_notation_letters(notation: *const seabattle_notation, buffer: *mut c_char [capacity], length: *mut usize) {
        buffer.print(length, &Letters(notation))?
    }

    /// Whether the rows or the columns have the letters.
    fn seabattle_notation_lettered(notation: *const seabattle_notation) -> (lettered: seabattle_lettered) {
        notation.lettered()
    }

    /// Reads `D4`, `d4`, `D-4`, `D 4` or `4D`, on the grid of the notation's rules.
    /// Statuses: `too_large`, `bad_coordinate`, `off_grid`.
    #[cfg(not(target_os = "none"))]
    fn seabattle_notation_parse_cell(notation: *const seabattle_notation, text: *const c_char [length]) -> (cell: seabattle_coord) fails {
        notation.parse_cell(as_str(text))?
    }

    /// Reads cells with any separators, and lists them in the order typed.
    /// Statuses: `too_large`, `bad_coordinate`, `off_grid`.
    #[cfg(not(target_os = "none"))]
    fn seabattle_notation_parse_cells(
        notation: *const seabattle_notation,
        text: *const c_char [text_length],
        buffer: *mut AtMost<seabattle_coord, SEABATTLE_MAX_CELLS> [capacity],
        length: *mut usize,
    ) fails {
        buffer.list(length, notation.parse_cells(as_str(text))?.iter().copied())?
    }

    /// The first ship of that name, in any letter case.
    /// Statuses: `too_large`, `unknown_ship`.
    #[cfg(not(target_os = "none"))]
    fn seabattle_notation_parse_ship(notation: *const seabattle_notation, text: *const c_char [length]) -> (ship: seabattle_ship) fails {
        notation.parse_ship(as_str(text))?
    }

    /// Reads a result and perhaps a ship's name, such as `sunk submarine`.
    /// Statuses: `too_large`, `unknown_ship`.
    #[cfg(not(target_os = "none"))]
    fn seabattle_notation_parse_outcome(notation: *const seabattle_notation, text: *const c_char [length]) -> (outcome: seabattle_outcome) fails {
        notation.parse_outcome(as_str(text))?
    }

    /// Reads one line of a list, such as `submarine B7 down` or `B7-D7`. It gives the ship if the line
    /// names it.
    /// Statuses: `too_large`, `bad_fleet`, `off_grid`, `diagonal`, `wrong_length`.
    #[cfg(not(target_os = "none"))]
    fn seabattle_notation_parse_placement(notation: *const seabattle_notation, text: *const c_char [length]) -> (placed: seabattle_placed_ship) fails {
        notation.parse_placement(as_str(text))?
    }

    /// Reads a fleet as people write one: a list of ships, which may leave some out, or a picture. It
    /// may be the bytes of a file. An error has its line, where one line is at fault.
    /// Statuses: `too_large` over 64 KiB, `bad_fleet`, and those of `seabattle_fleet_place`.
    #[cfg(not(target_os = "none"))]
    fn seabattle_notation_parse_fleet(notation: *const seabattle_notation, text: *const Source [length]) -> (fleet: seabattle_fleet) fails {
        notation.parse_fleet(crate::boundary::as_bytes(text))?
    }

    /// Reads a position from a picture: `o` is a miss, `x` a hit on a ship that is afloat, `#` a cell of a
    /// sunk ship, and `.` a cell that is not shot. A line such as `sunk: carrier` may follow. It may be the
    /// bytes of a file. The result has `reveal=on-sink`, unless the rules have `reveal=hit-or-miss`.
    /// Statuses: `too_large` over 64 KiB, `bad_position`, `on_land`.
    #[cfg(not(target_os = "none"))]
    fn seabattle_notation_parse_target(notation: *const seabattle_notation, text: *const Source [length]) -> (target: seabattle_target_grid) fails {
        notation.parse_target(crate::boundary::as_bytes(text))?
    }

    /// Writes a refusal's line and English message, with the notation's names and cells.
    /// Statuses: that of any bad value in a field.
    fn seabattle_notation_format_error(
        notation: *const seabattle_notation,
        refusal: *const seabattle_error,
        buffer: *mut c_char [capacity],
        length: *mut usize,
    ) {
        buffer.print(length, &refusal.in_words(notation))?
    }

    /// Writes a shot, as `P1 B7 sunk submarine`.
    /// Statuses: `off_grid`, `unknown_ship`.
    fn seabattle_notation_format_shot(
        notation: *const seabattle_notation,
        shot: seabattle_shot,
        buffer: *mut c_char [capacity],
        length: *mut usize,
    ) {
        buffer.print(length, &notation.format(&shot))?
    }
}

struct Letters<'a>(&'a Notation);

impl core::fmt::Display for Letters<'_> {
    fn fmt(&self, f: &mut core::fmt::Formatter<'_>) -> core::fmt::Result {
        self.0.letters().try_for_each(|letter| letter.fmt(f))
    }
}

macro_rules! format_exports {
    ($($format:ident($value:ident: $type:ty), $what:literal, $statuses:literal;)+) => {
        exports! {$(
            #[doc = concat!(" Writes ", $what, ".")]
            #[doc = concat!(" Statuses: ", $statuses, ".")]
            fn $format(notation: *const seabattle_notation, $value: $type, buffer: *mut c_char [capacity], length: *mut usize) {
                buffer.print(length, &notation.format(&$value))?
            }
        )+}
    };
}

format_exports! {
    seabattle_notation_format_cell(cell: seabattle_coord), "a cell, as `B7`", "`off_grid`";
    seabattle_notation_format_ship(ship: seabattle_ship), "a ship's name", "`unknown_ship`";
    seabattle_notation_format_outcome(outcome: seabattle_outcome), "an answer, as `sunk submarine`", "`unknown_ship`";
    seabattle_notation_format_placement(placement: seabattle_placement), "a placement, as `B7-D7`", "`off_grid`";
}

macro_rules! draw_exports {
    ($($(#[$only:meta])? $format:ident, $svg:ident($object:ident: $type:ident);)+) => {
        exports! {$(
            #[doc = concat!(" As `", stringify!($type), "_to_text`, with the notation's labels and initials.")]
            /// Statuses: `rules_mismatch` for another grid or list of ships.
            $(#[$only])?
            fn $format(notation: *const seabattle_notation, $object: *const $type, buffer: *mut c_char [capacity], length: *mut usize) fails {
                buffer.print(length, &notation.draw($object)?)?
            }

            #[doc = concat!(" As `", stringify!($type), "_svg`, with the notation's labels and initials.")]
            /// Statuses: `rules_mismatch` for another grid or list of ships.
            $(#[$only])?
            fn $svg(notation: *const seabattle_notation, $object: *const $type, buffer: *mut c_char [capacity], length: *mut usize) fails {
                buffer.print(length, &notation.svg($object)?)?
            }
        )+}
    };
}

draw_exports! {
    seabattle_notation_format_fleet, seabattle_notation_svg_fleet(fleet: seabattle_fleet);
    seabattle_notation_format_ocean_grid, seabattle_notation_svg_ocean_grid(ocean: seabattle_ocean_grid);
    seabattle_notation_format_target_grid, seabattle_notation_svg_target_grid(target: seabattle_target_grid);
    seabattle_notation_format_transcript, seabattle_notation_svg_transcript(transcript: seabattle_transcript);
    seabattle_notation_format_view, seabattle_notation_svg_view(view: seabattle_view);
    seabattle_notation_format_game, seabattle_notation_svg_game(game: seabattle_game);
    seabattle_notation_format_solo, seabattle_notation_svg_solo(solo: seabattle_solo);
    #[cfg(not(target_os = "none"))]
    seabattle_notation_format_odds, seabattle_notation_svg_odds(odds: seabattle_odds);
}

value_exports!(notation: seabattle_notation => seabattle_notation_equal, seabattle_notation_rules);
heap_exports!(notation: seabattle_notation => seabattle_notation_clone, seabattle_notation_free);
