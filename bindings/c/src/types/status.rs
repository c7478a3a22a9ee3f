//! Statuses.

use seabattle::ErrorKind;

use crate::boundary::Refusal;

/// The cause of a refusal. It is the same in every language, and later releases may add causes.
/// In C: It is `SEABATTLE_OK` if the call was not refused.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[repr(transparent)]
pub struct seabattle_status(pub i32);

/// The call did what was asked.
pub const SEABATTLE_OK: seabattle_status = seabattle_status(0);

/// Declares the status of each kind, in the order of [`ErrorKind::ALL`].
macro_rules! statuses {
    ($($(#[$doc:meta])+ $name:ident = $number:literal for $kind:ident,)+) => {
        $($(#[$doc])+ pub const $name: seabattle_status = seabattle_status($number);)+

        static NUMBERS: [i16; KINDS] = {
            let mut place = 0;
            $(assert!(ErrorKind::$kind as usize == place); place += 1;)+
            assert!(place == KINDS);
            [$($number),+]
        };
    };
}

statuses! {
    /// A pointer is null, an object is not set up, or a value is not one that the call takes.
    SEABATTLE_INVALID_ARGUMENT = 1 for InvalidArgument,
    /// The caller's buffer is too short.
    SEABATTLE_BUFFER_TOO_SMALL = 2 for BufferTooSmall,
    /// Text is not a letter and a number.
    SEABATTLE_BAD_COORDINATE = 3 for BadCoordinate,
    /// A cell or ship is outside the grid.
    SEABATTLE_OFF_GRID = 4 for OffGrid,
    /// The fleet has no such ship.
    SEABATTLE_UNKNOWN_SHIP = 5 for UnknownShip,
    /// An option has a bad value, or the fleet does not fit on the grid.
    SEABATTLE_BAD_RULES = 6 for BadRules,
    /// The fleets are fixed.
    SEABATTLE_SHIPS_LOCKED = 7 for ShipsLocked,
    /// A ship's ends share no row and no column.
    SEABATTLE_DIAGONAL = 8 for Diagonal,
    /// A ship's ends are too close or too far apart.
    SEABATTLE_WRONG_LENGTH = 9 for WrongLength,
    /// A ship would lie on another.
    SEABATTLE_OVERLAP = 10 for Overlap,
    /// A ship would touch another, and the rules forbid it.
    SEABATTLE_TOUCHING = 11 for Touching,
    /// A fleet or transcript is for other rules.
    SEABATTLE_RULES_MISMATCH = 12 for RulesMismatch,
    /// The placed ships leave no room for the others.
    SEABATTLE_NO_ROOM = 13 for NoRoom,
    /// A ship is not placed yet.
    SEABATTLE_FLEET_INCOMPLETE = 14 for FleetIncomplete,
    /// The game is over.
    SEABATTLE_GAME_OVER = 15 for GameOver,
    /// The other player shoots next.
    SEABATTLE_NOT_YOUR_TURN = 16 for NotYourTurn,
    /// A salvo has too many or too few shots.
    SEABATTLE_WRONG_SHOT_COUNT = 17 for WrongShotCount,
    /// A cell would be shot twice.
    SEABATTLE_ALREADY_SHOT = 18 for AlreadyShot,
    /// Plainly no fleet could give the answer.
    SEABATTLE_IMPOSSIBLE_ANSWER = 19 for ImpossibleAnswer,
    /// No shot stands.
    SEABATTLE_NOTHING_TO_ANNUL = 20 for NothingToAnnul,
    /// The fleet, game ID or salt is not the one committed to.
    SEABATTLE_COMMITMENT_MISMATCH = 21 for CommitmentMismatch,
    /// An answer is not the one that the fleet gives.
    SEABATTLE_WRONG_ANSWER = 22 for WrongAnswer,
    /// A save is over 1 MiB, or typed text is over 64 KiB.
    SEABATTLE_TOO_LARGE = 23 for TooLarge,
    /// A save is in a later version of its format.
    SEABATTLE_UNSUPPORTED_VERSION = 24 for UnsupportedVersion,
    /// A save is malformed.
    SEABATTLE_BAD_RECORD = 25 for BadRecord,
    /// An exact count would take too long, or would not fit in 64 bits.
    SEABATTLE_TOO_COMPLEX = 26 for TooComplex,
    /// Typed text is no fleet, or can be read as more than one.
    SEABATTLE_BAD_FLEET = 27 for BadFleet,
    /// The heap has no room for an object, for an exact count, or for the fleets to draw.
    SEABATTLE_OUT_OF_MEMORY = 1000 for OutOfMemory,
    /// An event is not the next one: another was lost, or this one is repeated.
    SEABATTLE_OUT_OF_STEP = 28 for OutOfStep,
    /// A peer's message is damaged, is of another game, or changes what was said.
    SEABATTLE_BAD_MESSAGE = 29 for BadMessage,
    /// A ship or a shot would be on land.
    SEABATTLE_ON_LAND = 30 for OnLand,
    /// An error that was read from JSON has a code that this release does not know. Its message is kept.
    SEABATTLE_UNKNOWN = 31 for Unknown,
}

/// A fault in the library, which no input should cause. Do not trust the objects of that call.
pub const SEABATTLE_INTERNAL_ERROR: seabattle_status = seabattle_status(1001);

const KINDS: usize = ErrorKind::ALL.len();
const OWN_CODES: [&str; 2] = ["internal_error", "unknown_status"];

/// "ok", then the core's codes, then this crate's.
const fn code(index: usize) -> &'static [u8] {
    match index {
        0 => b"ok",
        1..=KINDS => ErrorKind::ALL[index - 1].code().as_bytes(),
        _ => OWN_CODES[index - 1 - KINDS].as_bytes(),
    }
}

const CODES_SIZE: usize = {
    let (mut size, mut index) = (0, 0);
    while index <= KINDS + OWN_CODES.len() {
        (size, index) = (size + code(index).len() + 1, index + 1);
    }
    size
};

/// Every code, with a NUL after it. C string literals would share one section with every format
/// string of the library, and firmware would then keep them all.
static CODES: [u8; CODES_SIZE] = {
    let (mut codes, mut end, mut index) = ([0; CODES_SIZE], 0, 0);
    while end < CODES_SIZE {
        let mut bytes = code(index);
        while let [first, rest @ ..] = bytes {
            (codes[end], bytes) = (*first, rest);
            end += 1;
        }
        (end, index) = (end + 1, index + 1);
    }
    codes
};

impl seabattle_status {
    pub(crate) fn of(refusal: &Refusal) -> Self {
        match refusal {
            Refusal::Core(error) => Self(NUMBERS[error.kind() as usize].into()),
            Refusal::UnknownOption => SEABATTLE_BAD_RULES,
            Refusal::ShortBuffer { .. } => SEABATTLE_BUFFER_TOO_SMALL,
            #[cfg(not(target_os = "none"))]
            Refusal::OutOfMemory => SEABATTLE_OUT_OF_MEMORY,
            #[cfg(not(target_os = "none"))]
            Refusal::Panic => SEABATTLE_INTERNAL_ERROR,
        }
    }

    pub(crate) fn kind(self) -> Option<ErrorKind> {
        let place = NUMBERS.iter().position(|&it| i32::from(it) == self.0)?;
        Some(ErrorKind::ALL[place])
    }

    pub(crate) fn is_refusal(self) -> bool {
        self.kind().is_some() || self == SEABATTLE_INTERNAL_ERROR
    }

    /// Its code, with a NUL after it.
    pub(crate) fn name(self) -> &'static [u8] {
        let index = match self {
            SEABATTLE_OK => 0,
            SEABATTLE_INTERNAL_ERROR => KINDS + 1,
            _ => self.kind().map_or(KINDS + 2, |kind| kind as usize + 1),
        };
        let mut codes = CODES.split_inclusive(|&byte| byte == 0);
        codes.nth(index).unwrap_or(&CODES)
    }
}
