//! How a Python object holds a core value, so that threads can share it.

use std::sync::{Mutex, PoisonError};

/// A value that changes. Each call sees it whole, and leaves it whole.
///
/// No Python code may run under the lock: it could come back to the same object, or let in a thread
/// that waits for the lock while it holds the GIL. `Send` keeps the `Python` token out of closures.
pub(crate) struct Shared<T>(Mutex<T>);

impl<T> Shared<T> {
    #[inline]
    pub(crate) fn with<R>(&self, act: impl FnOnce(&mut T) -> R + Send) -> R {
        act(&mut self.0.lock().unwrap_or_else(PoisonError::into_inner))
    }
}

impl<T: Clone> Shared<T> {
    /// A copy, for work that is slow or needs a second object: no call holds two locks.
    pub(crate) fn snapshot(&self) -> T {
        self.with(|value| value.clone())
    }
}

impl<T> From<T> for Shared<T> {
    fn from(value: T) -> Self {
        Self(Mutex::new(value))
    }
}

/// A value that never changes. It reads like a [`Shared`] one, so that one macro serves both.
#[derive(PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct Fixed<T>(pub(crate) T);

impl<T> Fixed<T> {
    #[inline]
    pub(crate) fn with<R>(&self, read: impl FnOnce(&T) -> R) -> R {
        read(&self.0)
    }
}

impl<T: Clone> Fixed<T> {
    pub(crate) fn snapshot(&self) -> T {
        self.0.clone()
    }
}

impl<T> From<T> for Fixed<T> {
    fn from(value: T) -> Self {
        Self(value)
    }
}
