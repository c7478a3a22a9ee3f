//! What the manual shows or points to, beside the code that doctests and the bindings' tests run.

use std::fs;
use std::path::{Path, PathBuf};

use seabattle::{Game, Player, View};

fn pages() -> Vec<(PathBuf, String)> {
    let root = Path::new(env!("CARGO_MANIFEST_DIR"));
    let docs = fs::read_dir(root.join("docs"))
        .unwrap()
        .map(|entry| entry.unwrap().path());
    let pages = docs
        .chain([root.join("README.md")])
        .filter(|path| path.extension() == Some("md".as_ref()));
    pages
        .map(|path| (path.clone(), fs::read_to_string(path).unwrap()))
        .collect()
}

fn block<'a>(page: &'a str, language: &str) -> &'a str {
    page.split("```")
        .find_map(|block| block.strip_prefix(language))
        .unwrap()
}

#[test]
fn the_record_and_the_json_that_are_shown_load() {
    let page = include_str!("../../docs/formats.md");
    let game = Game::from_record(block(page, "record\n")).unwrap();
    assert_eq!(
        View::from_json(block(page, "json\n")).unwrap(),
        game.after(2).unwrap().view(Player::P1)
    );
}

#[test]
fn each_rule_names_a_test_that_exists() {
    let rows = include_str!("../../docs/rules.md")
        .lines()
        .filter_map(|line| line.strip_suffix("` |"));
    let tests: Vec<&str> = rows
        .filter_map(|row| row.rsplit('`').next())
        .filter(|name| name.contains('_'))
        .collect();
    assert_eq!(tests.len(), 14 + 7);
    let sources = [include_str!("printed_rules.rs"), include_str!("turns.rs")].concat();
    for test in tests {
        assert!(sources.contains(&format!("fn {test}()")), "{test}");
    }
}

#[test]
fn every_link_leads_to_a_file_and_a_heading() {
    let slug = |heading: &str| {
        let kept = heading
            .trim_start_matches('#')
            .trim()
            .chars()
            .filter(|c| c.is_alphanumeric() || " -_".contains(*c));
        kept.collect::<String>().to_lowercase().replace(' ', "-")
    };
    for (path, page) in pages() {
        let prose = page
            .split("```")
            .step_by(2)
            .flat_map(|text| text.split("](").skip(1));
        for link in prose
            .filter_map(|rest| rest.split(')').next())
            .filter(|link| !link.contains("://"))
        {
            let (file, anchor) = link.split_once('#').unwrap_or((link, ""));
            let target = if file.is_empty() {
                path.clone()
            } else {
                path.with_file_name(file)
            };
            assert!(target.exists(), "{}: {link}", path.display());
            if !anchor.is_empty() {
                let text = fs::read_to_string(target).unwrap();
                assert!(
                    text.lines()
                        .any(|line| line.starts_with('#') && slug(line) == anchor),
                    "{}: {link}",
                    path.display()
                );
            }
        }
    }
}

/// Is `name` in `listing` whole, and not just as a part of a longer one?
fn has_name(listing: &str, name: &str) -> bool {
    let goes_on = |c: char| c.is_alphanumeric() || c == '_';
    listing.match_indices(name).any(|(at, _)| {
        !listing[..at].ends_with(goes_on) && !listing[at + name.len()..].starts_with(goes_on)
    })
}

#[test]
fn a_longer_name_does_not_pass_for_a_shorter_one() {
    let listing = "Game::fire_salvo(self)\nDuelGame::annul\nGame::lock(self)";
    let found = ["Game::fire", "Game::annul", "Game::lock"].map(|name| has_name(listing, name));
    assert_eq!(found, [false, false, true]);
}

/// The C, C++ and Python listings must have each name of a row that calls them "same".
#[test]
fn the_table_of_names_agrees_with_the_listings() {
    let listing = |language| {
        let path = format!("{}/tests/api/{language}.txt", env!("CARGO_MANIFEST_DIR"));
        fs::read_to_string(path).unwrap().replace("seabattle::", "")
    };
    let listings = ["rust", "c", "cpp", "python"].map(listing);
    let rows = include_str!("../../docs/api.md")
        .lines()
        .filter(|line| line.starts_with("| `"));
    let mut checked = 0;
    for row in rows {
        let cells: Vec<&str> = row.split(" | ").collect();
        let owner = cells[0].split('`').nth(1).unwrap();
        let snake = owner.replace("Grid", "_grid").to_lowercase();
        for name in cells[1].split('`').skip(1).step_by(2) {
            let member = format!("{owner}::{name}");
            let entries = [
                member.clone(),
                format!("seabattle_{snake}_{name}"),
                member,
                format!("{owner}.{name}"),
            ];
            for (language, entry) in entries.iter().enumerate() {
                if language == 0 || cells[1 + language].starts_with("same") {
                    assert!(has_name(&listings[language], entry), "{entry}");
                    checked += 1;
                }
            }
        }
    }
    assert!(checked > 400, "{checked}");
}
