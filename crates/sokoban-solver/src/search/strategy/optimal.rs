//! Proves the fewest moves or pushes, by A*.
//!
//! For pushes it runs from both ends, since some levels are far easier backwards. Where the two
//! searches meet is a solution, which is the best once either bound has caught up with it.

use sokoban_core::Metric;

use super::{Status, Strategy};
use crate::meter::Metered;
use crate::problem::{Problem, Tools};
use crate::search::Line;
use crate::search::best_first::{Aim, BestFirst, Step};
use crate::space::Motion;

pub(super) struct Optimal<'a> {
    problem: &'a Problem,
    metric: Metric,
    /// The search forwards, then the one backwards if there is one.
    searches: Vec<BestFirst<'a>>,
    spent: [u64; 2],
    /// The cheapest meeting so far, and its cost.
    best: Option<Line>,
    best_cost: u32,
}

impl<'a> Optimal<'a> {
    pub fn new(problem: &'a Problem, metric: Metric) -> Self {
        Self {
            problem,
            metric,
            searches: Vec::new(),
            spent: [0, 0],
            best: None,
            best_cost: u32::MAX,
        }
    }
}

impl Strategy for Optimal<'_> {
    fn step(&mut self, tools: &mut Tools) -> Metered<Status> {
        if self.searches.is_empty() {
            let backward = self
                .problem
                .backward
                .iter()
                .filter(|_| self.metric == Metric::Pushes);
            for front in [&self.problem.forward].into_iter().chain(backward) {
                self.searches
                    .push(BestFirst::new(front, Aim::Fewest(self.metric), tools)?);
            }
        }
        if (self.searches.iter()).any(|search| search.lower_bound() >= self.best_cost) {
            return Ok(self.best.take().map_or(Status::Unsolvable, Status::Solved));
        }
        let turn = usize::from(self.searches.len() > 1 && self.spent[1] < self.spent[0]);
        let (motion, before) = ([Motion::Push, Motion::Pull][turn], tools.meter.work());
        let step = self.searches[turn].step(tools)?;
        self.spent[turn] += tools.meter.work() - before;

        let search = &self.searches[turn];
        match (step, self.searches.get(1 - turn)) {
            (Step::Finished(end, parent), _) => {
                return Ok(Status::Solved(Line::finished(
                    motion,
                    &search.table,
                    parent,
                    end,
                )));
            }
            (Step::Reached(id, state), Some(other)) => {
                if let Some(twin) = other.table.id(&state)
                    && search.cost(id) + other.cost(twin) < self.best_cost
                {
                    self.best_cost = search.cost(id) + other.cost(twin);
                    self.best = Some(Line::met(motion, &search.table, id, &other.table, twin));
                }
            }
            _ => {}
        }
        Ok(Status::Searching)
    }

    fn memory(&self) -> usize {
        self.searches.iter().map(BestFirst::memory).sum()
    }

    fn start_over(&mut self) {
        *self = Self::new(self.problem, self.metric);
    }

    fn shrink(&mut self) -> bool {
        false
    }
}
