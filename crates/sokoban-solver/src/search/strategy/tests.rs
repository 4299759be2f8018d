//! Each strategy alone, and each audit, agrees with exhaustive search. Through `solve` the greedy
//! strategy would answer every small position before the others had a turn.

#[path = "../../../tests/exhaustive/oracle.rs"]
mod oracle;

use sokoban_core::{Metric, Position};

use super::{Direct, Meeting, Novelty, Packing, Solution, Status, Strategy};
use crate::Options;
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

fn wins(
    position: &Position,
    problem: &Problem,
    strategy: &mut dyn Strategy,
    tools: &mut Tools,
) -> bool {
    loop {
        match strategy.step(tools).unwrap() {
            Status::Searching => {}
            Status::Unsolvable => return false,
            Status::GaveUp => panic!("it is a complete search"),
            Status::Solved(Solution::Moves(moves)) => return replay(position, &moves).is_ok(),
            Status::Solved(Solution::Line(line)) => {
                let Tools { meter, scene, .. } = tools;
                let pushes = pushes_along(&problem.forward.terrain, scene, &line.0, meter).unwrap();
                let moves = moves_of(&problem.floor, &problem.start, &pushes, meter).unwrap();
                return replay(position, &moves).is_ok();
            }
        }
    }
}

#[test]
fn each_strategy_agrees_with_exhaustive_search() {
    for seed in 40_000..41_500 {
        let position = oracle::random_position(seed);
        let can_win = oracle::fewest(&position, Metric::Pushes).is_some();
        let (problem, mut tools) = set_up(&position);
        let strategies: [&mut dyn Strategy; 5] = [
            &mut Packing::new(&problem, Motion::Push, seed),
            &mut Packing::new(&problem, Motion::Pull, seed),
            &mut Meeting::new(&problem, seed),
            &mut Novelty::new(&problem, 2 * seed),
            &mut Novelty::new(&problem, 2 * seed + 1),
        ];
        for strategy in strategies {
            assert_eq!(
                wins(&position, &problem, strategy, &mut tools),
                can_win,
                "{position:?}"
            );
        }
    }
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
