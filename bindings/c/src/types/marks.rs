//! What a C type cannot say. Each is the plain type to the compiler and in the header, and tells
//! `bindings/generator` what to make of it in the other languages.

/// A value that may be absent. Its first 32 bits are then -1.
pub(crate) type Optional<T> = T;

/// An item of a list that never has more than `COUNT`.
pub(crate) type AtMost<T, const COUNT: usize> = T;

/// A byte of text that may come straight from a file, in any of the encodings that are read.
#[cfg(not(target_os = "none"))]
pub(crate) type Source = core::ffi::c_char;

/// Where a result is written.
pub(crate) type Out<T> = *mut T;

/// An object or a struct that has a packed save.
#[allow(dead_code)] // Only the generator reads it.
pub(crate) trait Saved {
    /// The most bytes of such a save.
    const MAX_BYTES: usize;
}
