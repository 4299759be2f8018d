//! An author chooses where work goes.

use sokoban_testing::Simulator;

use super::Author;
use crate::player::{Player, game};

const THEIRS: &str = "\
Collection: Classics
Author: Bo

One
######
#@$ .#
######

Two
#####
#@$.#
#####

Solution mine
R
";

fn from_play() -> Simulator {
    let mut game = game(THEIRS);
    game.press("f6");
    game
}

#[test]
fn the_first_save_of_anothers_level_asks_and_makes_a_copy_with_its_credit() {
    let mut game = from_play();
    game.tell("mirror_part, save_level");
    assert!(game.panel().starts_with("Where"));
    game.tell("confirm, flip_part, turn_part, save_level, cancel");
    let own = game.file("my-levels.sok").unwrap();
    assert_eq!((own.len(), own[0].author()), (1, Some("Bo")));
    assert_eq!(game.text("test.sok"), THEIRS);
    assert_eq!(Ok(game.game().level()), own[0].level());
}

#[test]
fn the_original_is_replaced_only_on_request() {
    let mut game = from_play();
    game.tell("mirror_part, save_level, last, confirm");
    assert_eq!(game.text("test.sok"), THEIRS.replace("#@$ .#", "#. $@#"));
}

#[test]
fn a_new_level_is_by_the_player_whose_name_is_remembered() {
    let mut game = from_play();
    game.tell("new_level, wall, about, down, type Ada, cancel, save_level, confirm");
    game.relaunch();
    game.tell("edit, new_level, box, save_level, confirm");
    let own = game.file("my-levels.sok").unwrap();
    assert_eq!(
        Vec::from_iter(own.iter().flat_map(|e| e.author())),
        ["Ada"; 2]
    );
    assert_eq!(game.text("test.sok"), THEIRS);
}

#[test]
fn a_new_collection_is_the_players_own_and_can_be_described() {
    let mut game = from_play();
    game.tell("new_collection, type Sheds, confirm, player, box, goal, wall_in, save_level");
    game.tell("about_collection, type Small sheds, down, type Ada, down, type For May, cancel");
    let file = game.file("Sheds.sok").unwrap();
    assert_eq!(
        (file.title(), file.author(), file.notes(), file.len()),
        (Some("Small sheds"), Some("Ada"), "For May", 1)
    );
    game.tell("cancel, cancel, edit, turn_part, save_level");
    assert!(game.message().starts_with("Saved as level 1"));
}

#[test]
fn a_level_is_copied_or_moved_to_another_file_whole_and_that_is_undone() {
    let mut game = from_play();
    game.tell("arrange, copy_level, confirm, down, move_level, confirm");
    let own = game.file("my-levels.sok").unwrap();
    assert_eq!(game.titles("my-levels.sok"), ["One", "Two"]);
    assert_eq!(game.titles("test.sok"), ["One"]);
    let solution = own[1].move_lists()[0].title();
    assert_eq!(
        (own[1].author(), solution),
        (Some("Bo"), Some("Solution mine"))
    );
    game.tell("undo");
    assert_eq!(game.text("test.sok"), THEIRS);
    assert_eq!(game.titles("my-levels.sok"), ["One"]);
}

#[test]
fn leaving_goes_to_the_level_that_was_edited() {
    for orders in [
        "edit, arrange, down, confirm, cancel",
        "levels, down, edit, cancel",
    ] {
        let mut game = game(THEIRS);
        game.tell(orders);
        assert_eq!(game.title(), "Two", "{orders}");
    }
    let mut game = game(THEIRS).editor_beside("test.sok", 2).unwrap();
    game.tell("cancel");
    assert_eq!(game.title(), "Two");
}
