//! `verify`.

use serde_json::json;

use crate::sandbox::{BROKEN, CORRIDOR, SHAFT, Sandbox};

#[test]
fn moves_win_stop_short_or_go_wrong() {
    for (given, code, result, at, moves, pushes, words) in [
        ("3r", 0, "won", None, 3, 2, "won in 3 moves and 2 pushes"),
        (
            "rr",
            1,
            "unfinished",
            None,
            2,
            1,
            "not won after 2 moves and 1 push",
        ),
        ("", 1, "unfinished", None, 0, 0, "not won after 0 moves"),
        (
            "rur",
            1,
            "illegal",
            Some(2),
            1,
            0,
            "move 2 (up) is illegal: a wall is in the way",
        ),
        (
            "rrrr",
            1,
            "illegal",
            Some(4),
            3,
            2,
            "move 4 (right) is illegal",
        ),
    ] {
        let run = Sandbox::new().pipe(CORRIDOR, &format!("verify - --json --moves={given}"));
        let expected = json!({
            "file": "-", "level": 1, "error": null, "name": null,
            "valid": code == 0, "result": result, "at": at, "moves": moves, "pushes": pushes,
            "reverse": false,
        });
        assert_eq!((run.code, run.objects()), (code, vec![expected]));
        let run = Sandbox::new().pipe(CORRIDOR, &format!("verify - --moves={given}"));
        assert!(run.stdout.contains(words), "{run:?}");
    }
}

#[test]
fn each_stored_list_gets_a_line() {
    let file = format!(
        "{CORRIDOR}\nSolution\nrRR\n\nSaveGame\nr\n\nSnapshot\n{{}}R\n\n{BROKEN}\nSolution\nR\n"
    );
    let run = Sandbox::new().pipe(&file, "verify - --json");
    assert_eq!(run.code, 1);
    assert_eq!(run.column("level"), json!([1, 1, 1, 2]));
    assert_eq!(
        run.column("result"),
        json!(["won", "unfinished", null, null])
    );
    assert!(run.column("error")[2].as_str().unwrap().contains("reverse"));
    assert_eq!(
        run.column("error")[3],
        "-:14: level 2 has 2 boxes but 1 goal"
    );
}

#[test]
fn nothing_to_verify_is_not_a_success() {
    let run = Sandbox::new().pipe(&format!("{CORRIDOR}dull\n"), "verify -");
    assert_eq!((run.code, &*run.stdout), (1, ""));
    assert!(run.stderr.contains("no moves to replay"));
}

#[test]
fn moves_may_come_from_a_file_in_either_alphabet() {
    let sandbox = Sandbox::new()
        .with("a.xsb", format!("{CORRIDOR}\n{SHAFT}"))
        .with("down.sol", "\u{feff}Solution:\r\nd\r\nDD\r\n")
        .with("right.dep", "dDD")
        .with("down.txt", "bhubb");
    assert_eq!(
        sandbox
            .run("verify a.xsb --level 2 --moves-file down.sol")
            .code,
        0
    );
    assert_eq!(
        sandbox
            .run("verify a.xsb --level 1 --moves-file right.dep")
            .code,
        0
    );
    assert_eq!(
        sandbox
            .run("verify a.xsb --level 2 --moves-file down.txt")
            .code,
        0
    );
    assert_eq!(
        sandbox
            .pipe("rrr", "verify a.xsb --level 1 --moves-file -")
            .code,
        0
    );
}

#[test]
fn moves_that_cannot_be_used_are_refused() {
    let sandbox = Sandbox::new()
        .with("a.xsb", format!("{CORRIDOR}\n{SHAFT}"))
        .with("m", "rr\nrx");
    sandbox
        .run("verify a.xsb --moves r")
        .assert_refused("say with --level");
    sandbox
        .run("verify a.xsb --level 1 --moves rxr")
        .assert_refused("--moves: 'x' is not a move");
    sandbox
        .run("verify a.xsb --level 1 --moves-file m")
        .assert_refused("m:2: 'x' is not a move");
    sandbox
        .run("verify a.xsb --moves r --moves-file m")
        .assert_refused("cannot be used with");
    sandbox
        .pipe(CORRIDOR, "verify - --moves-file -")
        .assert_refused("both come from");
}

#[test]
fn reverse_games_are_replayed_and_leave_the_status_alone() {
    let file = format!("{CORRIDOR}\nSolution\nrRR\n\nA\n[3r]LL\n\nB\n[rrr]L\n\nC\n[rrr]LU\n");
    let run = Sandbox::new().pipe(&file, "verify - --json");
    assert_eq!(
        (run.code, run.column("result")),
        (0, json!(["won", "won", "unfinished", "illegal"]))
    );
    assert_eq!(run.column("reverse"), json!([false, true, true, true]));
    assert_eq!(
        (run.column("pushes"), run.column("at")),
        (json!([2, 2, 1, 1]), json!([null, null, null, 2]))
    );
    let run = Sandbox::new().pipe(&file, "verify -");
    assert!(
        run.stdout
            .contains("A: in reverse, won in 2 moves and 2 pulls"),
        "{run:?}"
    );
}
