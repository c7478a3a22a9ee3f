//! Gives the shared library the name that programs load it by. Cargo gives it none.

/// The end of `libseabattle.so.0.2`. A release that changes the ABI has a new minor version.
const ABI: &str = concat!(
    env!("CARGO_PKG_VERSION_MAJOR"),
    ".",
    env!("CARGO_PKG_VERSION_MINOR")
);

fn main() {
    println!("cargo::rerun-if-changed=build.rs");
    let target = |key: &str| std::env::var(format!("CARGO_CFG_TARGET_{key}")).unwrap_or_default();
    if target("VENDOR") == "apple" {
        println!("cargo::rustc-link-arg-cdylib=-Wl,-install_name,@rpath/libseabattle.{ABI}.dylib");
    } else if target("OS") == "android" {
        // Android packs only libraries whose names end in `.so`, and its pages may be 16 KiB.
        println!("cargo::rustc-link-arg-cdylib=-Wl,-soname,libseabattle.so,-z,max-page-size=16384");
    } else if target("FAMILY") == "unix" {
        println!("cargo::rustc-link-arg-cdylib=-Wl,-soname,libseabattle.so.{ABI}");
    }
}
