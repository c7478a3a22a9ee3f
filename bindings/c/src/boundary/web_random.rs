//! The random source of the WebAssembly module. It has no operating system, so JavaScript supplies one.

#[link(wasm_import_module = "host")]
unsafe extern "C" {
    fn fill_random(start: *mut u8, length: usize);
}

/// `getrandom` calls this in a build with `--cfg getrandom_backend="custom"`.
#[unsafe(no_mangle)]
unsafe fn __getrandom_v03_custom(start: *mut u8, length: usize) -> Result<(), getrandom::Error> {
    // SAFETY: `getrandom` passes `length` writable bytes, and the host fills exactly those.
    unsafe { fill_random(start, length) };
    Ok(())
}
