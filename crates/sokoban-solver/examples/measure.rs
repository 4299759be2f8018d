//! Prints how many levels of a collection are solved, and in what time.
//!
//! ```text
//! cargo run --release -p sokoban-solver --example measure -- PATH [SECONDS [THREADS|moves|pushes]]
//! ```

#![expect(clippy::print_stdout, reason = "a program reports to its user")]

use std::time::{Duration, Instant};
use std::{env, error::Error, fs};

use sokoban_core::Metric;
use sokoban_format::Collection;
use sokoban_solver::{Options, Outcome, solve};

fn main() -> Result<(), Box<dyn Error>> {
    let mut arguments = env::args().skip(1);
    let path = arguments
        .next()
        .ok_or("usage: measure PATH [SECONDS [THREADS|moves|pushes]]")?;
    let seconds = arguments
        .next()
        .map_or(Ok(60.0), |seconds| seconds.parse())?;
    let options = Options::new().time_limit(Duration::try_from_secs_f64(seconds)?);
    let options = match arguments.next().as_deref() {
        None => options,
        Some("moves") => options.optimal(Metric::Moves),
        Some("pushes") => options.optimal(Metric::Pushes),
        Some(threads) => options.threads(threads.parse()?),
    };

    let collection = Collection::from_bytes(&fs::read(&path)?)?;
    let (mut times, mut all_moves) = (Vec::new(), 0);
    println!("| level | result | seconds |\n| --- | --- | --- |");
    for (entry, number) in collection.entries().iter().zip(1..) {
        let began = Instant::now();
        let outcome = entry.level().map(|level| solve(&level.start(), &options));
        let seconds = began.elapsed().as_secs_f64();
        let result = match outcome {
            Ok(Outcome::Solved(moves)) => {
                times.push(seconds);
                all_moves += moves.len();
                moves.score().to_string()
            }
            Ok(Outcome::Unsolvable) => "unsolvable".into(),
            Ok(Outcome::Unknown(limit)) => limit.to_string(),
            Err(_) => "invalid".into(),
        };
        println!("| {number} | {result} | {seconds:.2} |");
    }
    println!(
        "| all | {} of {}, in {all_moves} moves | {:.2} over the solved |",
        times.len(),
        collection.entries().len(),
        times.iter().sum::<f64>()
    );
    for limit in [1.0, 10.0, 60.0].into_iter().filter(|s| *s < seconds) {
        let solved = times.iter().filter(|time| **time <= limit).count();
        println!("| within {limit} s | {solved} | |");
    }
    Ok(())
}
