//! The stack of screens: nesting, waiting, cues, and text from outside.

use std::time::Duration;

use sokoban_app::view::Page;
use sokoban_app::{Action, CommandName, Cue, Hotspots, Input, Point, Rect, Target};
use sokoban_core::{Blocked, Direction, Square};

use crate::player::{Player, ROOM, game};

#[test]
fn dialogs_nest_and_the_key_that_opens_one_goes_back_to_it() {
    let mut game = game(ROOM);
    game.press("f3 f1 esc");
    assert!(game.panel().starts_with("Options"));
    game.press("f1 f3");
    assert!(game.panel().starts_with("Options"));
    game.press("f3");
    assert_eq!(game.panel(), "");
}

#[test]
fn a_click_beside_a_dialog_closes_it_and_presses_nothing() {
    let mut game = game(ROOM);
    game.press("up f3");
    let mut hotspots = Hotspots::default();
    hotspots.add(Rect::new(0, 0, 5, 5), Target::Button(CommandName("quit")));
    hotspots.add(Rect::new(10, 10, 5, 5), Target::Panel);
    game.handle(Input::Pointer(
        hotspots.pointer(Action::Press, Point::new(1, 1)),
    ));
    assert_eq!(
        (game.panel(), game.app().has_quit()),
        (String::new(), false)
    );
}

#[test]
fn keys_typed_while_a_file_loads_land_on_its_level() {
    let mut game = game(ROOM);
    game.write("b.sok", "#@ $ .#");
    game.press("o b tab");
    game.reads_at_once = false;
    game.press("enter right right esc");
    game.catch_up();
    assert_eq!((game.title(), game.played()), ("b".into(), "rR".into()));
}

#[test]
fn a_slow_file_can_be_cancelled_or_quit() {
    for (pause, key, has_quit) in [(0, "esc", false), (300, "esc", false), (300, "q", true)] {
        let mut game = game(ROOM);
        game.write("b.sok", "#@ $ .#");
        game.press("o b tab");
        game.reads_at_once = false;
        game.press("enter right");
        game.wait(Duration::from_millis(pause));
        assert_eq!(game.message().starts_with("Opening..."), pause > 0);
        game.press(key);
        if pause == 0 {
            game.wait(Duration::from_secs(1));
        }
        assert_eq!(game.app().has_quit(), has_quit);
        game.catch_up();
        assert_eq!(
            (game.title(), game.played()),
            ("test".into(), String::new())
        );
    }
}

#[test]
fn opening_a_file_does_not_wait_for_the_scan_of_the_library() {
    let mut game = game(ROOM);
    game.write("b.sok", "#@ $ .#");
    game.reads_at_once = false;
    game.press("tab");
    game.reads_at_once = true;
    game.press("ctrl+o b tab enter");
    assert_eq!(game.title(), "b");
}

#[test]
fn cues_come_as_the_picture_shows_them() {
    let mut game = game(ROOM);
    game.press("left");
    game.drag(Square::new(3, 2), Square::new(5, 2));
    let refused = Cue::Refused {
        direction: Direction::Left,
        is_push: false,
        cause: Blocked::Wall,
    };
    assert_eq!(game.cues, [refused, Cue::Step(Direction::Right)]);
    game.settle();
    game.press("z");
    let push = |x| Cue::Push {
        direction: Direction::Right,
        to: Square::new(x, 2),
        is_pull: false,
    };
    let placed = Cue::Placed(Square::new(5, 2));
    assert_eq!(
        game.cues[2..],
        [push(4), push(5), placed, Cue::Win, Cue::Undo]
    );
}

#[test]
#[cfg(unix)]
fn no_name_of_a_file_can_steer_the_terminal() {
    let mut game = game(ROOM);
    game.write("a\u{202e}b\u{1b}c.sok", ROOM);
    game.press("o");
    assert!(game.panel().contains("\nabc.sok\n"));
    game.press("down down enter");
    let Page::Level(level) = game.app().view().page else {
        panic!("no level is open");
    };
    assert_eq!([&*level.title, &*level.collection], ["abc", "abc"]);
}
