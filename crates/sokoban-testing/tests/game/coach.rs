//! Verdicts, reasons, rewinding, hints and the helped mark.

use sokoban_app::Input;
use sokoban_app::view::Mark;
use sokoban_core::{Direction, Metric, Square};
use sokoban_play::Aid;
use sokoban_play::coach::Coaching;

use crate::player::{Player, ROOM, game, game_with};

#[test]
fn by_default_only_what_is_plain_to_see_is_volunteered() {
    let mut game = game(ROOM);
    game.walk("urrd");
    assert_eq!(
        game.message(),
        "This box can never reach a goal. B takes you back."
    );
    assert_eq!(game.marked(Mark::Stuck), [Square::new(3, 3)]);
}

#[test]
fn a_deep_loss_is_told_on_request_or_always_or_never() {
    // Nothing is stuck yet, but the near box can only be pushed into the far one.
    let level = "#@$ $ ..#";
    for (coaching, unasked, asked) in [
        (Coaching::OnRequest, "", "You cannot win"),
        (Coaching::Always, "You cannot win", "You cannot win"),
        (Coaching::Never, "", "You chose never"),
    ] {
        let mut game = game_with(level, |settings| settings.coach = coaching);
        assert_eq!(game.message().get(..14).unwrap_or_default(), unasked);
        game.press("g");
        assert!(game.message().starts_with(asked), "{}", game.message());
    }
}

#[test]
fn the_verdict_is_not_known_until_there_is_a_solution_in_hand() {
    let mut game = game(ROOM);
    game.answers_at_once = false;
    game.press("g");
    assert_eq!(game.message(), "Not known yet. Thinking...");
    game.walk("ur");
    game.catch_up();
    assert_eq!(game.message(), "You can still win.");
}

#[test]
fn an_answer_about_an_earlier_position_is_not_believed() {
    let mut game = game(ROOM);
    game.answers_at_once = false;
    game.press("g");
    game.walk("urrd");
    game.press("g");
    game.catch_up();
    assert!(game.message().starts_with("You cannot win from here."));
}

#[test]
fn one_key_rewinds_to_the_losing_push_and_can_be_undone() {
    let mut game = game(ROOM);
    game.walk("rrurdrdll");
    game.press("b");
    assert_eq!(game.played(), "rRur");
    assert_eq!(
        game.marked(Mark::LosingPush(Direction::Down)),
        [Square::new(4, 2)]
    );
    assert!(
        game.message()
            .starts_with("Back 3 pushes. You can win from here")
    );
    assert_eq!(game.scores(), "");
    game.press("z");
    assert_eq!(game.played().len(), 9);
}

#[test]
fn a_hint_marks_the_box_then_the_square_then_plays() {
    let mut game = game(ROOM);
    game.press("i");
    assert_eq!(game.marked(Mark::Hint), [Square::new(3, 2)]);
    game.press("i");
    assert_eq!(game.marked(Mark::HintTarget), [Square::new(5, 2)]);
    assert_eq!(game.played(), "");
    game.press("i");
    assert_eq!(game.played(), "rRR");
}

#[test]
fn hints_follow_a_stored_solution_while_the_player_is_on_its_path() {
    let level = "######\n#@$ .#\n# $ .#\n######";
    for (solution, first_row) in [("RRlldRR", 1), ("dRRlluRR", 2)] {
        let mut game = game(&format!("{level}\n\nSolution\n{solution}"));
        game.press("down i");
        assert_eq!(game.marked(Mark::Hint), [Square::new(2, first_row)]);
    }
}

#[test]
fn a_hint_in_a_lost_position_offers_the_rewind_and_is_no_help() {
    let mut game = game(ROOM);
    game.walk("urrd");
    game.press("i");
    assert!(game.message().contains("B takes you back."));
    assert_eq!(game.scores(), "");
}

#[test]
fn the_helped_mark_survives_undo_and_quitting_and_ends_with_a_new_line() {
    let mut game = game(ROOM);
    game.walk("r");
    game.press("i i z");
    game.handle(Input::Close);
    game.relaunch();
    game.press("y");
    game.walk("rr");
    assert_eq!(game.record().scores().unwrap().aid, Aid::Helped);

    game.press("r");
    game.walk("udrrr");
    let best = |aid| game.record().best(aid, Metric::Moves).unwrap().len();
    assert_eq!((best(Aid::Unaided), best(Aid::Helped)), (5, 3));
}

#[test]
fn a_hint_at_move_zero_marks_the_line_that_follows_it() {
    let mut game = game(ROOM);
    game.press("up z i i");
    game.walk("rrr");
    assert_eq!(game.record().scores().unwrap().aid, Aid::Helped);
}

#[test]
fn a_switch_shades_the_dead_squares() {
    let mut game = game(ROOM);
    assert_eq!(game.marked(Mark::Dead), []);
    game.press("f3 down down down down down down down enter esc");
    assert_eq!(game.marked(Mark::Dead).len(), 14);
}

#[test]
fn a_step_and_an_undo_do_not_make_a_hint_free() {
    let mut game = game(ROOM);
    game.press("i i up z");
    game.handle(Input::Close);
    game.relaunch();
    game.walk("rrr");
    assert_eq!(game.record().scores().unwrap().aid, Aid::Helped);
}

#[test]
fn looking_at_a_hint_loses_no_move() {
    let mut game = game(ROOM);
    game.walk("urr");
    game.press("r i i z");
    assert_eq!(game.played(), "urr");
}

#[test]
fn the_kept_line_is_no_way_round_the_helped_mark() {
    let mut game = game(ROOM);
    game.walk(&("r".to_owned() + &"ud".repeat(11)));
    game.press(&"z ".repeat(22));
    game.press("down f5 esc end end right right");
    assert!(game.panel().starts_with("Solved, with help"));
}

#[test]
fn the_note_of_a_rewind_goes_at_the_next_move() {
    let mut game = game(ROOM);
    game.walk("urrd");
    game.press("b left");
    assert_eq!(game.message(), "");
}

#[test]
fn a_level_that_starts_lost_offers_no_rewind() {
    let message = game("#$@.#").message();
    assert_eq!(
        message,
        "This box can never reach a goal. This level has no solution."
    );
}

#[test]
fn a_hint_shows_beside_the_squares_that_a_held_box_can_reach() {
    let mut game = game(ROOM);
    game.click(3, 2);
    let mut reached = game.marked(Mark::Destination);
    game.press("i");
    assert_eq!(game.marked(Mark::Hint), [Square::new(3, 2)]);
    assert!(game.message().contains("the marked box"));
    game.press("i");
    reached.retain(|square| game.marked(Mark::HintTarget) != [*square]);
    assert!(reached.contains(&Square::new(4, 2)));
    assert_eq!(game.marked(Mark::Destination), reached);
}
