//! Proves the fewest moves or pushes, by A*.
//!
//! For pushes it runs from both ends, since some levels are far easier backwards. Where the two
//! searches meet is a solution, which is the best once either bound has caught up with it.

use sokoban_core::Metric;

use super::{Status, Strategy};
use crate::meter::Metered;
use crate::problem::{Front, Problem, Tools};
use crate::search::Line;
use crate::search::best_first::{BestFirst, Wanted};
use crate::search::two_ended::{Turn, TwoEnded};

pub(super) struct Optimal<'a> {
    problem: &'a Problem,
    metric: Metric,
    searches: Option<TwoEnded<BestFirst<'a>>>,
    /// The cheapest meeting so far, and its cost.
    best: Option<Line>,
    best_cost: u32,
}

impl<'a> Optimal<'a> {
    pub fn new(problem: &'a Problem, metric: Metric) -> Self {
        Self {
            problem,
            metric,
            searches: None,
            best: None,
            best_cost: u32::MAX,
        }
    }
}

impl<'a> Strategy for Optimal<'a> {
    fn step(&mut self, tools: &mut Tools) -> Metered<Status> {
        let Some(searches) = &mut self.searches else {
            let ends = if self.metric == Metric::Pushes { 2 } else { 1 };
            let search = |front: &'a Front| {
                // Moves count from just where the player stands.
                let roots = if ends == 1 {
                    std::slice::from_ref(&self.problem.start)
                } else {
                    &front.roots
                };
                BestFirst::new(front, roots, Wanted::Fewest(self.metric), tools)
            };
            self.searches = Some(TwoEnded::new(self.problem.fronts().take(ends), search)?);
            return Ok(Status::Searching);
        };
        if (searches.ends.iter()).any(|search| search.lower_bound() >= self.best_cost) {
            return Ok(self.best.take().map_or(Status::Unsolvable, Status::from));
        }
        match searches.step(None, tools)? {
            Turn::Finished(line) => return Ok(line.into()),
            Turn::Met(ids) => {
                let cost = searches.ends[0].cost(ids[0]) + searches.ends[1].cost(ids[1]);
                if cost < self.best_cost {
                    (self.best, self.best_cost) = (Some(searches.line(ids)), cost);
                }
            }
            Turn::Searching | Turn::Exhausted => {}
        }
        Ok(Status::Searching)
    }

    fn share(&self) -> u64 {
        1
    }

    fn memory(&self) -> usize {
        self.searches.as_ref().map_or(0, TwoEnded::memory)
    }

    fn start_over(&mut self) {
        *self = Self::new(self.problem, self.metric);
    }

    fn shrink(&mut self) -> bool {
        false
    }
}
