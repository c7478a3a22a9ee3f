//! From one seed to the fleets of a whole run.

use seabattle::{Bot, Player};

/// The seeds of an environment's fleets: first the one that it was given, then an endless run.
#[derive(Clone, Copy)]
pub(super) struct Seeds(pub(super) u64);

impl Seeds {
    /// The bot that plays for `player` in this episode. An unseeded one gets its seed from the run, so
    /// that it changes with each episode, and a reset with a seed repeats it.
    pub(super) fn seeded(self, bot: Bot, player: Player) -> Bot {
        if bot.is_seeded() {
            return bot;
        }
        // With one seed for both sides, two bots would place the same fleet.
        let seeded = Bot::new(bot.level(), self.0 ^ player.opponent().index() as u64);
        seeded.with_mistakes(bot.mistakes()).unwrap_or(seeded)
    }

    /// Counting up would give the run from seed 1 the fleets of the run from 0, an episode earlier.
    /// So this steps by Knuth's MMIX generator, which visits every `u64`.
    pub(super) const fn take(&mut self) -> u64 {
        let seed = self.0;
        self.0 = seed
            .wrapping_mul(6_364_136_223_846_793_005)
            .wrapping_add(1_442_695_040_888_963_407);
        seed
    }
}
