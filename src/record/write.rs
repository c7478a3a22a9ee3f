use core::fmt;

use crate::play::Game;
use crate::rules::Player;

impl Game {
    /// The game's record in its canonical form, to write anywhere with no allocator.
    /// **It holds both fleets.**
    pub fn record(&self) -> impl fmt::Display {
        Record(self)
    }

    /// The game's record in its canonical form. **It holds both fleets.**
    #[cfg(feature = "alloc")]
    pub fn to_record(&self) -> alloc::string::String {
        alloc::string::ToString::to_string(&self.record())
    }
}

struct Record<'a>(&'a Game);

impl fmt::Display for Record<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self(game) = self;
        let (rules, transcript) = (game.rules(), game.transcript());
        writeln!(
            f,
            "seabattle {}\nrules {rules}\nfirst {}",
            rules.format_version(),
            game.first()
        )?;
        for &player in Player::ALL {
            for (ship, placement) in game.fleet(player).placements() {
                let (name, start, end) = (rules.name_of(ship), placement.start(), placement.end());
                writeln!(f, "{player} place {name} {start} {end}")?;
            }
        }
        if transcript.needs_stated_lock() {
            writeln!(f, "lock")?;
        }
        for shot in transcript.shots() {
            writeln!(
                f,
                "{} fire {} {}",
                shot.player(),
                shot.cell(),
                shot.outcome().spoken(&rules)
            )?;
        }
        transcript
            .resigned()
            .map_or(Ok(()), |player| writeln!(f, "{player} resign"))
    }
}
