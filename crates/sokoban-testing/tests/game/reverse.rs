//! Playing from the goals, and lines that meet.

use sokoban_app::Input;
use sokoban_app::view::Mark;
use sokoban_core::{Metric, Square};
use sokoban_play::Aid;
use sokoban_testing::Simulator;

use crate::player::{Player, ROOM, game, game_with, level};

const LONG_ROOM: &str = "\
##########
#        #
#@ $   . #
#        #
##########";

fn best(game: &Simulator) -> Option<String> {
    Some(game.record().best(Aid::Unaided, Metric::Moves)?.to_string())
}

fn boxes(game: &Simulator) -> Vec<Square> {
    let board = level(game).board;
    board
        .size()
        .squares()
        .filter(|at| board.square(*at).has_box)
        .collect()
}

#[test]
fn a_reverse_win_is_recorded_as_its_forward_solution() {
    let mut game = game(ROOM);
    game.press("f8");
    assert!(level(&game).board.square(Square::new(3, 2)).goal);
    game.walk("rrrll");
    assert!(game.panel().starts_with("Solved!\n3 moves, 2 pushes"));
    assert_eq!(best(&game).as_deref(), Some("rRR"));
}

#[test]
fn ctrl_lets_go_and_the_mouse_pulls_and_both_can_be_undone() {
    let mut game = game_with(LONG_ROOM, |settings| settings.animation = false);
    game.press("f8");
    game.click(6, 2);
    game.press("ctrl+left");
    assert_eq!(boxes(&game), [Square::new(7, 2)]);
    game.drag(Square::new(7, 2), Square::new(5, 2));
    assert_eq!(boxes(&game), [Square::new(5, 2)]);
    game.handle(Input::Close);
    game.relaunch();
    assert_eq!(
        (boxes(&game), game.scores()),
        (vec![Square::new(5, 2)], "Reverse".into())
    );
    game.press("z");
    assert_eq!(boxes(&game), [Square::new(7, 2)]);
}

#[test]
fn the_player_may_jump_until_the_first_pull() {
    let mut game = game("#########\n#.$@  $.#\n#########");
    game.press("f8");
    game.click(6, 1);
    game.press("left");
    game.click(7, 1);
    assert_eq!(
        game.message(),
        "You cannot get there: boxes are in the way."
    );

    let mut game = crate::player::game("########\n#@$ .  #\n########");
    game.press("f8");
    game.click(6, 1);
    assert_eq!(
        level(&game).board.player.unwrap().at.nearest(),
        Square::new(6, 1)
    );
}

#[test]
fn dead_squares_are_those_of_the_side_being_played() {
    let mut game = game_with("######\n#@$ .#\n#    #\n######", |settings| {
        settings.dead_squares = true
    });
    let second_row = [1, 2, 3, 4].map(|x| Square::new(x, 2));
    assert_eq!(
        game.marked(Mark::Dead),
        [&[Square::new(1, 1)][..], &second_row].concat()
    );
    game.press("f8");
    assert_eq!(game.marked(Mark::Dead), second_row);
}

#[test]
fn a_reverse_line_meets_any_forward_line_and_they_join() {
    let mut game = game(LONG_ROOM);
    game.walk("rrr");
    game.press("r");
    game.walk("urrd");
    game.press("f9");
    assert!(game.message().starts_with("No line meets"));
    game.press("f8");
    game.drag(Square::new(7, 2), Square::new(6, 2));
    assert!(!game.message().contains("meet"));
    game.press("left");
    assert_eq!(
        game.message(),
        "A forward and a reverse line meet! F9 joins them into a solution of 5 moves, 4 pushes."
    );
    assert_eq!(best(&game), None);

    game.handle(Input::Close);
    game.relaunch();
    game.press("f9");
    assert_eq!(
        (game.played(), best(&game)),
        ("rRRRR".into(), Some("rRRRR".into()))
    );
}

#[test]
fn lines_do_not_meet_with_the_player_on_the_wrong_side() {
    let mut game = game("##########\n#@$ .    #\n##########");
    game.walk("rrr");
    game.press("f8");
    game.drag(Square::new(4, 1), Square::new(5, 1));
    assert_eq!(
        (
            level(&game).counters[1].value.text.to_string(),
            game.message()
        ),
        ("1".into(), String::new())
    );
}
