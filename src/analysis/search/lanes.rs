//! Sixteen small counters side by side, which the compiler turns into vector instructions.

use core::ops::{Add, AddAssign, BitAnd, Mul, Sub};

/// How many positions are counted at once: one AVX2 register, or two of SSE2 or NEON.
pub(super) const LANES: usize = 16;

/// One counter for each position. Arithmetic wraps, so any result that fits is exact.
#[derive(Clone, Copy, Default)]
#[repr(align(32))]
pub(super) struct Lanes(pub(super) [u16; LANES]);

impl Lanes {
    pub(super) const ZERO: Self = Self([0; LANES]);

    /// All ones in the lanes where this bit is set, and zero in the others.
    #[inline(always)]
    pub(super) fn mask_of_bit(mut self, bit: usize) -> Self {
        for lane in 0..LANES {
            self.0[lane] = ((self.0[lane] << (15 - bit)) as i16 >> 15) as u16;
        }
        self
    }

    /// The sum of lanes that are each below 2¹⁵.
    #[inline(always)]
    pub(super) fn sum(self) -> u32 {
        let mut sum = 0;
        for lane in 0..LANES / 2 {
            sum += u32::from(self.0[lane].wrapping_add(self.0[lane + LANES / 2]));
        }
        sum
    }
}

macro_rules! lane_by_lane {
    ($trait:ident, $method:ident, $scalar:ident) => {
        impl $trait for Lanes {
            type Output = Self;

            #[inline(always)]
            fn $method(mut self, other: Self) -> Self {
                for lane in 0..LANES {
                    self.0[lane] = self.0[lane].$scalar(other.0[lane]);
                }
                self
            }
        }
    };
}

lane_by_lane!(Add, add, wrapping_add);
lane_by_lane!(Sub, sub, wrapping_sub);
lane_by_lane!(Mul, mul, wrapping_mul);
lane_by_lane!(BitAnd, bitand, bitand);

impl AddAssign for Lanes {
    #[inline(always)]
    fn add_assign(&mut self, other: Self) {
        *self = *self + other;
    }
}
