//! Verdicts, insights and offers.

use std::time::Duration;

use sokoban_app::view::Mark;

use super::{Author, at, editing, typed};
use crate::ideas::BARRED;
use crate::player::{Player, ROOM};

const OPEN_ROOM: &str = "######\n#@   #\n# $ .#\n# $ .#\n######";

#[test]
fn what_keeps_a_draft_from_being_a_level_is_marked() {
    let game = typed("#@$$.#");
    assert_eq!(
        game.verdict(),
        "Not a level yet: the board has 2 boxes but 1 goal."
    );
    assert_eq!(game.marks(Mark::Stuck), [at(2, 0), at(3, 0)]);
}

#[test]
fn a_level_gets_its_shortest_solution_and_a_rating() {
    let verdict = editing(ROOM).verdict();
    assert!(
        verdict.starts_with("Solvable: 3 moves, 2 pushes (proved shortest). Rating 0"),
        "{verdict}"
    );
}

#[test]
fn an_unsolvable_level_shows_the_box_at_fault() {
    let game = typed("#######\n#$  . #\n#@ $. #\n#######");
    assert!(game.verdict().starts_with("Unsolvable"));
    assert_eq!(game.marks(Mark::Stuck), [at(1, 1)]);
}

#[test]
fn strokes_do_not_wait_and_a_verdict_is_never_about_an_older_board() {
    let mut game = editing(ROOM);
    game.answers_at_once = false;
    game.click(1, 1);
    game.click(4, 2);
    assert_eq!(game.verdict(), "Thinking...");
    game.catch_up();
    assert!(game.verdict().starts_with("Unsolvable"));
}

#[test]
fn unused_floor_idle_boxes_and_dead_squares_show_on_request() {
    let mut game = typed("#######\n#@$. *#\n#######");
    assert_eq!(game.marks(Mark::Unused), []);
    game.press("i");
    assert_eq!(
        (game.marks(Mark::Unused), game.marks(Mark::Idle)),
        (vec![at(4, 1)], vec![at(5, 1)])
    );
    game.press("i");
    assert_eq!(game.marks(Mark::Dead), [at(1, 1)]);
}

#[test]
fn a_turned_puzzle_of_the_library_is_recognised() {
    let mut game = editing(ROOM);
    game.press("right");
    assert_eq!(game.message(), "");
    game.press("n");
    game.paste(ROOM);
    game.press("t");
    assert_eq!(
        game.message(),
        "This puzzle is already in the library: test, level 1."
    );
}

#[test]
fn a_harder_level_is_previewed_and_accepted_as_one_edit() {
    let mut game = editing(OPEN_ROOM);
    game.press("h");
    let offered = game.rows();
    assert!(game.verdict().starts_with("Offer") && offered != OPEN_ROOM);
    game.press("esc");
    assert_eq!(game.rows(), OPEN_ROOM);
    game.press("h enter");
    assert!(game.rows() == offered && game.verdict().starts_with("Solvable"));
    game.press("z");
    assert_eq!(game.rows(), OPEN_ROOM);
}

#[test]
fn boxes_are_placed_for_the_walls_and_goals_drawn() {
    let mut game = typed(&OPEN_ROOM.replace(['$', '@'], " "));
    game.press("p enter");
    assert!(game.verdict().starts_with("Solvable"));
}

#[test]
fn an_offer_states_the_size_that_it_works_up_to() {
    let mut game = typed("@$            .");
    game.press("h");
    assert!(game.message().contains("up to 11 × 10 squares"));
}

#[test]
fn an_idea_is_shown_and_becomes_a_note_that_needs_no_marks() {
    let mut game = editing(BARRED);
    assert!(game.verdict().ends_with("1 idea."), "{}", game.verdict());
    game.press("ctrl+d");
    assert_eq!(game.marks(Mark::Star), [at(3, 2)]);
    game.press("enter ctrl+d enter f2");
    let note = "You will have to push the top box off its goal.";
    assert_eq!(game.text("test.sok").matches(note).count(), 1);
}

#[test]
fn an_authors_idea_is_proved_or_a_solution_without_it_is_played() {
    let mut game = editing(BARRED);
    game.tell("go d3, avoid, confirm");
    assert!(game.message().starts_with("Proved"), "{}", game.message());

    let mut game = editing(ROOM);
    game.tell("go d2, avoid, confirm");
    assert!(game.message().starts_with("A solution does without"));
    game.press("enter end");
    assert_eq!(game.played(), "rRR");
}

#[test]
fn it_gets_harder_by_itself_until_it_is_stopped() {
    let room = "#######\n#     #\n#@$ . #\n# $ . #\n#     #\n#######";
    let mut game = editing(room);
    game.press("ctrl+f");
    let tried = game.message();
    game.wait(Duration::from_millis(20));
    assert!(game.message().starts_with("Making it harder") && game.message() != tried);
    game.press("esc");
    game.settle();
    let offered = game.rows();
    game.press("enter");
    assert_eq!(game.rows(), offered);
    assert!(!game.verdict().contains("easy"), "{}", game.verdict());
    game.press("z");
    assert_eq!(game.rows(), room);
}
