//! Reads a collection, solves it and writes it back with the solutions.
//!
//! ```text
//! cargo run --release -p sokoban-solver --example solve_collection -- IN.xsb OUT.sok
//! ```

#![expect(clippy::print_stdout, reason = "a program reports to its user")]

use std::{env, error::Error, fs, time::Duration};

use sokoban_core::Metric;
use sokoban_format::{Collection, Format};
use sokoban_solver::{Options, Outcome, optimize, solve};

fn main() -> Result<(), Box<dyn Error>> {
    let paths: Vec<_> = env::args_os().skip(1).collect();
    let [input, output] = paths.as_slice() else {
        return Err("usage: solve_collection IN OUT.sok".into());
    };
    let mut collection = Collection::from_bytes(&fs::read(input)?)?;
    let solving = Options::new().time_limit(Duration::from_secs(10));
    let shortening = Options::new().time_limit(Duration::from_secs(1));

    for (entry, number) in collection.entries_mut().iter_mut().zip(1..) {
        let start = match entry.level() {
            Ok(level) => level.start(),
            Err(error) => {
                println!("{}", error.in_file(input.display()));
                continue;
            }
        };
        match solve(&start, &solving) {
            Outcome::Solved(moves) => {
                let moves = optimize(&start, &moves, Metric::Moves, &shortening)?.into_moves();
                println!("level {number}: {}", moves.score());
                entry.add_solution("Solution", moves);
            }
            Outcome::Unsolvable => println!("level {number}: unsolvable"),
            Outcome::Unknown(limit) => println!("level {number}: {limit}"),
        }
    }
    Ok(fs::write(output, collection.write(Format::Sok))?)
}
