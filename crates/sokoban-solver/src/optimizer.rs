//! Shortening a solution.
//!
//! It collects arrangements of boxes that are close to those along the solution, and finds the
//! shortest way through them. Then it sets a few boxes free at a time, for as long as it may.

mod aim;
mod displacement;
mod freeing;
mod hauls;
mod ladder;
mod loops;
mod pulling;
mod reordering;
mod rung;
mod shortest;
mod vicinity;

use std::ops::Range;

use sokoban_core::{Metric, Move, Moves, NotASolution, Position};

use crate::meter::Meter;
use crate::space::replay;
use crate::{Limit, Options};
pub use aim::Aim;
pub(crate) use hauls::shorten_hauls;
use ladder::Task;

/// The best solution that [`optimize`] found.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Optimized {
    moves: Moves,
    limit: Option<Limit>,
    is_best: bool,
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

    /// Whether it is proved that no solution has fewer of what was aimed at. With a range of
    /// pushes, that holds only for the range.
    pub fn is_best(&self) -> bool {
        self.is_best
    }
}

/// Shortens `solution`, which wins from `position`. The result is never worse by `metric`.
///
/// Given a time limit, it goes on until a limit stops it or it has [proved](Optimized::is_best)
/// the best. Without one it ends when gains become rare. Beyond the memory limit it holds at most
/// one copy of each solution, at a byte for each move. [`Optimizer`] takes further wishes.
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
    Optimizer::new(metric).run(position, solution, options)
}

/// [`optimize`], with a choice of what to aim at, where to look and what to borrow from.
///
/// ```
/// use sokoban_solver::{Aim, Level, Moves, Optimizer, Options};
///
/// let level: Level = "#@ $  .#".parse()?;
/// let long: Moves = "rlrRlrRlrR".parse()?;
/// let optimizer = Optimizer::new(Aim::Moves).pushes(1..2);
/// let short = optimizer.run(&level.start(), &long, &Options::new())?;
/// assert_eq!(short.moves().to_string(), "rlrRRlrR");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
#[must_use]
pub struct Optimizer<'a> {
    aim: Aim,
    pushes: Option<Range<usize>>,
    others: Vec<&'a [Move]>,
}

impl<'a> Optimizer<'a> {
    /// An optimizer for whole solutions.
    pub fn new(aim: impl Into<Aim>) -> Self {
        Self {
            aim: aim.into(),
            pushes: None,
            others: Vec::new(),
        }
    }

    /// Changes only these pushes, counted from 0, and the walks that lead to them. The part of
    /// the range that lies past the last push is ignored.
    pub fn pushes(mut self, range: Range<usize>) -> Self {
        self.pushes = Some(range);
        self
    }

    /// Borrows from another solution of the same position. Without a range, the result is never
    /// worse than that one either.
    pub fn also(mut self, solution: &'a [Move]) -> Self {
        self.others.push(solution);
        self
    }

    /// Shortens `solution`, which wins from `position`.
    ///
    /// # Errors
    /// If it, or one of the others, does not win from `position`.
    pub fn run(
        &self,
        position: &Position,
        solution: &[Move],
        options: &Options,
    ) -> Result<Optimized, NotASolution> {
        self.run_telling(position, solution, options, |_| {})
    }

    /// As [`Self::run`], and shows `listener` the solution that it starts from and each better
    /// one, so that they can be saved as they come.
    ///
    /// # Errors
    /// As for [`Self::run`].
    pub fn run_telling(
        &self,
        position: &Position,
        solution: &[Move],
        options: &Options,
        listener: impl Fn(&Moves),
    ) -> Result<Optimized, NotASolution> {
        let mut meter = Meter::new(options);
        let mut best = match self.pushes {
            Some(_) => replay(position, solution)?,
            None => loops::working_copy(position, solution)?,
        };
        let mut others = Vec::new();
        for other in &self.others {
            let mut other = loops::working_copy(position, other)?;
            if self.pushes.is_none() && self.aim.cost(None, &other) < self.aim.cost(None, &best) {
                std::mem::swap(&mut best, &mut other);
            }
            others.push(other);
        }
        let task = Task {
            aim: self.aim,
            pushes: self.pushes.clone().unwrap_or(0..usize::MAX),
            others: &others,
            memory: options.memory,
            is_tireless: options.time.is_some(),
            listener: &listener,
        };
        listener(&best);
        let ended = task.climb(position, &mut best, &mut meter);
        Ok(Optimized {
            moves: best,
            limit: ended.err(),
            is_best: ended == Ok(true),
        })
    }
}

/// Shortens all of `best` until gains become rare, or the `meter` stops it.
pub(crate) fn polish(
    position: &Position,
    best: &mut Moves,
    metric: Metric,
    memory: usize,
    meter: &mut Meter,
) {
    let task = Task {
        aim: metric.into(),
        pushes: 0..usize::MAX,
        others: &[],
        memory,
        is_tireless: false,
        listener: &|_| {},
    };
    task.climb(position, best, meter).ok();
}
