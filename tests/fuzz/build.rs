//! Lists the C calls in the header, so that a new call is fuzzed as soon as it exists.

use std::path::Path;
use std::{env, fs};

const HEADER: &str = "../../include/seabattle.h";

fn main() {
    println!("cargo::rerun-if-changed={HEADER}");
    let header = fs::read_to_string(HEADER).unwrap();
    let declarations = header
        .split("\nseabattle_status ")
        .skip(1)
        .filter_map(|rest| rest.split_once(')'));
    let calls = declarations.filter_map(|(declaration, _)| {
        let (name, parameters) = declaration.split_once('(')?;
        let holes = vec!["_"; parameters.split(',').count()].join(", ");
        // `_new` and `_clone` hand out heap objects, which have no place in the pool.
        (!parameters.contains("**")).then(|| {
            format!("|world| ({name} as unsafe extern \"C\" fn({holes}) -> _).call(world),\n")
        })
    });
    let list = format!("&[{}]", calls.collect::<String>());
    fs::write(
        Path::new(&env::var("OUT_DIR").unwrap()).join("calls.rs"),
        list,
    )
    .unwrap();
}
