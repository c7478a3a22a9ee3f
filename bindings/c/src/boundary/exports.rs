/// Declares C calls that return a status.
///
/// `fn name(input: Type, array: *const Type [length]) -> (output: Type) { body }` becomes
/// `seabattle_status name(Type input, const Type *array, size_t length, Type *output,
/// seabattle_error *error)`.
///
/// The inputs are read from left to right, and then the output pointers are checked. The body is
/// safe code that sees only the checked values, and refuses with `?`. Its value is written last, so
/// a refused call writes nothing.
///
/// `fails` before the body declares that the call can fail even with valid inputs and a long enough
/// buffer. Without it, the body compiles only if every `?` in it is on the buffer.
///
/// `input: Type = default` declares that C++, C# and TypeScript may leave the argument out. `Fallback`
/// in `bindings/generator` lists the defaults. That program reads both declarations from the doc lines
/// that begin with `@`.
///
/// The doc serves every language, but for a part that begins a line with `In C:`. Last come its
/// `Statuses:`, without `buffer_too_small`.
macro_rules! exports {
    ($(
        $(#[$attribute:meta])+
        fn $name:ident($($input:ident: $input_type:ty $([$length:ident])? $(= $default:ident)?),* $(,)?)
        $(-> ($($output:ident: $output_type:ty),+))?
        $($fails:ident)?
        $body:block
    )+) => {$(
        $(#[$attribute])+
        $(#[doc = concat!("@", stringify!($fails))])?
        $($(#[doc = concat!("@default ", stringify!($input), " ", stringify!($default))])?)*
        #[allow(unsafe_code, unused_mut, unused_parens, clippy::double_parens)]
        #[unsafe(no_mangle)]
        pub unsafe extern "C" fn $name(
            $($input: $input_type, $($length: usize,)?)*
            $($($output: $crate::Out<$output_type>,)+)?
            error: *mut $crate::seabattle_error,
        ) -> $crate::seabattle_status {
            let call = move || {
                $(
                    // SAFETY: the caller keeps the header's promise.
                    let $input = unsafe { $crate::boundary::Input::read(($input $(, $length)?)) }?;
                )*
                $($(
                    // SAFETY: the caller keeps the header's promise.
                    let $output = unsafe { $crate::boundary::Slot::new($output) }?;
                )+)?
                let mut body = move || -> Result<(), body_error!($($fails)?)> {
                    $crate::boundary::Fill::fill(($($($output),+)?), $body);
                    Ok(())
                };
                body().map_err(Into::into)
            };
            // SAFETY: the caller keeps the header's promise.
            unsafe { $crate::boundary::guard(error, call) }
        }
    )+};
}

/// What the body of a call may fail with.
macro_rules! body_error {
    () => {
        $crate::boundary::BufferError
    };
    (fails) => {
        $crate::boundary::Refusal
    };
}

/// Declares C calls that take no pointer and cannot fail.
macro_rules! plain_exports {
    ($($(#[$attribute:meta])+ fn $name:ident($($input:ident: $type:ty),*) -> $result:ty $body:block)+) => {$(
        $(#[$attribute])+
        #[allow(unsafe_code)]
        #[unsafe(no_mangle)]
        pub extern "C" fn $name($($input: $type),*) -> $result $body
    )+};
}

/// Declares the calls that copy an object to the heap and free it.
macro_rules! heap_exports {
    ($object:ident: $type:ty => $clone:ident, $free:ident) => {
        exports! {
            #[doc = concat!(" Copies it to the heap. The caller frees the copy with `", stringify!($free), "`.")]
            /// Statuses: `out_of_memory`.
            #[cfg(not(target_os = "none"))]
            fn $clone($object: *const $type) -> (copy: *mut $type) fails {
                $crate::boundary::Heap::new(Clone::clone($object))?
            }
        }

        /// Frees one that this library put on the heap, and no other. NULL is ignored.
        #[cfg(not(target_os = "none"))]
        #[allow(unsafe_code)]
        #[unsafe(no_mangle)]
        pub unsafe extern "C" fn $free($object: *mut $type) {
            // SAFETY: the caller keeps the promise above.
            unsafe { $crate::boundary::free($object) }
        }
    };
}
