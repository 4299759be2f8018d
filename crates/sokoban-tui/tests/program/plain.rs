//! The front-end of lines, through a pipe and on a terminal.

use std::io::Write;
use std::path::Path;
use std::process::{Command, Stdio};

use crate::home;
use crate::pty::{PROGRAM, Pty, command};

/// What the game prints in answer to `script`, in which `; ` ends a line.
fn answers(home: &Path, script: &str) -> Vec<String> {
    answers_with(&["room.xsb"], home, script)
}

fn answers_with(arguments: &[&str], home: &Path, script: &str) -> Vec<String> {
    let mut game = Command::new(PROGRAM)
        .arg("--plain")
        .args(arguments)
        .current_dir(home)
        .env("SOKOBAN_HOME", home)
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .spawn()
        .unwrap();
    let script = script.replace("; ", "\n");
    game.stdin
        .take()
        .unwrap()
        .write_all(script.as_bytes())
        .unwrap();
    let output = game.wait_with_output().unwrap();
    assert!(output.status.success());
    let text = String::from_utf8(output.stdout).unwrap();
    assert!(!text.contains('\u{1b}'));
    let after_welcome = text
        .lines()
        .skip_while(|l| !l.starts_with("Type moves"))
        .skip(1);
    after_welcome.map(str::to_owned).collect()
}

#[test]
fn it_says_what_each_move_did_and_what_was_in_the_way() {
    assert_eq!(
        answers(home().path(), "left; rr; undo; uu; go a1; push d3 f3")[..8],
        [
            "Cannot go left: a wall is in the way.",
            "Walked right. Pushed a box right to E3. You are at D3.",
            "Took back 2 moves. You are at B3.",
            "Walked up. Cannot go up: a wall is in the way. You are at B2.",
            "That is not a square you can stand on.",
            "Walked down. Walked right. Pushed a box right 2 to F3, a goal. You are at E3.",
            "Solved!",
            "5 moves, 2 pushes",
        ]
    );
}

#[test]
fn the_level_can_be_read_out() {
    assert_eq!(
        answers(home().path(), "look; row 3; column d; row 9; board")[..9],
        [
            "room: 8 columns and 5 rows, from A1 at the top left to H5.",
            "You are at B3. Beside you: up floor, down floor, left wall, right floor.",
            "Boxes: D3.",
            "Empty goals: F3.",
            "Floor, by row: B2 to G2; B3 to G3; B4 to G4.",
            "Moves 0, Pushes 0, Boxes 0/1.",
            "Row 3: A wall, B you, C floor, D box, E floor, F goal, G floor, H wall.",
            "Column D: 1 wall, 2 floor, 3 box, 4 floor, 5 wall.",
            "That is beyond the edge of the board.",
        ]
    );
}

#[test]
fn the_end_of_input_saves_the_attempt_that_the_other_front_ends_see() {
    let home = home();
    answers(home.path(), "urr");
    Pty::game(home.path(), &[]).expect("Moves 3 ");
}

#[test]
fn a_script_waits_for_the_coach_and_hears_of_its_marks() {
    let said = answers(home().path(), "hint; hint; urrd");
    assert_eq!(said[1], "Marked box: D3.");
    assert_eq!(said[3], "Marked box: D3. Marked square: F3.");
    let lost = "This box can never reach a goal. \"rewind\" takes you back.";
    assert_eq!(said[5..], [lost, "At fault: D4."]);
}

#[test]
fn dialogs_are_read_out_and_answered_by_number_or_by_text() {
    let home = home();
    let said = answers(home.path(), "options; 4; cancel; save board; mine; confirm");
    assert!(
        said.contains(&"4. Shade dead squares, on".to_owned()),
        "{said:#?}"
    );
    assert!(home.path().join("levels/mine.sok").exists(), "{said:#?}");
}

#[test]
fn edit_makes_a_new_collection_and_opens_a_broken_level() {
    let home = home();
    let said = answers_with(
        &["--edit", "new.sok"],
        home.path(),
        "player; box; box; goal; wall in; save level",
    );
    assert!(
        said.last().unwrap().ends_with("It cannot be played yet."),
        "{said:#?}"
    );
    let arguments = ["--edit", "new.sok", "--level", "1"];
    let said = answers_with(&arguments, home.path(), "go c2; floor; save level");
    assert!(
        said.iter()
            .any(|line| line.starts_with("Solvable: 2 moves")),
        "{said:#?}"
    );
    let file = std::fs::read_to_string(home.path().join("new.sok")).unwrap();
    assert!(file.contains("#@ $.#") && !file.contains("$$"), "{file}");
}

#[test]
fn edit_saves_a_bundled_level_as_a_copy() {
    let home = home();
    answers_with(
        &["--edit", "--level", "1"],
        home.path(),
        "mirror part; save level",
    );
    let file = std::fs::read_to_string(home.path().join("levels/my-levels.sok")).unwrap();
    assert!(
        file.contains("#. $ @#") && file.contains("(fewest moves)\nlLL"),
        "{file}"
    );
}

#[test]
fn on_a_terminal_it_sends_no_escape_sequence() {
    let home = home();
    let mut game = Pty::spawn(command(PROGRAM, home.path(), &["--plain", "room.xsb"]));
    game.send("paste\n#@$.#\nend\nr\n");
    game.expect("Solved!");
    game.send("quit\n");
    assert_eq!(game.status(), 0);
    assert!(!game.output.contains(&0x1b));
}
