//! What the manual shows or points to, beside the code that doctests and the bindings' tests run.

use seabattle::{Game, Player, View};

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
    assert_eq!(tests.len(), 14 + 5);
    for test in tests {
        assert!(
            include_str!("printed_rules.rs").contains(&format!("fn {test}()")),
            "{test}"
        );
    }
}
