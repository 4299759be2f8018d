//! Shorter solutions.

use std::time::Duration;

use sokoban_core::{Metric, Moves, NotASolution};
use sokoban_solver::{Aim, Limit, Optimizer, Options, optimize, solve};

use crate::{WAREHOUSE, start};

fn shorten(board: &str, moves: &str, metric: Metric) -> String {
    let moves: Moves = moves.parse().unwrap();
    let shorter = optimize(&start(board), &moves, metric, &Options::new()).unwrap();
    assert_eq!(shorter.limit(), None);
    shorter.moves().to_string()
}

#[test]
fn needless_walks_and_pushes_go() {
    let board = "#######\n#     #\n#@$.  #\n#######";
    assert_eq!(shorten(board, "udRRurrdLud", Metric::Moves), "R");
}

#[test]
fn a_solved_start_keeps_a_push() {
    let board = "#######\n#     #\n#@*   #\n#######";
    assert_eq!(shorten(board, "RRurrdLL", Metric::Pushes), "RurrdL");
}

#[test]
fn a_very_long_solution_is_taken_in_stretches() {
    let board = "#######\n#     #\n#@$  .#\n#######";
    let moves = "RurrdLulld".repeat(3000) + "RRR";
    assert_eq!(shorten(board, &moves, Metric::Moves), "RRR");
}

#[test]
fn moves_that_do_not_win_are_refused() {
    let moves: Moves = "r".parse().unwrap();
    let refusal = optimize(&start("#@$ .#"), &moves, Metric::Moves, &Options::new());
    assert_eq!(refusal, Err(NotASolution::Unfinished));
}

#[test]
fn stopped_early_it_returns_its_best_so_far() {
    let position = start(WAREHOUSE);
    let found = solve(&position, &Options::new()).into_solution().unwrap();
    let moves: Moves = format!("lrlr{found}").parse().unwrap();
    let after = |options: Options, limit| {
        let best = optimize(&position, &moves, Metric::Moves, &options).unwrap();
        assert_eq!(best.limit(), Some(limit));
        position.level().verify(best.moves()).unwrap().len()
    };
    assert_eq!(
        after(Options::new().work_limit(0), Limit::Work),
        moves.len()
    );
    assert_eq!(
        after(Options::new().memory_limit(0), Limit::Memory),
        moves.len()
    );
    assert!(after(Options::new().work_limit(2_000_000), Limit::Work) < moves.len());
}

#[test]
fn given_time_it_goes_on_unless_it_has_proved_the_best() {
    let options = Options::new()
        .time_limit(Duration::MAX)
        .work_limit(5_000_000);
    for (board, limit) in [(WAREHOUSE, Some(Limit::Work)), ("#@ $ .#", None)] {
        let found = solve(&start(board), &Options::new())
            .into_solution()
            .unwrap();
        let best = optimize(&start(board), &found, Metric::Moves, &options).unwrap();
        assert_eq!((best.limit(), best.is_best()), (limit, limit.is_none()));
    }
}

#[test]
fn only_the_range_of_pushes_changes() {
    let (position, moves): (_, Moves) = (start("#@ $   .#"), "rlrRlrRlrRlrR".parse().unwrap());
    for (range, expected) in [
        (0..1, "rRlrRlrRlrR"),
        (1..3, "rlrRRRlrR"),
        (3..99, "rlrRlrRlrRR"),
        (2..2, "rlrRlrRlrRlrR"),
        (9..12, "rlrRlrRlrRlrR"),
    ] {
        let best = Optimizer::new(Aim::Moves)
            .pushes(range)
            .run(&position, &moves, &Options::new())
            .unwrap();
        assert_eq!(best.moves().to_string(), expected);
    }
}

#[test]
fn a_staircase_becomes_two_box_lines() {
    let position = start("#######\n#     #\n#@$   #\n#     #\n#   . #\n#######");
    let stairs: Moves = "RurDldRurD".parse().unwrap();
    let best = Optimizer::new(Aim::BoxLines)
        .run(&position, &stairs, &Options::new())
        .unwrap();
    assert_eq!(
        (best.moves().to_string(), best.is_best()),
        ("RRurDD".into(), true)
    );
}

#[test]
fn the_best_of_several_solutions_is_the_least_that_comes_back() {
    let [long, short, wrong]: [Moves; 3] =
        ["rlrRR", "rRR", "rR"].map(|moves| moves.parse().unwrap());
    let with = |other| {
        Optimizer::new(Aim::Moves).also(other).run(
            &start("#@ $ .#"),
            &long,
            &Options::new().work_limit(0),
        )
    };
    assert_eq!(*with(&short).unwrap().moves(), short);
    assert_eq!(with(&wrong), Err(NotASolution::Unfinished));
}
