//! Drafts, saving, and arranging a file.

use std::time::Duration;

use super::{Author, editing, typed};
use crate::player::Player;

const FILE: &str = "\
:: my own layout

One
######
#@$ .#
######

Solution
RR

Two
#####
#@$$.#
#####

Three
5#|#@$.#|5#
";

#[test]
fn saving_changes_only_that_level_and_keeps_an_outdated_solution() {
    let mut game = editing(FILE);
    game.press("down right right right . space ctrl+s");
    let expected = FILE.replace("#@$ .#", "#@$. #").replace(
        "Solution",
        "Snapshot \"Saved game (won an earlier version)\"",
    );
    assert_eq!(game.text("test.sok"), expected);
    game.press("esc");
    assert_eq!(game.game().level().to_string(), "######\n#@$. #\n######");
}

#[test]
fn a_broken_level_opens_and_can_be_mended() {
    let mut game = editing(FILE);
    game.press("l down enter down right right space f2");
    assert_eq!(game.text("test.sok"), FILE.replace("#@$$.#", "#@ $.#"));
}

#[test]
fn a_new_level_is_added_with_its_words_and_saved_again_in_place() {
    let mut game = editing(FILE);
    game.press("n");
    game.type_text("#####\n#.$@#\n#####");
    game.press("a");
    game.type_text("Four\nMe\nFirst note\nSecond");
    game.press("esc f2 t f2");
    let file = game.file("test.sok").unwrap();
    assert_eq!(game.titles("test.sok"), ["One", "Two", "Three", "Four"]);
    assert_eq!(
        (file[3].author(), file[3].notes()),
        (Some("Me"), "First note\nSecond")
    );
    assert_eq!(file[3].level().unwrap().size().width(), 3);
}

#[test]
fn a_win_of_a_draft_is_saved_with_it_and_sets_no_record() {
    for keys in ["f5 right", "r right left"] {
        let mut game = editing(FILE);
        game.press("n");
        game.type_text("######\n# @$.#\n######");
        game.press(keys);
        game.settle();
        game.press("esc f2 esc");
        let solutions: Vec<_> = game.file("test.sok").unwrap()[3].solutions().collect();
        assert_eq!(solutions[0].moves().to_string(), "R", "{keys}");
        assert!(game.record().scores().is_none());
    }
}

#[test]
fn the_position_reached_can_become_the_start() {
    let mut game = editing(FILE);
    game.press("f5 right");
    game.settle();
    game.press("esc k");
    assert_eq!(game.rows(), "######\n# @$.#\n######");
}

#[test]
fn a_kill_loses_no_change_and_undo_leads_back_to_the_saved_level() {
    let mut game = editing(FILE);
    game.press("down right right right $");
    game.wait(Duration::from_secs(1));
    game.relaunch();
    game.press("f6");
    assert_eq!(
        (game.rows(), game.text("test.sok")),
        ("######\n#@$$.#\n######".into(), FILE.into())
    );
    game.press("z");
    assert_eq!(game.rows(), "######\n#@$ .#\n######");
}

#[test]
fn a_draft_follows_its_level_when_that_moves_and_not_a_duplicate() {
    let mut game = editing(FILE);
    game.press("m l . d enter");
    assert_eq!(game.rows(), "######\n#@$ .#\n######");
    game.press("l up enter");
    assert_eq!(game.rows(), "######\n#. $@#\n######");
}

#[test]
fn every_unsaved_new_level_stays_in_the_list_of_drafts() {
    let mut game = typed("#$#");
    game.press("n . q");
    game.relaunch();
    game.press("f6 u down enter");
    let older = game.rows();
    game.press("u enter");
    let mut both = [older, game.rows()];
    both.sort();
    assert_eq!(both, ["#$#", "."]);
}

#[test]
fn a_level_that_another_program_changed_is_not_overwritten() {
    let mut game = editing(FILE);
    let theirs = FILE.replace("#@$ .#", "#@ $.#");
    game.write("test.sok", &theirs);
    game.press("m f2");
    assert!(game.text("test.sok").starts_with(&theirs) && game.text("test.sok").contains("#. $@#"));
    assert!(game.message().contains("has changed or gone"));
}

#[test]
fn levels_are_renamed_reordered_duplicated_and_deleted_and_all_of_it_undone() {
    let mut game = editing(FILE);
    game.press("l r");
    game.type_text("Uno\n");
    game.press(". d home delete");
    assert_eq!(game.titles("test.sok"), ["Uno", "Uno", "Three"]);
    game.press("z z z z");
    assert_eq!(game.text("test.sok"), FILE);
    game.press("y");
    assert_eq!(game.titles("test.sok"), ["Uno", "Two", "Three"]);
}
