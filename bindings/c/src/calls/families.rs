//! The calls that several types share. Each type spells its names out, so that a search finds them.

/// `to_text` and `parse`, for a value that prints as a word or a line.
macro_rules! word_exports {
    ($value:ident: $type:ty as $core:ty => $to_text:ident, $parse:ident, $words:literal, $status:literal) => {
        exports! {
            #[doc = concat!(" Writes ", $words, ".")]
            #[doc = concat!(" Statuses: `", $status, "`.")]
            fn $to_text($value: $type, buffer: *mut core::ffi::c_char [capacity], length: *mut usize) {
                buffer.print(length, &$value)?
            }

            #[doc = concat!(" Reads ", $words, ", in any letter case.")]
            #[doc = concat!(" Statuses: `", $status, "`.")]
            fn $parse(text: *const core::ffi::c_char [length]) -> ($value: $type) fails {
                $crate::boundary::as_str(text).parse::<$core>()?
            }
        }
    };
}

/// Drawings as text and as SVG.
macro_rules! drawing_exports {
    ($object:ident: $type:ty => $to_text:ident, $svg:ident, $what:literal) => {
        exports! {
            #[doc = concat!(" Draws ", $what, " in ASCII.")]
            fn $to_text($object: *const $type, buffer: *mut core::ffi::c_char [capacity], length: *mut usize) {
                buffer.print(length, $object)?
            }

            #[doc = concat!(" Draws ", $what, " as SVG.")]
            fn $svg($object: *const $type, buffer: *mut core::ffi::c_char [capacity], length: *mut usize) {
                buffer.print(length, &$object.svg())?
            }
        }
    };
}

/// Equality, and the rules.
macro_rules! value_exports {
    ($object:ident: $type:ty => $equal:ident, $rules:ident) => {
        exports! {
            /// Are the two the same value?
            /// In C: Their bytes may differ even so.
            fn $equal($object: *const $type, other: *const $type) -> (equal: $crate::seabattle_bool) {
                $object == other
            }

            /// Its rules.
            fn $rules($object: *const $type) -> (rules: $crate::seabattle_rules) {
                $object.rules()
            }
        }
    };
}

/// JSON and packed saves. The number repeats the core's `MAX_BYTES`, because the generator reads only literals.
macro_rules! save_exports {
    ($object:ident: $type:ty as $core:ty => $to_json:ident, $from_json:ident, $to_bytes:ident, $from_bytes:ident, $most:literal <= $room:ident, $holds:literal) => {
        impl $crate::Saved for $type {
            const MAX_BYTES: usize = $most;
        }
        const _: () = assert!(<$core>::MAX_BYTES == $most && $most <= $crate::$room);

        exports! {
            #[doc = concat!(" Saves it as JSON. ", $holds)]
            #[cfg(not(target_os = "none"))]
            fn $to_json($object: *const $type, buffer: *mut core::ffi::c_char [capacity], length: *mut usize) {
                buffer.print(length, &$object.to_json())?
            }

            /// Loads one from JSON.
            /// Statuses: those of loading.
            #[cfg(not(target_os = "none"))]
            fn $from_json(json: *const $crate::Source [length]) -> ($object: $type) fails {
                <$core>::from_json($crate::boundary::as_bytes(json))?
            }

            #[doc = concat!(" Saves it as at most `", stringify!($room), "` packed bytes. ", $holds)]
            fn $to_bytes($object: *const $type, buffer: *mut u8 [capacity], length: *mut usize) {
                // Every save fits.
                let mut bytes = [0; $most];
                let size = $object.write_bytes(&mut bytes).unwrap_or_default();
                buffer.list(length, bytes[..size].iter().copied())?
            }

            /// Loads one from packed bytes.
            /// Statuses: those of loading.
            fn $from_bytes(bytes: *const u8 [length]) -> ($object: $type) fails {
                <$core>::from_bytes(bytes)?
            }
        }
    };
}

