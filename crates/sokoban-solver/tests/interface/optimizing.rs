//! Shorter solutions.

use sokoban_core::{Metric, Moves, NotASolution};
use sokoban_solver::{Limit, Options, optimize, solve};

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
