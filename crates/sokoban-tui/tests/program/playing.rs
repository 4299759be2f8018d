//! Playing by keys, mouse and paste, and finding it all again.

use std::fs;

use crate::pty::Pty;
use crate::{ROOM, home};

/// The mouse's report for the middle of a square of `ROOM`: `M` is down, and `m` is up.
fn mouse(kind: char, x: u16, y: u16) -> String {
    format!("\x1b[<0;{};{}{kind}", 20 + 6 * x, 5 + 3 * y)
}

#[test]
fn the_first_bundled_level_shows_the_keys() {
    let mut game = Pty::game(home().path(), &[]);
    game.expect("WASD");
    game.send("!");
    game.expect("Solved, with help");
}

#[test]
fn a_win_by_keys_is_still_there_after_a_restart() {
    let home = home();
    let mut game = Pty::game(home.path(), &["room.xsb"]);
    game.send("\x1b[Cdl");
    game.expect("Solved!");
    game.send("q");
    assert_eq!(game.status(), 0);
    Pty::game(home.path(), &[]).expect("Best 3/2");
}

#[test]
fn a_click_walks_and_a_drag_moves_a_box() {
    let home = home();
    let mut game = Pty::game(home.path(), &["room.xsb"]);
    game.send(&(mouse('M', 6, 1) + &mouse('m', 6, 1)));
    game.expect("Moves 6 ");
    game.send(&(mouse('M', 3, 2) + &mouse('m', 5, 2)));
    game.expect("13 moves, 2 pushes");
}

#[test]
fn a_button_can_be_clicked() {
    let home = home();
    let mut game = Pty::game(home.path(), &["room.xsb"]);
    game.send("wd");
    game.expect("Moves 2 ");
    let column = game.screen().lines().last().unwrap().find("Undo").unwrap();
    game.send(&format!("\x1b[<0;{};24M", column + 1));
    game.expect("Moves 1 ");
}

#[test]
fn quitting_keeps_the_attempt_with_its_undo_history() {
    let home = home();
    let mut game = Pty::game(home.path(), &["room.xsb"]);
    game.send("wddzq");
    assert_eq!(game.status(), 0);
    let mut game = Pty::game(home.path(), &[]);
    game.expect("Moves 2 ");
    game.send("y");
    game.expect("Moves 3 ");
}

#[test]
fn a_burst_of_three_thousand_keys_all_arrives() {
    let home = home();
    let mut game = Pty::game(home.path(), &["room.xsb"]);
    game.send(&"ws".repeat(1500));
    game.expect("Moves 3000 ");
}

#[test]
fn a_pasted_level_is_played_and_kept_and_a_copy_goes_to_the_terminal() {
    let home = home();
    let mut game = Pty::game(home.path(), &["room.xsb"]);
    game.send("\x1b[200~> #####\r> #@$.#\r> #####\x1b[201~dm");
    game.expect("Sent to your terminal");
    assert!(String::from_utf8_lossy(&game.output).contains("\x1b]52;c;Ug=="));
    assert!(home.path().join("levels/pasted.sok").exists());
}

#[test]
fn without_a_clipboard_the_paste_key_gives_what_was_copied_here() {
    let home = home();
    let mut game = Pty::game(home.path(), &["room.xsb"]);
    game.send("v");
    game.expect("Paste with your terminal's own key");
    game.send("c\rvq");
    assert_eq!(game.status(), 0);
    assert!(home.path().join("levels/pasted.sok").exists());
}

#[test]
fn a_folder_is_one_collection_and_a_dropped_file_appears_in_the_browser() {
    let home = home();
    let folder = home.path().join("set");
    fs::create_dir(&folder).unwrap();
    fs::write(folder.join("level10.xsb"), ROOM).unwrap();
    fs::write(folder.join("level2.xsb"), "#@$.#").unwrap();
    let mut game = Pty::game(home.path(), &["set", "--level", "2"]);
    game.expect("level10");
    game.expect("set 2/2");

    fs::write(home.path().join("levels/dropped.sok"), "#@ $.#").unwrap();
    game.send("\tdropp");
    game.expect("6x1, 1 box");
}

#[test]
fn the_game_reopens_on_its_puzzle_when_a_level_is_added_above() {
    let home = home();
    let mut game = Pty::game(home.path(), &["room.xsb"]);
    game.send("wq");
    game.status();
    fs::write(home.path().join("room.xsb"), format!("#@$.#\n\n{ROOM}")).unwrap();
    let mut game = Pty::game(home.path(), &[]);
    game.expect("room 2/2");
    game.expect("Moves 1 ");
}

#[test]
fn play_runs_on_through_a_folder_after_a_restart_too() {
    let home = home();
    fs::create_dir(home.path().join("set")).unwrap();
    for name in ["set/a.sok", "set/b.sok"] {
        fs::write(home.path().join(name), format!("#@$.#\n\n{ROOM}")).unwrap();
    }
    let mut game = Pty::game(home.path(), &["set", "--level", "2"]);
    game.send("q");
    game.status();
    let mut game = Pty::game(home.path(), &[]);
    game.send("n");
    game.expect("b 1/2");
}

#[test]
fn a_saved_board_gets_its_extension_even_with_a_dot_in_its_name() {
    let home = home();
    let mut game = Pty::game(home.path(), &["room.xsb"]);
    game.send("\x1bOQtry 1.5\r");
    game.expect("Saved");
    assert!(home.path().join("levels/try 1.5.sok").exists());
}
