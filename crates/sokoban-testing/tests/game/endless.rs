//! The endless mode and the puzzle of the day.

use crate::player::{Player, ROOM, game};

#[test]
fn the_next_endless_level_is_ready_and_only_played_ones_are_kept() {
    let mut game = game(ROOM);
    game.press("e down enter");
    let first = game.game().level().fingerprint();
    game.answers_at_once = false;
    game.press("f5 end enter");
    assert_ne!(game.game().level().fingerprint(), first);
    assert_eq!(game.file("endless-easy.sok").unwrap().entries().len(), 2);

    game.press("n");
    assert!(game.message().starts_with("Making a level"));
    game.press("esc p");
    assert!(game.record().scores().is_some());
}

#[test]
fn the_puzzle_of_the_day_is_the_same_for_everyone() {
    let [one, other] = ["e enter", "e down enter e enter"].map(|keys| {
        let mut game = game(ROOM);
        game.press(keys);
        assert_eq!(game.title(), "2020-01-01");
        game.game().level().clone()
    });
    assert_eq!(one, other);
}
