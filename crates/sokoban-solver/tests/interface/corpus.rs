//! Real levels and solutions, from the folder that `SOKOBAN_SHARED` names.

use std::{env, fs, path::PathBuf};

use sokoban_core::{Level, Metric, Moves};
use sokoban_format::Collection;
use sokoban_solver::{Deadlocks, Options, Outcome, optimize, solve};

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

#[test]
#[ignore = "needs SOKOBAN_SHARED"]
fn the_standard_collections_are_solved_with_little_work() {
    let least = [
        ("Microban_155", 155),
        ("Microban_II_135", 130),
        ("XSokoban_90", 60),
    ];
    for (name, least) in least {
        let file = fs::read(shared().join(format!("levels/{name}.xsb"))).unwrap();
        let mut solved = 0;
        for entry in Collection::from_bytes(&file).unwrap().entries() {
            let level = entry.level().unwrap();
            match solve(&level.start(), &Options::new().work_limit(20_000_000)) {
                Outcome::Solved(moves) => {
                    assert_never_flagged(level, &moves);
                    solved += 1;
                }
                Outcome::Unsolvable => panic!("called unsolvable: {level:?}"),
                Outcome::Unknown(_) => {}
            }
        }
        assert!(solved >= least, "{solved} of {name}");
    }
}
