//! The one way out of a call: as a status.

use seabattle::Error;

use super::is_usable;
use crate::{SEABATTLE_OK, seabattle_error, seabattle_status};

/// Why a call did nothing.
pub(crate) enum Refusal {
    Core(Error),
    ShortBuffer {
        expected: usize,
        actual: usize,
    },
    #[cfg(not(target_os = "none"))]
    OutOfMemory,
    #[cfg(not(target_os = "none"))]
    Panic,
}

impl<E: Into<Error>> From<E> for Refusal {
    #[cold]
    #[inline(never)]
    fn from(error: E) -> Self {
        Self::Core(error.into())
    }
}

/// Runs `call`, and turns a refusal or a panic into a status and the caller's `error`.
///
/// # Safety
/// `error` is null or may be written.
#[inline(always)]
pub(crate) unsafe fn guard(
    error: *mut seabattle_error,
    call: impl FnOnce() -> Result<(), Refusal>,
) -> seabattle_status {
    // SAFETY: passed on from the caller.
    let refuse = |refusal: &Refusal| unsafe { report(refusal, error) };
    let run = || match call() {
        Ok(()) => SEABATTLE_OK,
        Err(ref refusal) => refuse(refusal),
    };
    #[cfg(target_os = "none")]
    return run();
    #[cfg(not(target_os = "none"))]
    std::panic::catch_unwind(std::panic::AssertUnwindSafe(run))
        .unwrap_or_else(|_| refuse(&Refusal::Panic))
}

#[cold]
#[inline(never)]
unsafe fn report(refusal: &Refusal, error: *mut seabattle_error) -> seabattle_status {
    if is_usable(error) {
        // SAFETY: the caller lets it be written, and it is written before it is borrowed. Filling
        // it where it lies keeps a copy off a small stack.
        let error = unsafe {
            error.write(seabattle_error::blank());
            &mut *error
        };
        error.describe(refusal);
    }
    seabattle_status::of(refusal)
}

/// Bare metal cannot unwind. No input leads here, so this is the end of a fault in the library.
#[cfg(target_os = "none")]
#[panic_handler]
fn halt(_: &core::panic::PanicInfo<'_>) -> ! {
    loop {
        core::hint::spin_loop();
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_panic_becomes_a_status() {
        let mut error = core::mem::MaybeUninit::uninit();
        // SAFETY: the error may be written, and a refusal writes all of it.
        let (status, error) = unsafe {
            let status = guard(error.as_mut_ptr(), || panic!("a fault"));
            (status, error.assume_init())
        };
        assert_eq!(status, crate::SEABATTLE_INTERNAL_ERROR);
        assert_eq!(error.status, status);
    }
}
