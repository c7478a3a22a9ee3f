//! Prints the public items in a file of rustdoc JSON, one to a line.

use std::collections::BTreeSet;
use std::error::Error;

/// Compiler details, which are no promise of ours.
const UNSTABLE: [&str; 2] = ["core::marker::StructuralPartialEq", "core::marker::Freeze"];

fn main() -> Result<(), Box<dyn Error>> {
    let json = std::env::args_os()
        .nth(1)
        .ok_or("usage: seabattle-listing FILE")?;
    let api = public_api::Builder::from_rustdoc_json(json)
        .omit_blanket_impls(true)
        .build()?;
    let lines: BTreeSet<String> = api
        .items()
        .map(|item| item.to_string().replace("seabattle::", ""))
        .collect();
    for line in lines
        .iter()
        .filter(|line| !UNSTABLE.iter().any(|name| line.contains(name)))
    {
        println!("{line}");
    }
    Ok(())
}
