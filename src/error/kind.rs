use core::fmt;

macro_rules! kinds {
    ($($(#[$doc:meta])+ $kind:ident => $code:literal,)+) => {
        /// The cause of a refusal: one for each [`code`](Self::code).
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
            $($(#[$doc])+ $kind,)+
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
    };
}

kinds! {
    /// A value is not one that the call takes.
    InvalidArgument => "invalid_argument",
    /// The caller's buffer is too short.
    BufferTooSmall => "buffer_too_small",
    /// Text is not a letter and a number.
    BadCoordinate => "bad_coordinate",
    /// A cell or ship is outside the grid.
    OffGrid => "off_grid",
    /// The fleet has no such ship.
    UnknownShip => "unknown_ship",
    /// An option has a bad value, or the fleet does not fit on the grid.
    BadRules => "bad_rules",
    /// The fleets are fixed.
    ShipsLocked => "ships_locked",
    /// A ship's ends share no row and no column.
    Diagonal => "diagonal",
    /// A ship's ends are too close or too far apart.
    WrongLength => "wrong_length",
    /// A ship would lie on another.
    Overlap => "overlap",
    /// A ship would touch another, and the rules forbid it.
    Touching => "touching",
    /// A fleet or transcript is for other rules.
    RulesMismatch => "rules_mismatch",
    /// The placed ships leave no room for the others.
    NoRoom => "no_room",
    /// A ship is not placed yet.
    FleetIncomplete => "fleet_incomplete",
    /// The game is over.
    GameOver => "game_over",
    /// The other player shoots next.
    NotYourTurn => "not_your_turn",
    /// A salvo has too many or too few shots.
    WrongShotCount => "wrong_shot_count",
    /// A cell would be shot twice.
    AlreadyShot => "already_shot",
    /// Plainly no fleet could give the answer.
    ImpossibleAnswer => "impossible_answer",
    /// No shot stands.
    NothingToAnnul => "nothing_to_annul",
    /// The fleet, game ID or salt is not the one committed to.
    CommitmentMismatch => "commitment_mismatch",
    /// An answer is not the one that the fleet gives.
    WrongAnswer => "wrong_answer",
    /// A save is over 1 MiB, or typed text is over 64 KiB.
    TooLarge => "too_large",
    /// A save is in a later version of its format.
    UnsupportedVersion => "unsupported_version",
    /// A save is malformed.
    BadRecord => "bad_record",
    /// An exact count would take too long, or would not fit in 64 bits.
    TooComplex => "too_complex",
    /// Text is not a fleet, as a list or as a picture.
    BadFleet => "bad_fleet",
    /// The heap has no room for an exact count, or for the fleets that were asked for.
    OutOfMemory => "out_of_memory",
    /// An event is not the next one: another was lost, or this one is repeated.
    OutOfStep => "out_of_step",
    /// A peer's message is damaged, is of another game, or changes what was said.
    BadMessage => "bad_message",
    /// A ship or a shot would be on land.
    OnLand => "on_land",
    /// An error that was read from JSON has a code that this release does not know. Its message is kept.
    Unknown => "unknown",
}

impl fmt::Display for ErrorKind {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.code())
    }
}
