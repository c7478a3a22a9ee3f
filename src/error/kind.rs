//! The one list of error codes. `bindings/generate` writes each language's statuses and exception classes
//! from it, and the table in `docs/errors.md`.

use core::fmt;

/// What the list says about a code, for the generator and the tests.
#[cfg(feature = "bindings")]
#[derive(Debug)]
pub struct Description {
    /// Its kind. The discriminant is its status in C.
    pub kind: ErrorKind,
    /// The lines of its documentation.
    pub doc: &'static [&'static str],
    /// The data that every such error has.
    pub has: &'static [&'static str],
    /// The data that only some have.
    pub may_have: &'static [&'static str],
}

/// Each row is `Kind = status in C, "code", has [data], may have [data];`.
macro_rules! kinds {
    ($(
        $(#[doc = $doc:literal])+
        $kind:ident = $status:literal, $code:literal
        $(, has [$($has:ident),+])? $(, may have [$($may_have:ident),+])?;
    )+) => {
        /// The cause of an error. There is one for each [`code`](Self::code).
        ///
        /// ```
        /// # use seabattle::*;
        /// let error = Error::from(Game::default().lock().unwrap_err());
        /// assert_eq!(error.kind(), ErrorKind::FleetIncomplete);
        /// assert_eq!(error.kind().code(), "fleet_incomplete");
        /// ```
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        #[non_exhaustive]
        pub enum ErrorKind {
            $($(#[doc = $doc])+ $kind = $status,)+
        }

        impl ErrorKind {
            /// Every kind. New ones go last.
            pub const ALL: &'static [Self] = &[$(Self::$kind),+];

            /// The stable name of the cause, the same in every language.
            pub const fn code(self) -> &'static str {
                match self {
                    $(Self::$kind => $code,)+
                }
            }
        }

        /// Every code, in the order of [`ErrorKind::ALL`].
        #[cfg(feature = "bindings")]
        pub const CODES: &[Description] = &[$(Description {
            kind: ErrorKind::$kind,
            doc: &[$($doc),+],
            has: &[$($(stringify!($has)),+)?],
            may_have: &[$($(stringify!($may_have)),+)?],
        }),+];
    };
}

kinds! {
    /// A value is not one that the call takes.
    InvalidArgument = 1, "invalid_argument";
    /// The caller's buffer is too short. The sizes are in bytes, or in items for a list.
    BufferTooSmall = 2, "buffer_too_small", has [expected, actual];
    /// Text is not a letter and a number.
    BadCoordinate = 3, "bad_coordinate";
    /// A cell or ship is outside the grid. There is a `cell` if it is on the 10 x 10 grid. For a ship,
    /// it is the end that is off the grid, or the start that was given with a direction.
    OffGrid = 4, "off_grid", may have [ship, cell];
    /// The fleet has no such ship.
    UnknownShip = 5, "unknown_ship", may have [ship];
    /// An option has a bad value, or no way was found to fit the fleet on the grid.
    BadRules = 6, "bad_rules", has [reason];
    /// The fleets can no longer be changed.
    ShipsLocked = 7, "ships_locked";
    /// A ship's ends share no row and no column.
    Diagonal = 8, "diagonal", has [ship, cell, other_cell];
    /// A ship's ends are too close or too far apart.
    WrongLength = 9, "wrong_length", has [ship, cell, other_cell, expected, actual];
    /// A ship would lie on another. `cell` is the first cell that they would share.
    Overlap = 10, "overlap", has [ship, other_ship, cell];
    /// A ship would touch another, and the rules forbid it. `cell` is the first cell of the other ship
    /// that would be touched.
    Touching = 11, "touching", has [ship, other_ship, cell];
    /// A fleet, a transcript, a notation or habits are for other rules.
    RulesMismatch = 12, "rules_mismatch";
    /// No room was found for the ships that are not placed.
    NoRoom = 13, "no_room";
    /// A ship is not placed yet.
    FleetIncomplete = 14, "fleet_incomplete";
    /// The game is over.
    GameOver = 15, "game_over";
    /// The other player shoots next.
    NotYourTurn = 16, "not_your_turn", has [turn];
    /// A salvo has too many or too few shots.
    WrongShotCount = 17, "wrong_shot_count", has [expected, actual];
    /// A cell would be shot twice.
    AlreadyShot = 18, "already_shot", has [cell];
    /// No fleet could give this answer.
    ImpossibleAnswer = 19, "impossible_answer", has [cell, answer, clause];
    /// There is no shot to take back.
    NothingToAnnul = 20, "nothing_to_annul";
    /// The fleet, game ID or salt is not the one that was committed to.
    CommitmentMismatch = 21, "commitment_mismatch";
    /// An answer is not the one that the fleet gives.
    WrongAnswer = 22, "wrong_answer", has [cell, answer, true_answer, shot_index];
    /// A save is over 1 MiB, or typed text is over 64 KiB. The sizes are in bytes.
    TooLarge = 23, "too_large", has [expected, actual];
    /// A save has a later format version than this release reads.
    UnsupportedVersion = 24, "unsupported_version", has [expected, actual];
    /// A save is malformed, cut short or damaged.
    BadRecord = 25, "bad_record";
    /// An exact count would take too long, or would not fit in 64 bits.
    TooComplex = 26, "too_complex";
    /// Typed text is not a fleet, or can be read as more than one.
    BadFleet = 27, "bad_fleet", has [reason], may have [ship, expected, actual];
    /// There is not enough memory for an exact count, for sampled fleets or for a new object.
    OutOfMemory = 1000, "out_of_memory";
    /// An event is not the next one, because events were lost, repeated or reordered. The two indices
    /// are equal if only its check value is wrong.
    OutOfStep = 28, "out_of_step", has [actual], may have [expected];
    /// A peer's message cannot be used.
    BadMessage = 29, "bad_message", has [reason];
    /// A ship or a shot would be on land.
    OnLand = 30, "on_land", has [cell], may have [ship];
    /// An error that was read from JSON has a code from a later release. It keeps its message, and the
    /// data that this release knows.
    Unknown = 31, "unknown";
    /// Typed text is not a picture of a target grid, or does not show which ships have sunk.
    BadPosition = 32, "bad_position", has [reason], may have [ship, expected, actual];
}

impl fmt::Display for ErrorKind {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.code())
    }
}
