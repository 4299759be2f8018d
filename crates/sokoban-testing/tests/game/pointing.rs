//! Walking and moving boxes by mouse and by the keyboard's cursor.

use std::time::Duration;

use sokoban_app::Action;
use sokoban_app::view::Mark;
use sokoban_core::Square;

use crate::player::{Player, ROOM, game, game_with, level};

const BOX: Square = Square::new(3, 2);

#[test]
fn a_click_walks_the_shortest_way_and_one_undo_takes_it_back() {
    let mut game = game(ROOM);
    game.click(4, 2);
    assert_eq!(game.played().len(), 5);
    game.point(Action::OtherPress, BOX);
    assert_eq!(game.played(), "");
}

#[test]
fn the_picture_follows_the_game_unless_animation_is_off() {
    let mut gliding = game(ROOM);
    gliding.walk("r");
    gliding.settle();
    gliding.walk("r");
    gliding.wait(Duration::from_millis(40));
    let board = level(&gliding).board;
    assert!((board.player.unwrap().at.x - 2.5).abs() < 0.01);
    assert!((board.sliding.unwrap().at.x - 3.5).abs() < 0.01);
    assert!(board.size().squares().all(|s| !board.square(s).has_box));

    let mut still = game_with(ROOM, |settings| settings.animation = false);
    still.walk("rr");
    assert!(level(&still).board.square(Square::new(4, 2)).has_box);
}

#[test]
fn hovering_previews_the_walk() {
    let mut game = game(ROOM);
    game.point(Action::Move, Square::new(1, 3));
    assert_eq!(game.marked(Mark::Path), [Square::new(1, 3)]);
}

#[test]
fn a_box_goes_where_it_is_clicked_or_dragged() {
    let mut clicked = game(ROOM);
    clicked.click(3, 2);
    assert_eq!(clicked.marked(Mark::Held), [BOX]);
    assert_eq!(clicked.marked(Mark::Destination).len(), 3);
    clicked.click(4, 1);

    let mut dragged = game(ROOM);
    dragged.drag(BOX, Square::new(4, 1));
    assert!(dragged.game().position().has_box(Square::new(4, 1)));
    assert_eq!(dragged.played(), clicked.played());
    dragged.press("z");
    assert_eq!(dragged.played(), "");
}

#[test]
fn a_second_click_puts_the_box_down() {
    let mut game = game(ROOM);
    game.click(3, 2);
    game.click(3, 2);
    assert_eq!(game.marked(Mark::Held), []);
}

#[test]
fn a_click_that_cannot_be_obeyed_says_so() {
    let mut game = game("#########\n#@$ .$ .#\n#########");
    game.click(0, 0);
    assert_eq!(game.message(), "That is not a square you can stand on.");
    game.click(3, 1);
    assert_eq!(
        game.message(),
        "You cannot get there: boxes are in the way."
    );
    game.click(5, 1);
    assert_eq!(
        game.message(),
        "That box cannot be pushed anywhere from here."
    );
    game.drag(Square::new(2, 1), Square::new(7, 1));
    assert_eq!(game.message(), "That box cannot be taken there.");
    assert_eq!(game.played(), "");
}

#[test]
fn the_keyboard_does_what_the_mouse_does() {
    let mut game = game(ROOM);
    game.press("enter down enter");
    assert_eq!(game.played(), "d");
    game.press("enter up right right enter right right enter");
    assert!(game.game().is_won());
    game.press("z");
    assert_eq!(game.played(), "d");
}

#[test]
fn a_held_box_is_offered_no_dead_square_while_the_coach_is_on() {
    use sokoban_play::coach::Coaching;
    let offered = |coach| {
        let mut game = crate::player::game_with(ROOM, |settings| settings.coach = coach);
        game.click(3, 2);
        game.marked(Mark::Destination).len()
    };
    assert_eq!([Coaching::OnRequest, Coaching::Never].map(offered), [3, 17]);
}

#[test]
fn a_click_on_the_player_shows_where_they_can_walk() {
    let mut game = game("#######\n#@  $.#\n#######");
    for squares in [3, 0] {
        game.click(1, 1);
        assert_eq!(game.marked(Mark::Destination).len(), squares);
    }
}

#[test]
fn a_move_is_reached_by_its_number() {
    let mut game = game(ROOM);
    game.walk("urrr");
    game.press("# 9 enter");
    assert_eq!(game.message(), "This line has the moves 0 to 4.");
    game.press("# 2 enter");
    assert_eq!(game.played(), "ur");
}

#[test]
fn a_setting_takes_a_box_by_the_fewest_moves() {
    let level = "\
########
##  #  #
#   $@##
#   #  #
# #.  ##
########";
    let score = |metric| {
        let mut game = crate::player::game_with(level, |settings| settings.box_route = metric);
        game.drag(Square::new(4, 2), Square::new(3, 4));
        game.game().score().to_string()
    };
    assert_eq!(sokoban_core::Metric::ALL.map(score), ["11/5", "13/3"]);
}
