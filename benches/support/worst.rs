//! What the searches for slow inputs share.

use std::hint::black_box;
use std::time::{Duration, Instant};

/// The slowest input so far.
#[derive(Default)]
pub struct Worst(pub Duration, pub String);

impl Worst {
    /// A new record is timed again, so that it is the input's and not the scheduler's.
    pub fn time<T>(&mut self, input: impl FnOnce() -> String, call: impl Fn() -> T) -> T {
        let once = || {
            let start = Instant::now();
            (black_box(call()), start.elapsed())
        };
        let (result, time) = once();
        if time > self.0 {
            let time = (0..4).map(|_| once().1).fold(time, Duration::min);
            if time > self.0 {
                *self = Self(time, input());
            }
        }
        result
    }
}

/// Gives a number under each bound, the same on every run.
pub fn dice() -> impl FnMut(usize) -> usize {
    let mut state = 1_u64;
    move |bound| {
        state = state
            .wrapping_mul(6_364_136_223_846_793_005)
            .wrapping_add(1);
        (state >> 33) as usize % bound
    }
}
