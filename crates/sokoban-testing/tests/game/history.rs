//! Undo, redo, gestures, the kept line, and what survives quitting.

use std::time::Duration;

use sokoban_app::{Action, Hotspots, Input, Point, Rect, Target};

use crate::player::{Player, ROOM, game};

#[test]
fn restart_is_undoable_and_keeps_the_redo_list() {
    let mut game = game(ROOM);
    game.walk("urrd");
    game.press("r");
    assert_eq!(game.played(), "");
    game.press("z");
    assert_eq!(game.played(), "urrD");
    game.press("r y y");
    assert_eq!(game.played(), "ur");
}

#[test]
fn one_key_brings_back_a_long_line_lost_to_restart_and_an_arrow() {
    let mut game = game(ROOM);
    game.walk(&"ud".repeat(150));
    game.press("r down");
    assert_eq!(
        game.message(),
        "Your earlier 300 moves are kept: End brings them back."
    );
    game.press("end");
    assert_eq!(game.played().len(), 300);
    game.press("z");
    assert_eq!(game.played(), "d");
}

#[test]
fn redo_after_a_new_move_does_nothing() {
    let mut game = game(ROOM);
    game.walk("ur");
    game.press("z down y end");
    assert_eq!(game.played(), "ud");
}

#[test]
fn a_key_goes_back_or_forward_by_one_push() {
    let mut game = game(ROOM);
    game.walk("rrurdl");
    game.press(",");
    assert_eq!(game.played(), "rRur");
    game.press(", .");
    assert_eq!(game.played(), "rR");
}

#[test]
fn a_move_in_the_middle_of_a_gesture_cuts_it_short() {
    let mut game = game(ROOM);
    game.click(5, 1);
    let wheel_back = Action::Wheel {
        up: true,
        ctrl: false,
    };
    game.point(wheel_back, sokoban_core::Square::new(1, 1));
    game.press("left z");
    assert_eq!(game.played().len(), 4);
    game.press("z");
    assert_eq!(game.played(), "");
}

#[test]
fn scrubbing_the_history_bar_is_one_gesture() {
    let mut game = game(ROOM);
    game.walk(&"ud".repeat(5));
    let mut hotspots = Hotspots::default();
    hotspots.add(Rect::new(0, 50, 11, 1), Target::History);
    game.handle(Input::Pointer(
        hotspots.pointer(Action::Press, Point::new(7, 50)),
    ));
    game.handle(Input::Pointer(
        hotspots.pointer(Action::Move, Point::new(3, 20)),
    ));
    game.handle(Input::Pointer(
        hotspots.pointer(Action::Release, Point::new(3, 20)),
    ));
    assert_eq!(game.played(), "udu");
    game.press("z");
    assert_eq!(game.played().len(), 10);
}

#[test]
fn fifty_keys_during_an_animation_all_count() {
    let (mut fast, mut slow) = (game(ROOM), game(ROOM));
    for game in [&mut fast, &mut slow] {
        game.click(6, 3);
    }
    for key in "up left left z down right up y left down "
        .repeat(5)
        .split(' ')
    {
        fast.press(key);
        slow.settle();
        slow.press(key);
    }
    assert!(fast.played().len() > 20);
    assert_eq!(fast.game(), slow.game());
}

#[test]
fn an_attempt_is_written_once_a_second_at_most_and_loses_no_more() {
    let mut game = game(ROOM);
    game.writes = 0;
    for _ in 0..15 {
        game.walk("ud");
        game.wait(Duration::from_millis(100));
    }
    assert_eq!(game.writes, 2);
    game.wait(Duration::from_millis(500));
    game.relaunch();
    assert_eq!(game.played().len(), 30);
}

#[test]
fn gestures_the_redo_list_and_an_undoable_restart_survive_quitting() {
    let mut game = game(ROOM);
    game.walk("u");
    game.click(4, 1);
    game.press("r");
    game.handle(Input::Close);
    game.relaunch();
    game.press("z");
    assert_eq!(game.played(), "urrr");
    game.press("z");
    assert_eq!(game.played(), "u");
}

#[test]
fn looking_at_a_level_writes_no_attempt() {
    let mut game = game(ROOM);
    game.press("left z y r g tab esc q");
    assert!(game.app().has_quit());
    assert!(!game.home().storage().is_folder(&game.path("../attempts")));
}
