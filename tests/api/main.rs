//! No language lacks a name of the API description.
//!
//! `names.list` has the names. C and Rust need no check: the description is the C API, and it is
//! written in calls to the crate. For the other languages, this test searches the source of each type.

use std::collections::{HashMap, HashSet};
use std::fs;
use std::path::Path;

const LANGUAGES: [(&str, &str, &[&str]); 4] = [
    ("cpp", "include/seabattle", &["hpp", "inc"]),
    ("csharp", "bindings/csharp/src", &["cs"]),
    ("javascript", "bindings/js/src", &["ts"]),
    ("python", "bindings/python/seabattle", &["py", "pyi"]),
];

/// A name without any language's spelling: `hits_on` and `HitsOn` both become `hitson`.
fn plain(name: &str) -> String {
    name.replace(['_', '-'], "").to_lowercase()
}

fn words(text: &str) -> impl Iterator<Item = &str> {
    let is_part = |it: char| it.is_alphanumeric() || "_-".contains(it);
    text.split(move |it| !is_part(it))
        .filter(|it| !it.is_empty())
}

/// The type that `line` starts to declare, if it declares one.
fn declared_type(line: &str) -> Option<&str> {
    let modifiers = "export public internal abstract sealed static readonly unsafe partial";
    let words: Vec<_> = words(line)
        .filter(|&word| word != "nodiscard" && !modifiers.split(' ').any(|it| it == word))
        .collect();
    match words[..] {
        // A forward declaration has no members.
        ["class" | "struct", _] if line.ends_with(';') => None,
        ["enum", "class", name, ..] | ["class" | "struct" | "enum", name, ..] => Some(name),
        ["type" | "const" | "interface", name, ..] if line.starts_with("export") => Some(name),
        [name, "TypeAlias", ..] => Some(name),
        _ => None,
    }
}

/// For each type, the words in its source and the names of its base classes.
#[derive(Default)]
struct Types {
    members: HashMap<String, HashSet<String>>,
    bases: HashMap<String, HashSet<String>>,
}

impl Types {
    fn read(&mut self, path: &Path, extensions: &[&str]) {
        if let Ok(entries) = fs::read_dir(path) {
            return entries.for_each(|it| self.read(&it.unwrap().path(), extensions));
        }
        let is_source = extensions
            .iter()
            .any(|it| path.extension() == Some(it.as_ref()));
        // Those files are internal, and only repeat C's structs and calls.
        if !is_source || path.ends_with("Raw.cs") || path.ends_with("calls.ts") {
            return;
        }
        // A C++ `.inc` file holds members of the class that it is named for.
        let is_included = path.extension() == Some("inc".as_ref());
        let stem = path.file_stem().unwrap().to_str().unwrap();
        let mut owner = plain(if is_included { stem } else { "" });
        let source = fs::read_to_string(path).unwrap();
        let code = source.split(r#"""""#).step_by(2).flat_map(str::lines);
        for line in code.filter(|it| !it.trim().starts_with(['/', '*', '#'])) {
            // What follows is parameters, or a use of some other type's member.
            let start = line.split(['(', '.']).next().unwrap();
            let mut found: Vec<_> = words(start).map(plain).collect();
            if let Some(name) = declared_type(line).filter(|it| it.starts_with(char::is_uppercase))
            {
                owner = plain(name);
                let in_python = line
                    .strip_prefix("class ")
                    .and_then(|it| it.split_once('('));
                let (_, bases) = line
                    .rsplit_once(" extends ")
                    .or(in_python)
                    .unwrap_or_default();
                let bases = words(bases.split('<').next().unwrap()).map(plain);
                self.bases.entry(owner.clone()).or_default().extend(bases);
            } else if line.contains('(') && found.last() == Some(&owner) {
                found.push("constructor".into());
            }
            self.members.entry(owner.clone()).or_default().extend(found);
        }
    }

    /// A name with no type, such as a function's, may be anywhere.
    fn has(&self, name: &str) -> bool {
        let Some((owner, member)) = name.split_once('.') else {
            return self.members.values().any(|it| it.contains(name));
        };
        let mut bases = self.bases.get(owner).into_iter().flatten();
        self.members
            .get(owner)
            .is_some_and(|it| it.contains(member))
            || bases.any(|base| self.has(&format!("{base}.{member}")))
    }
}

/// Does this entry of `elsewhere.list` account for `name`?
fn excuses(entry: &str, name: &str, types: &Types) -> bool {
    let (pattern, other) = entry.split_once('>').unwrap_or((entry, ""));
    let fits = match pattern.split_once('*') {
        Some((start, end)) => name.starts_with(start) && name.ends_with(end),
        None => name == pattern,
    };
    let (owner, member) = name.split_once('.').unwrap_or(("", name));
    let other = other.replace("*.", &format!("{owner}."));
    fits && (other.is_empty() || types.has(&plain(&other.replace('*', member))))
}

fn lines_of(list: &str) -> impl Iterator<Item = &str> {
    list.lines()
        .filter(|it| !it.is_empty() && !it.starts_with('#'))
}

#[test]
fn every_name_is_in_every_language_or_has_a_reason() {
    let mut faults = Vec::new();
    for (language, folder, extensions) in LANGUAGES {
        let mut types = Types::default();
        types.read(
            &Path::new(env!("CARGO_MANIFEST_DIR")).join(folder),
            extensions,
        );
        let entries: Vec<_> = lines_of(include_str!("elsewhere.list"))
            .filter_map(|line| line.split_once(": "))
            .filter(|(languages, _)| languages.split(' ').any(|it| it == language))
            .flat_map(|(_, entries)| entries.split(' '))
            .collect();
        let mut unused: HashSet<_> = entries.iter().collect();
        let names = lines_of(include_str!("names.list")).filter_map(|it| it.split(':').next());
        for name in names.filter(|name| !types.has(&plain(name))) {
            match entries.iter().find(|entry| excuses(entry, name, &types)) {
                Some(entry) => _ = unused.remove(entry),
                None => faults.push(format!("{language} lacks {name}")),
            }
        }
        faults.extend(
            unused
                .iter()
                .map(|it| format!("{language} does not need {it}")),
        );
    }
    assert!(
        faults.is_empty(),
        "{}\nSee tests/api/elsewhere.list.",
        faults.join("\n")
    );
}
