//! The rating agrees with the author of Microban and Sasquatch that the first is easier.

#![expect(clippy::print_stdout, reason = "docs/levels.md quotes the figures")]

use std::{env, fs, path::Path};

use sokoban_core::{Level, Metric};
use sokoban_format::{Collection, Entry};
use sokoban_solver::generator::Rating;
use sokoban_solver::{Options, optimize, solve};

/// The points of the levels that a short search solves, in rising order. These are the
/// easier ones of Sasquatch, so the comparison understates the gap.
fn points(file: &str) -> Vec<u32> {
    let shared = env::var_os("SOKOBAN_SHARED").expect("SOKOBAN_SHARED is set");
    let bytes = fs::read(Path::new(&shared).join("levels").join(file)).unwrap();
    let collection = Collection::from_bytes(&bytes).unwrap();
    let options = Options::new().threads(1).work_limit(10_000_000);
    let rate = |level: &Level| {
        let found = solve(&level.start(), &options).into_solution()?;
        let short = optimize(&level.start(), &found, Metric::Moves, &options).unwrap();
        Some(Rating::of(level, short.moves()).unwrap().points())
    };
    let levels = collection.entries().iter().flat_map(Entry::level);
    let mut points: Vec<_> = levels.filter_map(rate).collect();
    points.sort_unstable();

    let quartiles = [1, 2, 3].map(|quarter| points[points.len() * quarter / 4]);
    println!("{file}: {} rated, quartiles {quartiles:?}", points.len());
    points
}

#[test]
#[ignore = "needs SOKOBAN_SHARED"]
fn most_of_microban_is_rated_below_sasquatch() {
    let (microban, sasquatch) = (points("Microban_155.xsb"), points("Sasquatch_50.xsb"));
    assert!(microban.len() >= 140 && sasquatch.len() >= 20);

    let below = |&hard: &u32| microban.partition_point(|easy| *easy < hard);
    let pairs = microban.len() * sasquatch.len();
    let percent = sasquatch.iter().map(below).sum::<usize>() * 100 / pairs;
    println!("Microban is lower in {percent}% of pairs");
    assert!(percent >= 70);
}
