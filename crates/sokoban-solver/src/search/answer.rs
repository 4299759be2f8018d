//! From what a strategy found to the moves that the caller gets.

use sokoban_core::{Metric, Moves, Position};

use super::{Line, Solution};
use crate::Options;
use crate::meter::{Meter, Metered};
use crate::optimizer;
use crate::problem::Problem;
use crate::space::{moves_of, pushes_along, replay};

/// The most work on the hauls of a first solution. Few take half of it.
const WORK_PER_PUSH: u64 = 2000;
/// The optimizer then gets one part in so many of the work that the search took,
const SHARE: u64 = 12;
/// and this for each push past the first few, as it is long solutions that wander. Short ones
/// come no later for it, and the longest a fifth of a second.
const WORK_PER_FURTHER_PUSH: u64 = 18_000;
const FEW_PUSHES: usize = 80;
const MAX_WORK_FOR_LENGTH: u64 = 8_000_000;
/// It does not run for less than this, in which it can do little but mend the walks.
const LEAST_WORK: u64 = 200_000;

/// The moves of `found`, shortened for as long as that is cheap beside the search.
pub(super) fn finish(
    found: &Solution,
    position: &Position,
    problem: &Problem,
    options: &Options,
    meter: &mut Meter,
) -> Metered<Moves> {
    let (terrain, start) = (&problem.forward.terrain, &problem.start);
    let searched = meter.progress().work;
    let moves = match found {
        Solution::Moves(moves) => moves.clone(),
        Solution::Line(Line(states)) => {
            let mut pushes = pushes_along(terrain, &mut problem.scene.clone(), states, meter)?;
            if options.optimal.is_none() {
                let brief = &mut meter.allowance(WORK_PER_PUSH * pushes.len() as u64);
                optimizer::shorten_hauls(terrain, start, &mut pushes, options.memory, brief).ok();
            }
            moves_of(&problem.floor, start, &pushes, meter)?
        }
    };
    let mut best = replay(position, &moves).expect("what the search found wins");
    let (metric, work) = match options.optimal {
        Some(Metric::Moves) => return Ok(best),
        Some(Metric::Pushes) => (Metric::Pushes, LEAST_WORK),
        None => (
            Metric::Moves,
            searched / SHARE + for_length(best.score().pushes()),
        ),
    };
    if work >= LEAST_WORK {
        optimizer::polish(
            position,
            &mut best,
            metric,
            options.memory / 8,
            &mut meter.allowance(work),
        );
    }
    Ok(best)
}

/// The work that a solution is worth for its length alone.
fn for_length(pushes: usize) -> u64 {
    let wandering = pushes.saturating_sub(FEW_PUSHES) as u64;
    (WORK_PER_FURTHER_PUSH * wandering).min(MAX_WORK_FOR_LENGTH)
}
