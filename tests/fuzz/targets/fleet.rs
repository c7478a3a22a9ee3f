#![no_main]

use seabattle::{Lettered, Notation, Rules};
use seabattle_fuzz::assert_printable;

const RULES: [&str; 4] = [
    "classic",
    "russian",
    "grid=3x3 fleet=2,2,1",
    "grid=1x4 fleet=2",
];

// The first byte chooses the words. If it is 128 or more, the first line names the ships.
libfuzzer_sys::fuzz_target!(|input: (u8, &[u8])| {
    let (choice, file) = (usize::from(input.0), input.1);
    let text = String::from_utf8_lossy(file);
    let words = Notation::new(Rules::parse(RULES[choice % 4]).unwrap());
    let words = words.with_lettered(Lettered::ALL[choice / 4 % 2]).unwrap();
    let names = text
        .lines()
        .next()
        .filter(|_| choice >= 128)
        .unwrap_or_default();
    let words = words.clone().with_ships(names.split('/')).unwrap_or(words);

    let refusals = [
        words.parse_cell(&text).err(),
        words.parse_cells(&text).err(),
        words.parse_ship(&text).err(),
        words.parse_outcome(&text).err(),
        words.parse_placement(&text).err(),
    ];
    refusals.into_iter().flatten().for_each(assert_printable);
    if let Ok(fleet) = words.parse_fleet(file).map_err(assert_printable) {
        let drawing = words.draw(&fleet).unwrap().to_string();
        assert_eq!(words.parse_fleet(drawing), Ok(fleet));
    }
    if let Ok(target) = words.parse_target(file).map_err(assert_printable) {
        let read = words.parse_target(words.draw(&target).unwrap().to_string());
        assert_eq!(read.unwrap().wreck_cells(), target.wreck_cells());
    }
    for ship in words.rules().ships() {
        let read = words.parse_ship(&words.format(&ship).to_string()).unwrap();
        assert_eq!(
            words.rules().ship_length(read),
            words.rules().ship_length(ship)
        );
    }
});
