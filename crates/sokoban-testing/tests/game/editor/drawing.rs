//! Keys, the mouse and the selection.

use sokoban_app::{Action, ClipboardRequest};

use super::{Author, at, editing, typed};
use crate::player::{Player, ROOM};

#[test]
fn a_level_can_simply_be_typed() {
    let rows = "  ####\n###  #\n#+*$ #\n######";
    assert_eq!(typed(rows).rows(), rows);
}

#[test]
fn the_board_grows_left_and_up_and_there_is_one_player() {
    let mut game = typed("@$.");
    game.press("up left left left left @ backspace #");
    assert_eq!(game.rows(), "#\n  $.");
}

#[test]
fn a_stroke_leaves_no_gap_and_is_undone_as_one() {
    let mut game = typed("");
    game.point(Action::Press, at(0, 0));
    game.point(Action::Move, at(4, 0));
    game.point(Action::Move, at(4, 2));
    game.point(Action::Release, at(4, 2));
    assert_eq!(game.rows(), "#####\n    #\n    #");
    game.press("z");
    assert_eq!(game.rows(), "");
    game.press("y");
    assert_eq!(game.rows(), "#####\n    #\n    #");
}

#[test]
fn a_dragged_thing_spoils_nothing_on_its_way() {
    let mut game = typed("#*.#@ #");
    game.point(Action::Press, at(1, 0));
    for x in 2..=6 {
        game.point(Action::Move, at(x, 0));
    }
    game.point(Action::Release, at(6, 0));
    assert_eq!(game.rows(), "#..#@$#");
}

#[test]
fn a_click_paints_over_a_thing_and_a_right_click_takes_the_top_one() {
    let mut game = typed("#$@#");
    game.press("3");
    game.click(1, 0);
    assert_eq!(game.rows(), "#*@#");
    game.point(Action::OtherPress, at(1, 0));
    assert_eq!(game.rows(), "#.@#");
}

#[test]
fn a_selection_floats_over_what_it_passes() {
    let mut game = typed("$.#  @");
    game.press("home s right enter right right right");
    assert_eq!(game.rows(), "  #$.@");
    game.press("m");
    assert_eq!(game.rows(), "  #.$@");
    game.press("t");
    assert_eq!(game.rows(), "  #. @\n   $");
    game.press("t t t");
    assert_eq!(game.rows(), "  #.$@");
}

#[test]
fn the_mouse_selects_a_part_to_move_duplicate_and_fill() {
    let mut game = typed("#$.");
    game.press("6");
    game.drag(at(1, 0), at(2, 0));
    game.drag(at(1, 0), at(1, 1));
    game.press("d");
    assert_eq!(game.rows(), "#\n $.$.");
    game.press("1");
    assert_eq!(game.rows(), "#\n $.##");
}

#[test]
fn symmetry_draws_about_the_middle_of_the_drawing() {
    let mut game = typed("#####\n\n#####");
    game.press("b home up $ @");
    assert_eq!(game.rows(), "#####\n$@  $\n#####");
}

#[test]
fn the_floor_is_walled_in_and_needless_walls_go() {
    let mut game = typed("@$.\n\n\n#");
    game.press("w j");
    assert_eq!(game.rows(), "#####\n#@$.#\n#####");
}

#[test]
fn boards_are_copied_and_pasted_as_xsb() {
    let mut game = editing(ROOM);
    game.press("c");
    let copied = ClipboardRequest::Copy(format!("{ROOM}\n"));
    assert_eq!(game.clipboard_requests, [copied]);
    game.press("n");
    game.paste("Title\r\r5#|#@$.#|5#\r");
    assert_eq!(game.rows(), "#####\n#@$.#\n#####");
    game.paste("hello");
    assert_eq!(game.message(), "The pasted text holds no board.");
}

#[test]
fn the_menu_runs_a_command() {
    let mut game = typed("@$.");
    game.press(": w a l l space i n enter");
    assert_eq!(game.rows(), "#####\n#@$.#\n#####");
}
