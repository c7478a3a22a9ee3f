//! From one seed to the fleets of a whole run.

/// The seeds of an environment's fleets: first the one that it was given, then an endless run.
#[derive(Clone, Copy)]
pub(super) struct Seeds(pub(super) u64);

impl Seeds {
    /// Counting up would give game `i + 1` of a vector the fleets of game `i`, an episode earlier.
    /// So this steps by Knuth's MMIX generator, which visits every `u64`.
    pub(super) const fn take(&mut self) -> u64 {
        let seed = self.0;
        self.0 = seed
            .wrapping_mul(6_364_136_223_846_793_005)
            .wrapping_add(1_442_695_040_888_963_407);
        seed
    }
}
