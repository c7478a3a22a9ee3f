//! Counts that are added together, with one vector instruction.

/// The counts of multisets that have 0, 1, 2 and so on ships of one kind, and are otherwise equal. That
/// number is the *lane*. Arithmetic wraps, so every result that fits is exact.
pub(super) trait Block: Copy + 'static {
    const LANES: usize;
    /// The 64-bit words of a set of multisets that can be in use. Lanes halve the multisets at least.
    const WORDS: usize = if Self::LANES == 1 { 2 } else { 1 };
    const ZERO: Self;

    fn from_fn(lane: impl Fn(usize) -> u64) -> Self;

    /// The count in a lane, or 0 if there is no such lane.
    fn lane(self, lane: usize) -> u64;

    fn one_in(lane: usize) -> Self {
        Self::from_fn(|other| u64::from(other == lane))
    }

    #[inline(always)]
    fn plus(self, other: Self) -> Self {
        Self::from_fn(
            #[inline(always)]
            |lane| self.lane(lane).wrapping_add(other.lane(lane)),
        )
    }

    #[inline(always)]
    fn times(self, other: Self) -> Self {
        Self::from_fn(
            #[inline(always)]
            |lane| self.lane(lane).wrapping_mul(other.lane(lane)),
        )
    }

    #[inline(always)]
    fn or(self, other: Self) -> Self {
        Self::from_fn(
            #[inline(always)]
            |lane| self.lane(lane) | other.lane(lane),
        )
    }

    /// Moves each count to the lane that has one ship more.
    #[inline(always)]
    fn up(self) -> Self {
        Self::from_fn(
            #[inline(always)]
            |lane| self.lane(lane.wrapping_sub(1)),
        )
    }

    /// Moves each count to the lane that has one ship fewer.
    #[inline(always)]
    fn down(self) -> Self {
        Self::from_fn(
            #[inline(always)]
            |lane| self.lane(lane + 1),
        )
    }

    fn sum(self) -> u64 {
        (0..Self::LANES).fold(0, |sum, lane| sum.wrapping_add(self.lane(lane)))
    }
}

#[derive(Clone, Copy)]
#[repr(align(32))]
pub(super) struct FourLanes([u64; 4]);

impl Block for FourLanes {
    const LANES: usize = 4;
    const ZERO: Self = Self([0; 4]);

    #[inline(always)]
    fn from_fn(lane: impl Fn(usize) -> u64) -> Self {
        Self([lane(0), lane(1), lane(2), lane(3)])
    }

    #[inline(always)]
    fn lane(self, lane: usize) -> u64 {
        if lane < 4 { self.0[lane] } else { 0 }
    }
}

/// A single count is slower, but it wastes no memory on lanes that no fleet uses.
impl Block for u64 {
    const LANES: usize = 1;
    const ZERO: Self = 0;

    #[inline(always)]
    fn from_fn(lane: impl Fn(usize) -> u64) -> Self {
        lane(0)
    }

    #[inline(always)]
    fn lane(self, lane: usize) -> u64 {
        if lane == 0 { self } else { 0 }
    }
}
