//! Modules depend on each other in one direction only, as `docs/architecture.md` draws it.

use std::collections::BTreeMap;
use std::fs;
use std::path::Path;

/// Each may use those before it.
const LAYERS: [&str; 20] = [
    "text", "rng", "random", "checksum", "board", "rules", "fleet", "grids", "play", "error",
    "events", "solo", "peer", "record", "notation", "analysis", "bots", "saves", "drawing",
    "scene",
];

fn code_in(path: &Path) -> String {
    match fs::read_dir(path) {
        Ok(entries) => entries
            .map(|entry| code_in(&entry.unwrap().path()))
            .collect(),
        Err(_) if path.ends_with("tests.rs") => String::new(),
        Err(_) => {
            let source = fs::read_to_string(path.with_extension("rs")).unwrap();
            source
                .lines()
                .filter(|line| !line.trim_start().starts_with("//"))
                .collect()
        }
    }
}

#[test]
fn no_module_uses_a_later_one() {
    let source = Path::new(env!("CARGO_MANIFEST_DIR")).join("src");
    assert_eq!(
        fs::read_dir(&source).unwrap().count(),
        LAYERS.len() + ["lib.rs", "manual"].len()
    );
    for (rank, layer) in LAYERS.iter().enumerate() {
        for path in code_in(&source.join(layer)).split("crate::").skip(1) {
            // A name taken from the crate's root would hide its layer.
            let module = path.split(|c: char| !c.is_alphanumeric()).next().unwrap();
            assert!(
                LAYERS[..=rank].contains(&module),
                "{layer} uses crate::{module}"
            );
        }
    }
}

/// Checks the modules in `folder`, and those below it.
fn assert_no_circle(folder: &Path) {
    let paths = fs::read_dir(folder).unwrap().map(|it| it.unwrap().path());
    let mut modules = BTreeMap::new();
    for path in paths.filter(|path| !path.ends_with("mod.rs")) {
        if path.is_dir() {
            assert_no_circle(&path);
        }
        let name = path.file_stem().unwrap().to_str().unwrap().to_owned();
        modules.insert(name, code_in(&path));
    }
    let parent = folder.file_name().unwrap().to_str().unwrap();
    let uses = |code: &str, name: &str| {
        let paths = ["super", parent].map(|path| format!("{path}::{name}"));
        (paths.iter())
            .any(|it| code.contains(&format!("{it}::")) || code.contains(&format!("{it};")))
    };
    while !modules.is_empty() {
        let is_used = |name| (modules.iter()).any(|(user, code)| user != name && uses(code, name));
        let unused = modules.keys().find(|&name| !is_used(name));
        let Some(unused) = unused.cloned() else {
            panic!("a circle in {folder:?}, among {:?}", modules.keys());
        };
        modules.remove(&unused);
    }
}

#[test]
fn no_modules_of_a_layer_import_each_other_in_a_circle() {
    let source = Path::new(env!("CARGO_MANIFEST_DIR")).join("src");
    for folder in LAYERS.map(|layer| source.join(layer)) {
        if folder.is_dir() {
            assert_no_circle(&folder);
        }
    }
}
