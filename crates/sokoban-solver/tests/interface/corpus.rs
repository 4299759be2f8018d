//! Real levels and solutions, from the folder that `SOKOBAN_SHARED` names.

use std::{env, fs, path::PathBuf};

use sokoban_core::{Level, Metric, Moves};
use sokoban_format::Collection;
use sokoban_solver::{Deadlocks, Options, optimize};

fn shared() -> PathBuf {
    env::var_os("SOKOBAN_SHARED")
        .expect("SOKOBAN_SHARED is set")
        .into()
}

fn real_solutions() -> Vec<(Level, Moves)> {
    let files = fs::read_dir(shared().join("corpus")).unwrap();
    let collections = files
        .filter_map(|file| Collection::from_bytes(&fs::read(file.unwrap().path()).unwrap()).ok());
    let mut solutions = Vec::new();
    for entry in collections.flat_map(Collection::into_entries) {
        solutions.extend(
            entry
                .solutions()
                .map(|won| (entry.level().unwrap().clone(), won.into_moves())),
        );
    }
    assert!(solutions.len() > 90);
    solutions
}

fn assert_never_flagged(level: &Level, moves: &Moves) {
    let (deadlocks, mut position) = (Deadlocks::new(level), level.start());
    for step in moves {
        position.step(step.direction()).unwrap();
        if step.is_push() {
            assert_eq!(deadlocks.check(&position), None, "{position:?}");
        }
    }
}

#[test]
#[ignore = "needs SOKOBAN_SHARED"]
fn no_position_along_a_real_solution_is_flagged() {
    for (level, moves) in real_solutions() {
        assert_never_flagged(&level, &moves);
    }
}

#[test]
#[ignore = "needs SOKOBAN_SHARED"]
fn real_solutions_never_get_worse() {
    let options = Options::new().work_limit(200_000);
    for (level, moves) in real_solutions() {
        for metric in Metric::ALL {
            let shorter = optimize(&level.start(), &moves, metric, &options).unwrap();
            assert!(
                !moves
                    .score()
                    .beats(level.verify(shorter.moves()).unwrap().score(), metric)
            );
        }
    }
}
