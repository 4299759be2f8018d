//! Saving a level that has moved, gone or changed meanwhile, and what becomes of its solutions.

use std::fs;
use std::time::Duration;

use sokoban_app::FrontEnd;
use sokoban_app::view::Cue;
use sokoban_store::{Home, Settings};
use sokoban_testing::Simulator;
use tempfile::TempDir;

use super::{Author, editing};
use crate::player::{Player, game};

const BOARD: &str = "#######\n#@ $ .#\n#     #\n#######";
const WALLED: &str = "#######\n#@ $ .#\n##    #\n#######";

fn file(text: &str) -> String {
    text.replace("BOARD", BOARD)
}

fn editing_on_disk(folder: &TempDir) -> Simulator {
    let player = Simulator::at_home(
        Home::at(folder.path()),
        BOARD,
        FrontEnd::Terminal,
        Settings::default(),
    );
    player.editor_beside("test.sok", 1).unwrap()
}

fn boards(game: &Simulator, name: &str) -> Vec<String> {
    let levels = game.file(name).unwrap_or_default().into_iter();
    Vec::from_iter(levels.map(|entry| entry.board().unwrap().to_string()))
}

#[test]
fn the_edit_of_a_deleted_level_is_added_and_its_twin_stays() {
    for twins in ["One\nBOARD\n\nTwo\nBOARD\n", "BOARD\n\nBOARD\n"] {
        let mut game = editing(&file(twins));
        game.tell("go b3, wall, arrange, delete_level, cancel, save_level");
        assert_eq!(boards(&game, "test.sok"), [BOARD, WALLED]);
    }
}

#[test]
fn two_editors_never_share_a_draft() {
    let mut earlier = editing(&file("One\nBOARD\n"));
    earlier.tell("go b3, wall, quit");
    let player = earlier.beside();
    drop(earlier);
    let [mut first, mut second] = [1, 1].map(|n| player.editor_beside("test.sok", n).unwrap());
    assert_eq!((first.rows(), second.rows()), (WALLED.into(), BOARD.into()));
    first.tell("go c3, wall");
    second.tell("go f3, wall, save_level");
    first.tell("quit");
    let drawn = first.rows();
    drop((first, second));
    assert_eq!(player.editor_beside("test.sok", 1).unwrap().rows(), drawn);
    assert!(player.text("test.sok").contains("#    ##"));
}

#[test]
fn slc_takes_the_board_and_the_draft_keeps_what_has_no_place() {
    let player = game(BOARD);
    let slc = player
        .file("test.sok")
        .unwrap()
        .write(sokoban_format::Format::Slc);
    player.write("a.slc", slc);
    let mut game = player.editor_beside("a.slc", 1).unwrap();
    game.tell("go b3, wall, about, down, down, type A note, cancel, try");
    game.walk("rRR");
    game.settle();
    game.tell("cancel, save_level");
    assert_eq!(boards(&game, "a.slc"), [WALLED]);
    game.tell("save_as, confirm");
    let copy = &game.file("my-levels.sok").unwrap()[0];
    assert_eq!((copy.notes(), copy.solutions().count()), ("A note", 1));
}

#[test]
fn an_undo_brings_a_level_back_into_a_file_that_has_changed() {
    let mut game = editing(&file("One\nBOARD\n\nTwo\nBOARD\n"));
    game.tell("arrange, delete_level");
    let theirs = game.text("test.sok") + &file("\nThree\nBOARD\n");
    game.write("test.sok", theirs);
    game.tell("undo");
    assert_eq!(game.titles("test.sok"), ["One", "Two", "Three"]);
}

#[cfg(unix)]
#[test]
fn deleting_the_last_level_heeds_and_keeps_the_mode() {
    use std::os::unix::fs::PermissionsExt;
    for (mode, orders) in [(0o444, "delete_level"), (0o600, "delete_level, undo")] {
        let folder = TempDir::new().unwrap();
        let mut game = editing_on_disk(&folder);
        let path = game.path("test.sok");
        fs::set_permissions(&path, fs::Permissions::from_mode(mode)).unwrap();
        game.tell(&format!("arrange, {orders}"));
        let now = path.metadata().unwrap().permissions().mode() & 0o777;
        assert_eq!((game.text("test.sok"), now), (BOARD.into(), mode));
    }
}

#[test]
fn changes_to_different_parts_are_merged() {
    let mut game = editing(&file("One\nBOARD\nOld\n"));
    game.tell("go b3, wall, about, down, down, down, type Mine, cancel");
    let theirs = file("Zero\n#@$.#\n\nOne\nBOARD\nAuthor: Bo\nOld\nTheirs\n\nSolution\nrRR\n");
    game.write("test.sok", theirs);
    game.tell("save_level");
    let level = &game.file("test.sok").unwrap()[1];
    assert_eq!(
        (level.author(), level.notes()),
        (Some("Bo"), "Old\nMine\nTheirs")
    );
    assert_eq!(level.solutions().count(), 1);
    assert_eq!(boards(&game, "test.sok")[1..], [WALLED]);
}

