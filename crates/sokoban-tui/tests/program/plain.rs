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
        .envs(["SOKOBAN_HOME", "HOME", "USERPROFILE"].map(|name| (name, home)))
        .env("LANGUAGE", "en")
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
            "The box at D3 went to E3. You are at D3.",
            "Took back 2 moves. The box at E3 went to D3. You are at B3.",
            "Cannot go up: a wall is in the way. You are at B2.",
            "That is not a square you can stand on.",
            "The box at D3 went to F3, a goal. You are at E3.",
            "Solved!",
            "5 moves, 2 pushes",
        ]
    );
}

#[test]
fn a_script_waits_for_its_backup() {
    let said = answers(home().path(), "backup");
    assert!(said[0].starts_with("Saved ~"), "{said:?}");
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
            "Floor: B2 to G2, B3 to G3, B4 to G4.",
            "Moves 0, Pushes 0, Boxes 0/1.",
            "Row 3: A wall, B you, C floor, D box, E floor, F goal, G floor, H wall.",
            "Column D: 1 wall, 2 floor, 3 box, 4 floor, 5 wall.",
            "That is not on the board.",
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
    let said = answers(home.path(), "options; 6; cancel; save board; mine; confirm");
    assert!(
        said.contains(&"6. Shade dead squares, on".to_owned()),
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

#[test]
fn short_questions_get_short_answers() {
    let script = "where; boxes; goals; look c3; pushes; where d3; repeat";
    let reach = "Goals that it can reach: F3. Other squares: B2 to G2, B3, C3, E3, G3, B4 to G4.";
    assert_eq!(
        answers(home().path(), script),
        [
            "You are at B3. Beside you: up floor, down floor, left wall, right floor.",
            "Boxes: D3.",
            "Empty goals: F3.",
            "C3: floor. Beside it: up floor, down floor, left you, right box.",
            "D3 left, up, right, down.",
            reach,
            reach,
        ]
    );
}

#[test]
fn a_line_is_lurd_only_and_a_slip_is_met_with_the_nearest_command() {
    let said = answers(home().path(), "dh; unod; u; r; r; undo 2; terse; drr");
    assert!(said[0].contains("neither a command nor moves"), "{said:#?}");
    assert!(said[1].ends_with("Did you mean \"undo\"?"));
    assert_eq!(said[5], "Took back 2 moves. You are at B2.");
    assert_eq!(said[7], "D3 to E3. You D3.");
}

#[test]
fn help_is_short_and_takes_a_topic() {
    let said = answers(home().path(), "?; help questions");
    assert!(said[0].starts_with("Push every box") && said[0].split(' ').count() < 90);
    assert!(said[1].contains("\"where c3\""));
}

#[test]
fn a_large_level_is_told_by_its_rooms_and_doors() {
    let home = home();
    let row = |middle| format!("#      {middle}      #\n");
    let rows = [row("###"), row("   "), row("###"), row("###")].concat();
    let level = format!("{0}\n#@$.   ###      #\n{rows}{0}\n", "#".repeat(17));
    std::fs::write(home.path().join("rooms.xsb"), level).unwrap();
    assert_eq!(
        answers_with(&["rooms.xsb"], home.path(), "look")[4..7],
        [
            "Room 1, B2 to G6: 1 loose box, 1 empty goal.",
            "Room 2, K2 to P6: 0 loose boxes, 0 empty goals.",
            "Passage between rooms 1, 2: H4 to J4.",
        ]
    );
}
