//! `generate`.

use serde_json::json;

use crate::sandbox::Sandbox;

const EASY: &str = "generate --difficulty easy";

#[test]
fn the_file_holds_the_levels_reported_and_their_solutions_win() {
    let sandbox = Sandbox::new();
    let made = sandbox.run(&format!("{EASY} --seed 5 --count 3 -o new.sok --json"));
    assert_eq!(made.code, 0, "{made:?}");
    assert_eq!(made.column("level"), json!([1, 2, 3]));
    assert!(made.stderr.contains("level 3 of 3: "), "{made:?}");

    let checked = sandbox.run("check new.sok --json");
    for field in ["file", "error", "title", "board", "boxes"] {
        assert_eq!(checked.column(field), made.column(field));
    }
    let verified = sandbox.run("verify new.sok --json");
    assert_eq!(verified.column("valid"), json!([true, true, true]));
    assert_eq!(verified.column("pushes"), made.column("pushes"));
}

#[test]
fn a_level_depends_on_the_seed_and_not_on_the_count() {
    let run = |arguments| Sandbox::new().run(&format!("{EASY} {arguments}")).stdout;
    let two = run("--seed 5 --count 2");
    assert!(two.contains("Seed 5, easy level 2"));
    assert!(run("--seed 5 --count 3").starts_with(&two));

    let board = |seed| {
        Sandbox::new()
            .run(&format!("{EASY} --seed {seed} --json"))
            .column("board")
    };
    assert_ne!(board(5), board(6));
}

#[test]
fn the_notes_give_the_arguments_that_make_the_same_levels() {
    let sandbox = Sandbox::new();
    let first = sandbox
        .run(&format!("{EASY} --boxes 2 --style corridors --effort 2"))
        .stdout;
    let (_, arguments) = first
        .lines()
        .find_map(|line| line.split_once("with: "))
        .unwrap();
    assert_eq!(sandbox.run(arguments).stdout, first);
    assert_eq!(
        sandbox.pipe(&first, "check - --json").column("boxes"),
        json!([2])
    );
}

#[test]
fn bad_arguments_are_refused_before_any_work() {
    for (arguments, cause) in [
        ("--boxes 9", "2 to 8 boxes, not 9"),
        ("--count 0", "--count"),
        ("--difficulty brutal", "easy, medium or hard"),
        ("--style baroque", "rooms, corridors"),
        ("--count 999 -o new.slc", "cannot hold solutions"),
        ("--count 999 -o missing/new.sok", "missing"),
    ] {
        Sandbox::new()
            .run(&format!("generate {arguments}"))
            .assert_refused(cause);
    }
}
