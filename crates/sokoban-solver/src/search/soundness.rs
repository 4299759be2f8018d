//! No rule that prunes a search rejects a position of a real solution, in either direction.

use std::path::PathBuf;
use std::{env, fs};

use sokoban_core::{Level, Moves};
use sokoban_format::Collection;

use super::{Schedule, Solution, strategy};
use crate::Options;
use crate::meter::Meter;
use crate::problem::{Auditor, Problem, Tools};
use crate::space::{Assignment, Bits, Floor, Motion, Push, pushes_along};

const MEMORY: usize = 16 << 20;
/// The suite comes without solutions, so each level is searched for this long.
const WORK: u64 = 500_000;
const PUSHES_BETWEEN_AUDITS: usize = 40;

fn shared(name: &str) -> PathBuf {
    PathBuf::from(env::var_os("SOKOBAN_SHARED").expect("SOKOBAN_SHARED is set")).join(name)
}

fn collections(folder: &str) -> impl Iterator<Item = Collection> {
    let files = fs::read_dir(shared(folder)).unwrap();
    files.filter_map(|file| Collection::from_bytes(&fs::read(file.unwrap().path()).unwrap()).ok())
}

/// The problem of `level`, with the patterns that a search has learned, and that search's pushes.
fn search(level: &Level) -> (Problem, Option<Vec<Push>>) {
    let (floor, meter) = (Floor::new(level), &mut Meter::new(&Options::new()));
    let start = floor.state(&level.start());
    let problem = Problem::new(floor, start, MEMORY, meter).unwrap();
    let mut schedule = Schedule::new(&problem);
    schedule.fill_up(strategy::all(&problem, 1));
    let pushes = match schedule.run(1, MEMORY, &meter.allowance(WORK)) {
        Ok(None) => panic!("called unsolvable: {level:?}"),
        Ok(Some(Solution::Line(line))) => pushes_along(
            &problem.forward.terrain,
            &mut problem.scene.clone(),
            &line.0,
            meter,
        )
        .ok(),
        Ok(Some(Solution::Moves(moves))) => {
            Some(pushes_of(&problem, &level.verify(&moves).unwrap()))
        }
        Err(_) => None,
    };
    drop(schedule);
    (problem, pushes)
}

fn pushes_of(problem: &Problem, moves: &Moves) -> Vec<Push> {
    let mut player = problem.start.player;
    let pushes = moves.iter().filter_map(|step| {
        player = problem.floor.next(player, step.direction());
        step.is_push().then(|| Push::new(player, step.direction()))
    });
    pushes.collect()
}

fn assert_never_pruned(level: &Level, problem: &Problem, pushes: &[Push]) {
    let (floor, tools) = (
        &*problem.floor,
        &mut Tools::new(problem, Meter::new(&Options::new())),
    );
    for front in problem.fronts() {
        let (terrain, mut state) = (&front.terrain, problem.start.clone());
        let (mut auditor, mut assignment) = (
            Auditor::new(terrain),
            Assignment::new(front.distances.clone()),
        );
        for (index, push) in pushes.iter().enumerate() {
            let mut before = state.clone();
            push.apply(floor, &mut state);
            before.player = push.stand(floor);
            let (reached, moved, left) = match terrain.motion {
                Motion::Push => (&state, push.to(floor), pushes.len() - index - 1),
                Motion::Pull => (&before, push.from(), index),
            };
            let area = floor.area(reached);
            let bound = assignment
                .update(terrain, &reached.boxes, &area, &mut tools.meter)
                .unwrap();
            let is_stuck = tools
                .boxes_to_move(terrain, &reached.boxes, &area)
                .unwrap()
                .is_empty();
            let rules = [
                (
                    "dead squares",
                    !terrain.is_live(moved, push.direction.opposite()),
                ),
                (
                    "the lower bound",
                    bound.is_none_or(|bound| bound as usize > left),
                ),
                (
                    "the choice of boxes",
                    is_stuck && reached.boxes != terrain.targets,
                ),
                (
                    "a deadlock test",
                    tools.is_lost(terrain, reached, &area, Some(moved)).unwrap(),
                ),
                (
                    "an audit",
                    index % PUSHES_BETWEEN_AUDITS == 1
                        && auditor.audit(reached, 16, tools).unwrap().is_some(),
                ),
            ];
            for (rule, rejects) in rules {
                assert!(
                    !rejects,
                    "{rule} at {:?} {index} of {level:?}",
                    terrain.motion
                );
            }
        }
    }
}

#[test]
#[ignore = "needs SOKOBAN_SHARED"]
fn no_solution_found_for_the_large_test_suite_is_pruned() {
    let mut solved = 0;
    for entry in collections("large-test-suite").flat_map(Collection::into_entries) {
        let level = entry.level().unwrap();
        if let (problem, Some(pushes)) = search(level) {
            assert_never_pruned(level, &problem, &pushes);
            solved += 1;
        }
    }
    assert!(solved >= 1600, "only {solved} levels were solved");
}

#[test]
#[ignore = "needs SOKOBAN_SHARED"]
fn no_solution_found_by_others_is_pruned() {
    let mut known = 0;
    for entry in collections("corpus").flat_map(Collection::into_entries) {
        for won in entry.solutions() {
            let level = entry.level().unwrap();
            let (problem, _) = search(level);
            assert_never_pruned(level, &problem, &pushes_of(&problem, &won.into_moves()));
            known += 1;
        }
    }
    assert!(known > 90, "{known}");
}
