//! The ways to look for any solution. No one of them wins everywhere, so they take turns.

mod greedy;

use super::{Line, Problem, Tools};
use crate::meter::Metered;

/// A search that runs in small steps, so that it can be set aside between any two.
pub(super) trait Strategy: Send {
    fn step(&mut self, tools: &mut Tools) -> Metered<Status>;

    /// The bytes that it holds.
    fn memory(&self) -> usize;

    /// Frees its memory to start on another attempt. Returns false if it has none to make.
    fn start_over(&mut self) -> bool;
}

pub(super) enum Status {
    Searching,
    Solved(Line),
    /// A complete search has run out of states.
    Unsolvable,
}

/// The strategies for `threads` threads: at least one for each, where the level allows it.
pub(super) fn all(problem: &Problem, _threads: usize) -> Vec<Box<dyn Strategy + '_>> {
    vec![Box::new(greedy::Greedy::new(problem))]
}
