//! Solving: from a position to an outcome.

mod audit;
mod best_first;
mod line;
mod optimal;
mod pi_corral;
mod portfolio;
mod problem;
mod queue;
mod strategy;
mod tools;

use std::num::NonZero;
use std::thread;

use sokoban_core::{Metric, Moves, Position};

use crate::meter::{Meter, Metered};
use crate::space::{Floor, moves_of, pushes_along, replay};
use crate::{Options, Outcome, optimize};
pub(crate) use audit::Auditor;
use line::Line;
pub(crate) use problem::Front;
use problem::{BYTES_PER_SPOT, Problem};
pub(crate) use tools::Tools;

/// The work spent on the walks of a solution that has the fewest pushes.
const POLISH_WORK: u64 = 200_000;

/// Looks for moves that win from `position`.
///
/// A win takes at least one push, so a position with every box on a goal has to be taken
/// apart and put back. Setting up costs tens of microseconds on a small level.
///
/// ```
/// use sokoban_core::Level;
/// use sokoban_solver::{Options, Outcome, solve};
///
/// let level: Level = "#@$ .#".parse()?;
/// assert_eq!(solve(&level.start(), &Options::new()), Outcome::Solved("RR".parse()?));
///
/// let level: Level = "#$@ .#".parse()?;
/// assert_eq!(solve(&level.start(), &Options::new()), Outcome::Unsolvable);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn solve(position: &Position, options: &Options) -> Outcome {
    match search(position, options) {
        Ok(Some(moves)) => Outcome::Solved(moves),
        Ok(None) => Outcome::Unsolvable,
        Err(limit) => Outcome::Unknown(limit),
    }
}

fn search(position: &Position, options: &Options) -> Metered<Option<Moves>> {
    let mut meter = Meter::new(options);
    meter.check()?;
    let floor = Floor::new(position.level());
    let start = floor.state(position);
    let problem = Problem::new(floor, start, options.memory, &mut meter)?;

    let buffers = problem.floor.spots() * BYTES_PER_SPOT;
    let line = match options.optimal {
        Some(metric) => {
            let memory = options.memory - buffers;
            let mut tools = Tools::new(&problem, memory / 8, meter.fork());
            optimal::search(&problem, metric, memory - memory / 8, &mut tools)?
        }
        None => {
            let threads = thread_count(options).min(options.memory / 2 / buffers);
            portfolio::search(
                &problem,
                threads,
                options.memory - threads * buffers,
                &meter,
            )?
        }
    };
    let Some(Line(states)) = line else {
        return Ok(None);
    };

    meter.resume();
    let pushes = pushes_along(
        &problem.forward.terrain,
        &mut problem.scene.clone(),
        &states,
        &mut meter,
    )?;
    let moves = moves_of(&problem.floor, &problem.start, &pushes, &mut meter)?;
    let won = match options.optimal {
        Some(Metric::Pushes) => {
            let mut brief = options.clone().work_limit(POLISH_WORK);
            brief.listener = None;
            optimize(position, &moves, Metric::Pushes, &brief).map(|best| best.into_moves())
        }
        _ => replay(position, &moves),
    };
    Ok(Some(won.expect("a line that the search found wins")))
}

fn thread_count(options: &Options) -> usize {
    match options.threads {
        0 => thread::available_parallelism().map_or(1, NonZero::get),
        threads => threads,
    }
}
