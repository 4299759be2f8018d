//! Shortening a solution by vicinity search.
//!
//! It collects arrangements of boxes that are close to those along the solution, and finds the
//! shortest way through them. Small vicinities come first, and all are tried until none helps.

mod displacement;
mod hauls;
mod ladder;
mod loops;
mod reordering;
mod shortest;
mod vicinity;

use sokoban_core::{Metric, Move, Moves, NotASolution, Position};

use crate::meter::Meter;
use crate::{Limit, Options};
pub(crate) use hauls::shorten_hauls;
pub(crate) use ladder::climb;

/// The best solution that [`optimize`] found.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Optimized {
    moves: Moves,
    limit: Option<Limit>,
}

impl Optimized {
    /// The solution, with its true pushes marked.
    pub fn moves(&self) -> &Moves {
        &self.moves
    }

    /// The solution, by value.
    pub fn into_moves(self) -> Moves {
        self.moves
    }

    /// What stopped the optimizer, unless it ran out of things to try.
    pub fn limit(&self) -> Option<Limit> {
        self.limit
    }
}

/// Shortens `solution`, which wins from `position`. The result is never worse by `metric`, but
/// is not proved to be the best. Stopped by a limit, it is the best so far. Beyond the memory
/// limit it holds at most one copy of the solution, at a byte for each move.
///
/// ```
/// use sokoban_core::{Level, Metric, Moves};
/// use sokoban_solver::{Options, optimize};
///
/// let level: Level = "#@ $ .#".parse()?;
/// let long: Moves = "rlrrlrr".parse()?;
/// let short = optimize(&level.start(), &long, Metric::Moves, &Options::new())?;
/// assert_eq!(short.moves().to_string(), "rRR");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
///
/// # Errors
/// If `solution` does not win from `position`.
pub fn optimize(
    position: &Position,
    solution: &[Move],
    metric: Metric,
    options: &Options,
) -> Result<Optimized, NotASolution> {
    let mut meter = Meter::new(options);
    let mut best = loops::working_copy(position, solution)?;
    let limit = climb(position, &mut best, metric, options.memory, &mut meter).err();
    Ok(Optimized { moves: best, limit })
}
