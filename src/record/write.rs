use core::fmt;

use crate::play::Game;
use crate::rules::{NEWEST_FORMAT, Player};

pub(crate) struct Record<'a>(pub(crate) &'a Game);

impl fmt::Display for Record<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self(game) = self;
        let (rules, transcript) = (game.rules(), game.transcript());
        writeln!(
            f,
            "seabattle {NEWEST_FORMAT}\nrules {rules}\nfirst {}",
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
