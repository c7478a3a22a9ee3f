#![no_main]

use seabattle::Game;
use seabattle_fuzz::assert_saves;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    match Game::from_record(bytes) {
        Ok(game) => {
            assert_saves!(Game, &game);
            assert_eq!(Game::from_record(game.to_record()), Ok(game));
        }
        Err(error) => {
            assert!(error.line().is_some());
            seabattle_fuzz::assert_printable(error);
        }
    }
});
