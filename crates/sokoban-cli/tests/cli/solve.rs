//! `solve`.

use serde_json::json;

use crate::sandbox::{BROKEN, CORRIDOR, SHAFT, Sandbox};

const CORNERED: &str = "######\n#$@ .#\n######\n";
/// Far too many boxes to prove the fewest moves for.
const CROWDED: &str = "\
################
#@             #
#  $ $ $ $ $   #
#   $ $ $ $ $  #
#              #
#              #
#              #
#   ..........##
################
";

#[test]
fn every_kind_of_result_is_reported_in_file_order() {
    let levels = [CORRIDOR, CORNERED, BROKEN, CROWDED].join("\n");
    let run = Sandbox::new().pipe(&levels, "solve - --json --optimal moves --memory 1");
    assert_eq!(run.code, 1);
    assert_eq!(
        run.column("result"),
        json!(["solved", "unsolvable", "invalid", "unknown"])
    );
    assert_eq!(run.column("solution"), json!(["rRR", null, null, null]));
    assert_eq!(run.column("moves"), json!([3, null, null, null]));
    assert_eq!(run.column("pushes"), json!([2, null, null, null]));
    assert_eq!(run.column("limit"), json!([null, null, null, "memory"]));
    assert!(
        run.objects()[2]["error"]
            .as_str()
            .unwrap()
            .contains("2 boxes but 1 goal")
    );
    assert!(
        run.objects()
            .iter()
            .all(|object| object["seconds"].is_f64())
    );
}

#[test]
fn people_get_the_moves_and_no_progress_off_a_terminal() {
    let run = Sandbox::new().pipe(CORRIDOR, "solve - --threads 0");
    assert_eq!((run.code, &*run.stderr), (0, ""));
    assert!(run.stdout.starts_with("-: level 1: solved in "), "{run:?}");
    assert!(
        run.stdout.ends_with("3 moves and 2 pushes: rRR\n"),
        "{run:?}"
    );

    let run = Sandbox::new().pipe(CROWDED, "solve - --optimal moves --time-limit 0.05");
    assert!(
        run.code == 1 && run.stdout.contains("unknown, out of time"),
        "{run:?}"
    );
}

#[test]
fn the_written_collection_has_each_solution_once() {
    let sandbox = Sandbox::new().with("in.xsb", [CORRIDOR, CORNERED, SHAFT].join("\n"));
    assert_eq!(sandbox.run("solve in.xsb -o out.sok").code, 1);
    assert_eq!(sandbox.run("solve out.sok -o out.sok").code, 1);
    let run = sandbox.run("verify out.sok --json");
    assert_eq!(run.column("level"), json!([1, 3]));
    assert_eq!(run.column("valid"), json!([true, true]));

    let run = sandbox.run("solve in.xsb -o -");
    assert_eq!(run.stdout, sandbox.read("out.sok"));
}

#[test]
fn wrong_flags_are_refused_before_any_search() {
    let sandbox = Sandbox::new().with("in.sok", [CORRIDOR, SHAFT].join("\n"));
    for (flags, cause) in [
        ("--time-limit=-1", "a number of seconds"),
        ("--time-limit nan", "a number of seconds"),
        ("--memory 0", "--memory"),
        ("--optimal time", "moves, pushes"),
        ("-o out.slc", "cannot hold solutions"),
        ("-o nowhere/out.sok", "nowhere"),
        ("--level 1 -o in.sok", "would lose the others"),
    ] {
        sandbox
            .run(&format!("solve in.sok {flags}"))
            .assert_refused(cause);
    }
}

#[cfg(unix)]
#[test]
fn ctrl_c_keeps_the_finished_results() {
    use std::io::{BufRead, BufReader};
    use std::process::Stdio;

    let sandbox = Sandbox::new().with("in.xsb", [CORRIDOR, CROWDED, SHAFT].join("\n"));
    let mut command = sandbox.command(crate::sandbox::PROGRAM);
    command.args(["solve", "in.xsb", "--optimal", "moves", "-o", "out.sok"]);
    let mut child = command
        .stdout(Stdio::piped())
        .stderr(Stdio::null())
        .spawn()
        .unwrap();
    let mut lines = BufReader::new(child.stdout.take().unwrap()).lines();
    assert!(lines.next().unwrap().unwrap().ends_with("rRR"));

    let interrupt = format!("kill -INT {}", child.id());
    assert!(
        sandbox
            .command("sh")
            .args(["-c", &interrupt])
            .status()
            .unwrap()
            .success()
    );
    assert_eq!(child.wait().unwrap().code(), Some(1));
    let solutions = sandbox.run("check out.sok --json").column("solutions");
    assert_eq!(solutions, json!([["rRR"], [], []]));
}
