//! The ways to look for any solution. No one of them wins everywhere, so they take turns.

mod attempts;
mod greedy;
mod meeting;
mod optimal;
mod packing;
#[cfg(test)]
mod tests;

use sokoban_core::Metric;

use super::Line;
use crate::fess::MAX_SPOTS;
use crate::meter::Metered;
use crate::problem::{Problem, Tools};
use crate::space::Motion;
use greedy::Greedy;
use meeting::Meeting;
use optimal::Optimal;
use packing::Packing;

const MAX_STRATEGIES: usize = 64;

/// A search that runs in small steps, so that it can be set aside between any two.
pub(super) trait Strategy: Send {
    /// After an error it must [start over](Self::start_over), as it may have lost a move.
    fn step(&mut self, tools: &mut Tools) -> Metered<Status>;

    /// The bytes that it holds.
    fn memory(&self) -> usize;

    /// Drops the present attempt.
    fn start_over(&mut self);

    /// Frees most of its memory. Returns false if it cannot get further in less.
    fn shrink(&mut self) -> bool {
        self.start_over();
        true
    }
}

pub(super) enum Status {
    Searching,
    Solved(Line),
    /// A complete search has run out of states.
    Unsolvable,
}

/// The one strategy that proves a solution to be the shortest.
pub(super) fn optimal(problem: &Problem, metric: Metric) -> Box<dyn Strategy + '_> {
    Box::new(Optimal::new(problem, metric))
}

/// The strategies for `threads` threads: at least one for each, where the level allows it.
pub(super) fn all(problem: &Problem, threads: usize) -> Vec<Box<dyn Strategy + '_>> {
    let mut strategies: Vec<Box<dyn Strategy>> = vec![Box::new(Greedy::new(problem))];
    if problem.backward.is_some() && problem.floor.spots() <= MAX_SPOTS {
        for seed in 0..threads.clamp(4, MAX_STRATEGIES) as u64 - 1 {
            strategies.push(match seed % 3 {
                1 => Box::new(Meeting::new(problem, seed / 3)),
                _ => Box::new(Packing::new(problem, Motion::Push, seed)),
            });
        }
    }
    strategies
}
