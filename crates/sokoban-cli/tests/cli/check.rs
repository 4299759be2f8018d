//! `check`.

use serde_json::json;
use sokoban_core::Level;

use crate::sandbox::{BROKEN, CORRIDOR, SHAFT, Sandbox};

#[test]
fn json_has_every_promised_field() {
    let file = format!("Author: Ada\n\nHall\n{CORRIDOR}\nSolution\n3r\n\nSolution\nl\n");
    let run = Sandbox::new().with("a.sok", file).run("check a.sok --json");
    let fingerprint = CORRIDOR.parse::<Level>().unwrap().fingerprint().to_string();
    let expected = json!({
        "file": "a.sok", "level": 1, "error": null, "title": "Hall", "author": "Ada",
        "board": CORRIDOR.trim_end(), "boxes": 1, "fingerprint": fingerprint,
        "solutions": ["rRR"], "duplicate_of": null, "warnings": [],
    });
    assert_eq!((run.code, run.objects()), (0, vec![expected]));
}

#[test]
fn a_broken_level_is_named_and_keeps_its_place() {
    let sandbox = Sandbox::new().with("a.xsb", format!("{BROKEN}\nHall\n{CORRIDOR}"));
    let run = sandbox.run("check a.xsb");
    assert_eq!(run.code, 1);
    assert_eq!(
        run.stdout,
        "a.xsb:1: level 1 has 2 boxes but 1 goal\n\
         a.xsb: level 2 \"Hall\": ok, 1 box\n\
         2 levels: 1 playable, 1 broken, 0 duplicates\n"
    );
    let errors = sandbox.run("check a.xsb --json").column("error");
    assert_eq!(
        errors,
        json!(["a.xsb:1: level 1 has 2 boxes but 1 goal", null])
    );
}

#[test]
fn duplicates_are_pointed_out_however_they_are_turned() {
    let file = format!("{CORRIDOR}\n#####\n#@$.#\n#####\n\n{SHAFT}\n{CORRIDOR}");
    let run = Sandbox::new().pipe(&file, "check - --json");
    assert_eq!(
        (run.code, run.column("duplicate_of")),
        (0, json!([null, null, 1, 1]))
    );
    let turned = "a duplicate of level 1, rotated or mirrored";
    assert_eq!(
        run.column("warnings"),
        json!([[], [], [turned], ["a duplicate of level 1"]])
    );
}

#[test]
fn stray_pieces_and_gaps_are_warnings() {
    let run = Sandbox::new().pipe("#########\n @$.#$*.#\n#########", "check - --json");
    let warnings = [
        "1 loose box outside the playing area, starting at row 2, column 6",
        "1 empty goal outside the playing area, starting at row 2, column 8",
        "the wall has a gap: the player can reach the edge at row 2, column 1",
    ];
    assert_eq!((run.code, run.column("warnings")), (0, json!([warnings])));
}

#[test]
fn no_escape_sequence_reaches_the_terminal() {
    let run = Sandbox::new().pipe(&format!("a\u{1b}]0;b\u{7}\u{9b}c\n{CORRIDOR}"), "check -");
    assert!(
        run.stdout.starts_with("-: level 1 \"a]0;bc\": ok"),
        "{run:?}"
    );
    let run = Sandbox::new().run("check no\u{1b}[2Jfile");
    run.assert_refused("cannot read no[2Jfile");
}
