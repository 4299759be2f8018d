//! `solve`.

use serde_json::json;

use crate::sandbox::{BROKEN, CORRIDOR, SHAFT, Sandbox};

const CORNERED: &str = "######\n#$@ .#\n######\n";
/// Far too many boxes to prove the fewest moves for.
pub const CROWDED: &str = "\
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
        ("--jobs 0", "--jobs"),
    ] {
        sandbox
            .run(&format!("solve in.sok {flags}"))
            .assert_refused(cause);
    }
}

#[test]
fn a_level_that_starts_solved_says_why_it_is_not_won() {
    for command in ["solve -", "verify - --moves l"] {
        let run = Sandbox::new().pipe("#####\n# @*#\n#####", command);
        assert!(
            run.code == 1 && run.stdout.contains("won only after a push"),
            "{run:?}"
        );
    }
}

#[test]
fn levels_searched_at_once_are_reported_in_order() {
    let levels = [CROWDED, CORRIDOR, SHAFT, CORNERED].join("\n");
    let run = Sandbox::new().pipe(
        &levels,
        "solve - --json --optimal moves --time-limit 0.3 --jobs 3",
    );
    assert_eq!(run.column("level"), json!([1, 2, 3, 4]));
    assert_eq!(run.column("solution"), json!([null, "rRR", "dDD", null]));
}

#[cfg(unix)]
#[test]
fn a_signal_keeps_the_finished_results() {
    for signal in ["INT", "HUP", "KILL"] {
        let sandbox = Sandbox::new().with("in.xsb", [CORRIDOR, CROWDED, SHAFT].join("\n"));
        let mut running = sandbox.start("solve in.xsb --optimal moves --jobs 1 -o out.sok");
        assert!(running.next_line().ends_with("rRR"));
        running.signal(signal);
        // A hang-up is ignored where the tests themselves run under `nohup`.
        let code = running.signal_and_wait(if signal == "HUP" { "INT" } else { "0" });
        assert!(signal != "INT" || code == Some(1));
        let solutions = sandbox.run("check out.sok --json").column("solutions");
        assert_eq!(solutions, json!([["rRR"], [], []]), "{signal}");
    }
}

#[cfg(unix)]
#[test]
fn a_slow_level_does_not_hold_up_the_writing_of_later_ones() {
    let sandbox = Sandbox::new().with("in.xsb", [CROWDED, CORRIDOR].join("\n"));
    let running = sandbox.start("solve in.xsb --optimal moves --jobs 2 -o out.sok");
    for _ in (0..3000).take_while(|_| !sandbox.path("out.sok").exists()) {
        std::thread::sleep(std::time::Duration::from_millis(10));
    }
    running.signal_and_wait("KILL");
    assert_eq!(
        sandbox.run("check out.sok --json").column("solutions"),
        json!([[], ["rRR"]])
    );
}

#[test]
fn a_closed_pipe_does_not_cut_the_file_short() {
    let sandbox = Sandbox::new().with("in.xsb", [CORRIDOR; 20].join("\n"));
    let mut command = sandbox.command(crate::sandbox::PROGRAM);
    let (reader, writer) = std::io::pipe().unwrap();
    drop(reader);
    command
        .args(["solve", "in.xsb", "-o", "out.sok"])
        .stdout(writer);
    assert!(command.output().unwrap().status.success());
    assert_eq!(sandbox.read("out.sok").matches("rRR").count(), 20);
}
