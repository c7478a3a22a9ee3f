use seabattle::analyze;

use crate::positions::marked;

fn text(options: &str, answers: &str) -> String {
    analyze(&marked(options, answers)).unwrap().to_string()
}

fn svg(options: &str, answers: &str) -> String {
    analyze(&marked(options, answers))
        .unwrap()
        .svg()
        .to_string()
}

#[test]
fn text_shows_percentages_among_the_pegs() {
    let lines = [
        "    1   2   3   4",
        "A  33   x  33   o",
        "B   0  33   0   #",
        "3 fleets",
    ];
    assert_eq!(
        text("grid=2x4 fleet=2,1", "A2 hit 0, A4 miss, B4 sunk 1"),
        lines.join("\n")
    );
}

#[test]
fn the_caption_counts_the_fleets() {
    assert!(text("grid=6x6", "").ends_with("\n6,687,136 fleets"));
    assert!(text("fleet=2", "").ends_with("\n180 fleets"));
    assert!(text("grid=1x2 fleet=2", "").ends_with("\nA 100 100\n1 fleet"));
    assert!(text("", "A1 hit 0, J10 hit 0").ends_with("\nno fleet fits"));
}

#[test]
fn rounding_never_shows_a_doubtful_cell_as_certain() {
    // A4 is free only if three ships lie side by side, down from the three hits.
    let map = text("fleet=4,2,2 reveal=never", "A1 hit, A2 hit, A3 hit");
    assert!(map.contains("A   x   x   x >99"), "{map}");

    // B2 is taken only if the short ship lies down from A2.
    let answers = "A2 hit, A3 hit, A4 hit, B1 miss, B3 miss, C2 miss";
    let map = text("fleet=4,2 reveal=never", answers);
    assert!(map.contains("B   o  <1   o"), "{map}");
    assert!(svg("fleet=4,2 reveal=never", answers).contains(">&lt;1<"));
}

#[test]
fn the_picture_numbers_each_unshot_cell_and_underlines_the_likeliest() {
    let picture = svg("grid=1x6 fleet=3", "A6 miss");
    assert!(picture.starts_with("<svg ") && picture.ends_with("3 fleets</text></svg>"));
    let times = |part| picture.matches(part).count();
    assert_eq!(
        [">33<", ">67<", ">100<", "<circle", "h16'"].map(times),
        [2, 2, 1, 1, 1]
    );
}

#[test]
fn the_picture_underlines_nothing_when_no_fleet_fits() {
    let picture = svg("", "A1 hit 0, J10 hit 0");
    assert_eq!(picture.matches(">0<").count(), 98);
    assert!(!picture.contains("h16'"));
}

#[test]
fn odds_serialize_as_rows_of_counts() {
    let odds = analyze(&marked("grid=2x3 fleet=2", "A1 miss")).unwrap();
    let json = serde_json::to_string(&odds).unwrap();
    assert_eq!(json, r#"{"fleets":5,"cell_counts":[[0,2,2],[1,3,2]]}"#);
}
