//! Each strategy alone, and each audit, agrees with exhaustive search. Through `solve` the greedy
//! strategy would answer every small position before the others had a turn.

#[path = "../../../tests/exhaustive/oracle.rs"]
mod oracle;

use sokoban_core::{Metric, Position};

use super::{Direct, Meeting, Mending, Novelty, Packing, Solution, Status, Strategy};
use crate::Options;
use crate::fess::Weighing::{Detours, Familiarity};
use crate::meter::Meter;
use crate::problem::{Auditor, Problem, Tools};
use crate::space::{Floor, Motion, moves_of, pushes_along, replay};

const MEMORY: usize = 16 << 20;

fn set_up(position: &Position) -> (Problem, Tools) {
    let (floor, mut meter) = (Floor::new(position.level()), Meter::new(&Options::new()));
    let start = floor.state(position);
    let problem = Problem::new(floor, start, MEMORY, &mut meter).unwrap();
    let tools = Tools::new(&problem, meter);
    (problem, tools)
}

/// Whether `status` holds a solution. It must be one that wins.
fn is_win(status: Status, position: &Position, problem: &Problem, tools: &mut Tools) -> bool {
    let moves = match status {
        Status::Unsolvable => return false,
        Status::Searching | Status::GaveUp => panic!("no verdict on {position:?}"),
        Status::Solved(Solution::Moves(moves)) => moves,
        Status::Solved(Solution::Line(line)) => {
            let Tools { meter, scene, .. } = tools;
            let pushes = pushes_along(&problem.forward.terrain, scene, &line.0, meter).unwrap();
            moves_of(&problem.floor, &problem.start, &pushes, meter).unwrap()
        }
    };
    assert!(replay(position, &moves).is_ok(), "{position:?}");
    true
}

#[test]
fn each_strategy_agrees_with_exhaustive_search() {
    for seed in 40_000..41_500 {
        let position = oracle::random_position(seed);
        let can_win = oracle::fewest(&position, Metric::Pushes).is_some();
        let (problem, mut tools) = set_up(&position);
        let strategies: [&mut dyn Strategy; 6] = [
            &mut Packing::new(&problem, Motion::Push, &[Detours], seed),
            &mut Packing::new(&problem, Motion::Push, &[Familiarity], seed),
            &mut Packing::new(&problem, Motion::Pull, &[Detours], seed),
            &mut Meeting::new(&problem, seed),
            &mut Novelty::new(&problem, 2 * seed),
            &mut Novelty::new(&problem, 2 * seed + 1),
        ];
        for strategy in strategies {
            let status = report(strategy, usize::MAX, |_| {}, &mut tools).unwrap();
            assert_eq!(
                is_win(status, &position, &problem, &mut tools),
                can_win,
                "{position:?}"
            );
        }
    }
}

/// The first thing but searching that `strategy` reports within `steps`, with `between` after each.
fn report<S: Strategy + ?Sized>(
    strategy: &mut S,
    steps: usize,
    between: fn(&mut S),
    tools: &mut Tools,
) -> Option<Status> {
    let step = |_| {
        let status = strategy.step(tools).unwrap();
        between(strategy);
        status
    };
    (0..steps)
        .map(step)
        .find(|status| !matches!(status, Status::Searching))
}

#[test]
fn mending_wins_nearly_all_that_can_be_won_and_proves_nothing() {
    let (mut winnable, mut won) = (0, 0);
    for seed in 70_000..70_600 {
        let position = oracle::random_position(seed);
        // A solved start has no gap to close, and is left to the other strategies.
        let can_win = !position.is_solved() && oracle::fewest(&position, Metric::Pushes).is_some();
        let (problem, mut tools) = set_up(&position);
        let steps = if can_win { 50_000 } else { 1000 };
        if let Some(status) = report(&mut Mending::new(&problem, seed), steps, |_| {}, &mut tools) {
            let is_win = is_win(status, &position, &problem, &mut tools);
            assert!(is_win, "{position:?}");
            won += usize::from(can_win);
        }
        winnable += usize::from(can_win);
    }
    assert!(
        won > 100 && won * 100 >= winnable * 98,
        "{won} of {winnable}"
    );
}

#[test]
fn a_search_that_dropped_moves_never_calls_a_position_lost_that_can_be_won() {
    let mut won = 0;
    for seed in 80_000..80_600 {
        let position = oracle::random_position(seed);
        if oracle::fewest(&position, Metric::Pushes).is_none() {
            continue;
        }
        let (problem, mut tools) = set_up(&position);
        let strategies: [&mut dyn Strategy; 3] = [
            &mut Packing::new(&problem, Motion::Push, &[Familiarity], seed),
            &mut Meeting::new(&problem, seed),
            &mut Novelty::new(&problem, seed),
        ];
        for strategy in strategies {
            if let Some(status) = report(strategy, 500, Strategy::thin_out, &mut tools) {
                assert!(
                    is_win(status, &position, &problem, &mut tools),
                    "{position:?}"
                );
                won += 1;
            }
        }
    }
    assert!(won > 200, "{won}");
}

#[test]
fn the_direct_strategy_wins_or_gives_up() {
    let mut won = 0;
    for position in (60_000..62_000).map(oracle::random_position) {
        let (problem, mut tools) = set_up(&position);
        let mut direct = Direct::new(&problem);
        let mut steps = std::iter::repeat_with(|| direct.step(&mut tools).unwrap());
        match steps.find(|status| !matches!(status, Status::Searching)) {
            Some(Status::Solved(Solution::Moves(moves))) => {
                assert!(replay(&position, &moves).is_ok(), "{position:?}");
                won += 1;
            }
            status => assert!(matches!(status, Some(Status::GaveUp))),
        }
    }
    assert!(won > 200, "{won}");
}

#[test]
fn an_audit_finds_patterns_only_in_lost_positions() {
    let mut found = 0;
    for position in (50_000..53_000).map(oracle::random_position) {
        let (problem, mut tools) = set_up(&position);
        for front in [Motion::Push, Motion::Pull].map(|motion| problem.front(motion)) {
            let mut auditor = Auditor::new(&front.terrain);
            if front
                .roots
                .iter()
                .all(|root| auditor.audit(root, 500, &mut tools).unwrap().is_some())
            {
                assert_eq!(
                    oracle::fewest(&position, Metric::Pushes),
                    None,
                    "{position:?}"
                );
                found += 1;
            }
        }
    }
    assert!(found > 300, "{found}");
}
