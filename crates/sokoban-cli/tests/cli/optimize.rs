//! `optimize`.

use serde_json::json;

use crate::sandbox::{BROKEN, CORRIDOR, SHAFT, Sandbox};

#[test]
fn given_moves_are_shortened() {
    let run = Sandbox::new().pipe(CORRIDOR, "optimize - --moves rlrrlrr");
    assert_eq!(run.code, 0);
    assert_eq!(
        run.stdout,
        "-: level 1: from 7/2 to 3 moves and 2 pushes: rRR\n"
    );
}

#[test]
fn the_best_stored_solution_is_shortened_and_written_beside_the_others() {
    let file = format!("{CORRIDOR}\nSolution\nrlrlrRR\n\nSolution\nrlrRR\n\n{SHAFT}\n{BROKEN}");
    let sandbox = Sandbox::new().with("in.sok", file);
    let run = sandbox.run("optimize in.sok --for pushes --json -o out.sok");
    assert_eq!(run.code, 1);
    assert_eq!(run.column("solution"), json!(["rRR", null, null]));
    assert_eq!(run.column("moves_before"), json!([5, null, null]));
    assert!(
        run.objects()[1]["error"]
            .as_str()
            .unwrap()
            .contains("no solution is stored")
    );

    let solutions = sandbox.run("check out.sok --json").column("solutions");
    assert_eq!(solutions[0], json!(["rlrlrRR", "rlrRR", "rRR"]));
}

#[test]
fn with_no_time_the_solution_comes_back_as_it_was() {
    let run = Sandbox::new().pipe(CORRIDOR, "optimize - --moves rlrrr --time-limit 0 --json");
    assert_eq!((run.code, run.column("solution")), (0, json!(["rlrRR"])));
}

#[test]
fn moves_that_do_not_win_are_named() {
    let run = Sandbox::new().pipe(CORRIDOR, "optimize - --moves ru");
    assert!(run.code == 1 && run.stdout.contains("move 2"), "{run:?}");
}

#[test]
fn a_range_of_pushes_is_counted_from_one() {
    let optimize = |range| {
        let command = format!("optimize - --moves rlrrlrr --for box-lines --pushes {range} --json");
        Sandbox::new().pipe(CORRIDOR, &command)
    };
    assert_eq!(optimize("2-2").column("solution"), json!(["rlrRR"]));
    for range in ["0-2", "2-1", "2"] {
        assert_eq!(optimize(range).code, 2);
    }
}
