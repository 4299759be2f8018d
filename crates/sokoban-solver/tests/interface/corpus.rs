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

/// Runs are deterministic, so any change to the search shows here. After a wanted one, measure the
/// figures of the manual again and pin the new lists.
#[test]
#[ignore = "needs SOKOBAN_SHARED"]
fn just_these_standard_levels_take_more_than_ten_million_units_of_work() {
    let pinned: [(&str, &[usize]); 4] = [
        ("Microban_155", &[153]),
        ("Microban_II_135", &[131]),
        (
            "Sasquatch_50",
            &[
                12, 16, 17, 18, 25, 29, 30, 31, 33, 35, 37, 38, 39, 42, 43, 45, 48,
            ],
        ),
        ("XSokoban_90", &[16, 19, 23, 29, 36, 40, 50, 52, 77, 88, 89]),
    ];
    let options = Options::new().work_limit(10_000_000);
    let found = pinned.map(|(name, _)| {
        let file = fs::read(shared().join(format!("levels/{name}.xsb"))).unwrap();
        let mut unsolved = Vec::new();
        for (entry, number) in Collection::from_bytes(&file)
            .unwrap()
            .entries()
            .iter()
            .zip(1..)
        {
            let level = entry.level().unwrap();
            match solve(&level.start(), &options) {
                Outcome::Solved(moves) => assert_never_flagged(level, &moves),
                Outcome::Unsolvable => panic!("called unsolvable: {level:?}"),
                Outcome::Unknown(_) => unsolved.push(number),
            }
        }
        (name, unsolved)
    });
    assert_eq!(
        found,
        pinned.map(|(name, unsolved)| (name, unsolved.to_vec()))
    );
}
