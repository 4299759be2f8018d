//! The ways to look for any solution. No one of them wins everywhere, so they take turns.

mod attempts;
mod direct;
mod greedy;
mod meeting;
mod mending;
mod novelty;
mod optimal;
mod packing;
mod shares;
#[cfg(test)]
mod tests;

use sokoban_core::Metric;

use super::{Line, Solution};
use crate::fess::MAX_SPOTS;
use crate::fess::Weighing::{self, Detours, Familiarity};
use crate::meter::Metered;
use crate::problem::{Problem, Tools};
use crate::space::Motion;
use direct::Direct;
use greedy::Greedy;
use meeting::Meeting;
use mending::Mending;
use novelty::Novelty;
use optimal::Optimal;
use packing::Packing;

/// Each weighing solves levels that the other does not. Forwards there is a copy for each.
const BACKWARD_WEIGHINGS: [Weighing; 5] = [Detours, Familiarity, Detours, Familiarity, Familiarity];

/// A strategy that is short of memory keeps its attempt if it can free one part in so many.
const WORTH_THINNING: usize = 8;
/// Each six threads get a round of strategies. More than this differ too little to be of use.
const MAX_ROUNDS: usize = 10;

/// A search that runs in small steps, so that it can be set aside between any two.
pub(super) trait Strategy: Send {
    /// After an error it must [start over](Self::start_over), as it may have lost a move.
    fn step(&mut self, tools: &mut Tools) -> Metered<Status>;

    /// How much work it gets, compared with the others.
    fn share(&self) -> u64;

    /// The bytes that it holds.
    fn memory(&self) -> usize;

    /// Drops the present attempt.
    fn start_over(&mut self);

    /// Drops what the present attempt is least likely to need, such as its worst untried moves.
    fn thin_out(&mut self) {}

    /// Frees memory, and keeps its attempt if that frees enough. Returns false if it cannot get
    /// further in less.
    fn shrink(&mut self) -> bool {
        let before = self.memory();
        self.thin_out();
        if self.memory() > before - before / WORTH_THINNING {
            self.start_over();
        }
        true
    }
}

pub(super) enum Status {
    Searching,
    Solved(Solution),
    /// It has nothing left to try, which proves nothing.
    GaveUp,
    /// A complete search has run out of states.
    Unsolvable,
}

impl From<Line> for Status {
    fn from(line: Line) -> Self {
        Self::Solved(Solution::Line(line))
    }
}

/// The one strategy that proves a solution to be the shortest.
pub(super) fn optimal(problem: &Problem, metric: Metric) -> Box<dyn Strategy + '_> {
    Box::new(Optimal::new(problem, metric))
}

/// The strategies for `threads` threads: at least one for each, where the level allows it.
/// The list for more threads begins with that for fewer.
pub(super) fn all(problem: &Problem, threads: usize) -> Vec<Box<dyn Strategy + '_>> {
    let mut strategies: Vec<Box<dyn Strategy>> = Vec::new();
    if problem.floor.spots() > direct::MIN_SPOTS {
        strategies.push(Box::new(Direct::new(problem)));
    }
    strategies.push(Box::new(Greedy::new(problem)));
    if problem.backward.is_some() && problem.floor.spots() <= MAX_SPOTS {
        for round in 0..threads.div_ceil(6).min(MAX_ROUNDS) as u64 {
            strategies.extend::<[Box<dyn Strategy>; 6]>([
                Box::new(Packing::new(problem, Motion::Push, &[Detours], 6 * round)),
                Box::new(Meeting::new(problem, round)),
                Box::new(Novelty::new(problem, 2 * round)),
                Box::new(Packing::new(
                    problem,
                    Motion::Push,
                    &[Familiarity],
                    6 * round + 3,
                )),
                Box::new(Novelty::new(problem, 2 * round + 1)),
                Box::new(Packing::new(
                    problem,
                    Motion::Pull,
                    &BACKWARD_WEIGHINGS,
                    6 * round + 5,
                )),
            ]);
            if problem.floor.spots() <= mending::MAX_SPOTS {
                strategies.push(Box::new(Mending::new(problem, 2 * round)));
                strategies.push(Box::new(Mending::new(problem, 2 * round + 1)));
            }
        }
    }
    strategies
}
