//! The move tree, bookmarks, given moves, and a board that is turned.

use std::time::Duration;

use sokoban_app::Input;
use sokoban_app::view::Mark;
use sokoban_core::{Metric, Square};
use sokoban_play::Aid;

use crate::player::{Player, ROOM, game, level};

#[test]
fn a_line_with_a_push_is_kept_and_a_fumble_is_not() {
    let mut game = game(ROOM);
    game.walk("rru");
    game.press("z z");
    game.walk("ur");
    game.press("z z");
    game.walk("dru");
    assert_eq!(level(&game).history.forks, [1]);
    game.press("/");
    assert_eq!(
        (game.played(), game.message()),
        ("rRu".into(), "Line 1 of 2. F7 lists them.".into())
    );
    game.press("z");
    assert_eq!(game.played(), "rdrU");
}

#[test]
fn playing_a_move_that_is_there_follows_it() {
    let mut game = game(ROOM);
    game.walk("rrur");
    game.press("r");
    game.walk("urrd");
    game.press("r right end");
    assert_eq!(game.played(), "rRur");
}

#[test]
fn the_list_shows_scores_and_known_verdicts_and_goes_to_a_line() {
    let mut game = game(ROOM);
    for line in ["urrd", "rrr", "drur"] {
        game.press("r");
        game.walk(line);
    }
    game.press("f7");
    assert_eq!(
        game.listed(),
        [
            "Line 1 | lost, 4 moves",
            "Line 2 | won, 3 moves",
            "Line 3 | can win, 4 moves"
        ]
    );
    game.press("home enter");
    assert_eq!(game.played(), "urrD");
}

#[test]
fn a_bookmark_takes_one_key_may_be_named_and_keeps_even_a_walk() {
    let mut game = game(ROOM);
    game.press("up f z right right f f h o m e enter up");
    game.handle(Input::Close);
    game.relaunch();
    game.press("f7");
    let labels = |game: &sokoban_testing::Simulator| {
        Vec::from_iter(
            game.listed()
                .iter()
                .map(|row| row.split(" | ").next().unwrap().to_owned()),
        )
    };
    assert_eq!(
        labels(&game),
        ["Line 1, bookmarked", "Bookmark: home", "Line 2"]
    );
    game.press("up enter");
    assert_eq!(
        (game.played(), game.scores()),
        ("rR".into(), "Bookmark".into())
    );
    game.press("f7 delete esc f7");
    assert_eq!(labels(&game), ["Line 1, bookmarked", "Line 2"]);
}

#[test]
fn the_saved_games_of_the_file_are_among_the_bookmarks() {
    let mut game = game(&format!("{ROOM}\n\nHalf way\nrR*ur\n\nBackwards\n[3r]L"));
    game.press("f7");
    assert_eq!(
        game.listed(),
        [
            "In the file: Half way | 2 moves",
            "In the file: Backwards | 1 move"
        ]
    );
    game.press("enter y");
    assert_eq!(
        (game.played(), game.scores()),
        ("rRu".into(), "Helped".into())
    );
    game.press("ctrl+r enter");
    assert_eq!(game.message(), "Imported 0 solutions, and 2 saved games.");
    game.press("f7");
    assert!(
        game.listed()
            .iter()
            .all(|row| !row.starts_with("In the file"))
    );
}

#[test]
fn a_helped_line_is_earned_by_playing_it_unaided_but_not_by_redoing_it() {
    let mut game = game(ROOM);
    game.press("f5 end r right y");
    assert_eq!(game.record().best(Aid::Unaided, Metric::Moves), None);
    game.press("r");
    game.walk("rrr");
    assert_eq!(game.record().scores().unwrap().aid, Aid::Unaided);
}

#[test]
fn escape_stops_a_play_out_where_it_is_and_the_record_comes_only_at_the_end() {
    let mut game = game(&format!("#@${}.#", " ".repeat(60)));
    game.press("f5");
    game.wait(Duration::from_millis(500));
    game.press("esc");
    game.settle();
    assert_eq!((game.played().len(), game.record().scores()), (9, None));

    game.press("f5 up");
    game.wait(Duration::from_millis(500));
    assert_eq!(game.played().len(), 9 + 1 + 16);
    game.press("end");
    assert_eq!(game.record().scores().unwrap().aid, Aid::Helped);
}

#[test]
fn keys_and_the_mouse_follow_a_board_that_is_turned() {
    let mut game = game(ROOM);
    game.press("] down");
    assert_eq!(game.played(), "r");
    let size = level(&game).board.size();
    assert_eq!((size.width(), size.height()), (5, 8));
    game.click(2, 3);
    assert_eq!(game.marked(Mark::Held), [Square::new(2, 3)]);
    game.click(2, 4);
    assert_eq!(game.played(), "rR");
    game.press("[ * left");
    assert!(game.game().is_won());
}

#[test]
fn end_brings_back_the_kept_line_of_the_first_format() {
    let fixture = concat!(
        env!("CARGO_MANIFEST_DIR"),
        "/../sokoban-store/tests/fixtures/version-1"
    );
    let mut game = game(&std::fs::read_to_string(format!("{fixture}/levels/mine.sok")).unwrap());
    let name = format!("attempts/{}.toml", game.game().level().fingerprint());
    game.write(
        &format!("../{name}"),
        std::fs::read(format!("{fixture}/{name}")).unwrap(),
    );
    game.relaunch();
    for (keys, played) in [
        ("z", "drr".into()),
        ("z", "d".into()),
        ("end end", "du".repeat(11)),
    ] {
        game.press(keys);
        assert_eq!(game.played(), played);
    }
}