/// What both kinds of grid are asked.
macro_rules! grid_exports {
    ($grid:ident: $type:ty => $hits:ident, $misses:ident, $last_shot:ident, $ships_afloat:ident, $cell_state:ident, $cell_states:ident) => {
        exports! {
            /// The cells where a shot hit a ship.
            fn $hits($grid: *const $type) -> (cells: $crate::seabattle_bitboard) {
                $grid.hits()
            }

            /// The cells where a shot hit water.
            fn $misses($grid: *const $type) -> (cells: $crate::seabattle_bitboard) {
                $grid.misses()
            }

            /// The cell of the latest standing shot, or `SEABATTLE_NO_CELL`.
            fn $last_shot($grid: *const $type) -> (cell: $crate::Optional<$crate::seabattle_coord>) {
                $grid.last_shot()
            }

            /// How many ships are not sunk.
            fn $ships_afloat($grid: *const $type) -> (count: i32) {
                $grid.ships_afloat()
            }

            /// What to draw in `cell`. Every cell of a wreck is sunk.
            /// Statuses: `off_grid`.
            fn $cell_state($grid: *const $type, cell: $crate::seabattle_coord) -> (state: $crate::seabattle_cell_state) {
                $grid.cell_state(cell)
            }

            /// What to draw in each cell of the grid, row by row.
            fn $cell_states(
                $grid: *const $type,
                buffer: *mut $crate::AtMost<$crate::seabattle_cell_state, SEABATTLE_MAX_CELLS> [capacity],
                length: *mut usize,
            ) {
                buffer.list(length, $grid.cell_states().map(|(_, state)| state))?
            }
        }
    };
}

/// What a game, a view and a transcript are asked.
macro_rules! turn_exports {
    ($object:ident: $type:ty => $first:ident, $turn:ident, $shots_left:ident, $is_over:ident, $winner:ident, $ending:ident, $is_locked:ident, $after:ident) => {
        exports! {
            /// Who begins.
            fn $first($object: *const $type) -> (first: $crate::seabattle_player) {
                $object.first()
            }

            /// Who shoots next. Once the game is over it is the winner or, in a draw, who fired last.
            fn $turn($object: *const $type) -> (turn: $crate::seabattle_player) {
                $object.turn()
            }

            /// The shots left in this turn: never more than the unshot cells, and 0 once the game is over.
            fn $shots_left($object: *const $type) -> (count: i32) {
                $object.shots_left()
            }

            /// Has the game ended, with a winner or in a draw?
            fn $is_over($object: *const $type) -> (over: $crate::seabattle_bool) {
                $object.is_over()
            }

            /// Who has won, or `SEABATTLE_NO_PLAYER`. A drawn game has no winner.
            fn $winner($object: *const $type) -> (winner: $crate::Optional<$crate::seabattle_player>) {
                $object.winner()
            }

            /// How the game ended, or `SEABATTLE_NO_ENDING`.
            fn $ending($object: *const $type) -> (ending: $crate::Optional<$crate::seabattle_ending>) {
                $object.ending()
            }

            /// Are the fleets fixed?
            fn $is_locked($object: *const $type) -> (locked: $crate::seabattle_bool) {
                $object.is_locked()
            }

            /// A copy as it stood after the game's first `count` shots, before any resignation.
            /// Statuses: `invalid_argument` if fewer shots stand.
            fn $after($object: *const $type, count: i32) -> (earlier: $type) fails {
                $object.after($crate::types::widen(count))?
            }
        }
    };
}

/// What a game and a view both do.
macro_rules! play_exports {
    ($object:ident: $type:ty => $transcript:ident, $lock:ident, $resign:ident) => {
        exports! {
            /// A copy of what a spectator hears.
            fn $transcript($object: *const $type) -> (transcript: $crate::seabattle_transcript) {
                $object.transcript().clone()
            }

            /// Fixes the fleets now, as the first shot would. Locking twice is harmless.
            /// Statuses: `fleet_incomplete`.
            fn $lock($object: *mut $type) fails {
                $object.lock()?
            }

            /// Ends the game at any stage, for good: the opponent of `player` wins.
            /// Statuses: `game_over`.
            fn $resign($object: *mut $type, player: $crate::seabattle_player) fails {
                $object.resign(player)?
            }
        }
    };
}