#[test]
fn two_titles_for_one_level_make_two_levels() {
    let mut game = editing(&file("One\nBOARD\n"));
    game.tell("about, type Mine, cancel");
    game.write("test.sok", file("Theirs\nBOARD\n"));
    game.tell("save_level");
    assert_eq!(game.titles("test.sok"), ["Theirs", "Mine"]);
}

const SOLVED: &str = "One\nBOARD\n\nMy way\nrRR\nFound at tea.\n\nHalf\nrR*R\n\nBack\n[rrr]LLl\n";

#[test]
fn a_solution_keeps_its_words_and_is_one_again_when_it_wins_again() {
    let mut game = editing(&file(SOLVED));
    let before = game.file("test.sok").unwrap();
    game.tell("go c2, wall, save_level");
    let walled = &game.file("test.sok").unwrap()[0];
    let list = &walled.move_lists()[0];
    assert_eq!(
        list.title(),
        Some("Saved game (won an earlier version) My way")
    );
    game.tell("undo, save_level");
    assert_eq!(game.file("test.sok").unwrap(), before);
}

#[test]
fn solutions_turn_with_the_board() {
    for orders in [
        "turn_part",
        "mirror_part",
        "turn_part, go b2, box, save_level, undo",
    ] {
        let mut game = editing(&file(SOLVED));
        game.tell(&format!("{orders}, save_level"));
        let level = &game.file("test.sok").unwrap()[0];
        let wins = level.solutions().chain(level.reverse_solutions());
        let titles = Vec::from_iter(wins.map(|win| win.title().unwrap().to_owned()));
        assert_eq!(titles, ["My way", "Half", "Back"], "{orders}");
        assert_eq!(level.move_lists()[1].played(), 2);
    }
}

#[test]
fn a_record_of_an_earlier_board_is_no_proof() {
    let mut game = editing(&file("One\nBOARD\n\nSolution (fewest moves)\nrRR\n"));
    game.tell("go b3, wall, save_level, cancel");
    game.walk("rRR");
    assert!(game.panel().contains("best known"));
}

#[test]
fn saving_mends_an_unknown_sign() {
    let mut game = editing(&file("One\nBOARD\n"));
    game.write("a.sok", BOARD.replace("$ ", "$?"));
    game = game.editor_beside("a.sok", 1).unwrap();
    game.tell("go e2, floor, save_level");
    assert_eq!(game.text("a.sok"), BOARD);
}

#[test]
fn a_draft_that_cannot_be_written_is_not_called_kept() {
    let folder = TempDir::new().unwrap();
    let mut game = editing_on_disk(&folder);
    for blocked in ["../lock", "bin.sok"] {
        _ = fs::remove_file(game.path(blocked));
        fs::create_dir(game.path(blocked)).unwrap();
    }
    game.tell("wall, go b3, wall, save_level");
    assert!(
        game.message().contains("Nothing is kept"),
        "{}",
        game.message()
    );
    assert_eq!(game.text("test.sok"), BOARD);
}

#[test]
fn a_player_without_sight_hears_what_an_undo_did() {
    let player = Simulator::new(BOARD, FrontEnd::Plain, Settings::default());
    let mut game = player.editor_beside("test.sok", 1).unwrap();
    game.tell("go f3, wall, undo");
    let said = game.cues.iter().rev().find_map(|cue| match cue {
        Cue::Message(words) => Some(words.text.to_string()),
        _ => None,
    });
    assert_eq!(said.unwrap(), "F3 is now floor.");
}

#[test]
fn what_is_replaced_deleted_or_given_up_comes_back_from_the_bin() {
    let text = file("Collection: Set\nAuthor: Bo\n\nOne\nBOARD\nA note.\n\nTwo\n#@$.#\n");
    for (orders, board) in [
        ("go b3, wall, save_level", BOARD),
        ("arrange, delete_level, cancel", BOARD),
        ("go b3, wall, revert", WALLED),
    ] {
        let mut game = editing(&text);
        game.tell(orders);
        game.wait(Duration::from_secs(1));
        game.tell("bin, confirm, confirm");
        let level = &game.file("test.sok").unwrap()[0];
        assert_eq!((level.title(), level.notes()), (Some("One"), "A note."));
        assert_eq!(boards(&game, "test.sok")[0], board, "{orders}");
        assert_eq!(game.listed(), [""; 0]);
    }
}
