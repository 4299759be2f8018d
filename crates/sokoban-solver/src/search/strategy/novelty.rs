//! Seeks out rare positions from both ends until they meet: for crowded levels full of traps.

use super::{Status, Strategy, shares};
use crate::meter::Metered;
use crate::problem::{Layout, Problem, Tools};
use crate::search::explorer::{Explorer, Weights};
use crate::search::two_ended::{Turn, TwoEnded};

/// On a roomy floor it wins early or not at all, so it starts over after this much work, and
/// half as much more each time. On a small one it covers ever more of all there is.
const FIRST_BUDGET: u64 = 4_000_000;
/// The two copies take these in turn. Free moves suit tight levels. Short ones, with more
/// care for an open floor, suit those where a box has very many places to go.
const WEIGHTS: [Weights; 6] = [
    Weights {
        familiarity: 4,
        area: 8,
        reach: u32::MAX,
        has_classes: false,
    },
    Weights {
        familiarity: 16,
        area: 24,
        reach: 2,
        has_classes: true,
    },
    Weights {
        familiarity: 2,
        area: 6,
        reach: u32::MAX,
        has_classes: true,
    },
    Weights {
        familiarity: 4,
        area: 8,
        reach: 1,
        has_classes: false,
    },
    Weights {
        familiarity: 32,
        area: 32,
        reach: u32::MAX,
        has_classes: true,
    },
    Weights {
        familiarity: 8,
        area: 48,
        reach: 1,
        has_classes: false,
    },
];

pub(super) struct Novelty<'a> {
    problem: &'a Problem,
    attempt: usize,
    searches: Option<TwoEnded<Explorer<'a>>>,
    /// The work that this attempt may take.
    budget: u64,
}

impl<'a> Novelty<'a> {
    pub fn new(problem: &'a Problem, seed: u64) -> Self {
        let is_crowded = matches!(problem.layout, Layout::Cramped | Layout::Crowded);
        let budget = if is_crowded { u64::MAX } else { FIRST_BUDGET };
        Self {
            problem,
            attempt: seed as usize,
            searches: None,
            budget,
        }
    }
}

impl Strategy for Novelty<'_> {
    fn step(&mut self, tools: &mut Tools) -> Metered<Status> {
        let Some(searches) = &mut self.searches else {
            let weights = WEIGHTS[self.attempt % WEIGHTS.len()];
            let explorer = |front| Explorer::new(front, weights, tools);
            self.searches = Some(TwoEnded::new(self.problem.fronts(), explorer)?);
            return Ok(Status::Searching);
        };
        Ok(match searches.step(Some(self.problem), tools)? {
            Turn::Finished(line) => line.into(),
            Turn::Met(ids) => searches.line(ids).into(),
            Turn::Searching if searches.work() < self.budget => Status::Searching,
            Turn::Exhausted if searches.ends.iter().all(|end| !end.is_thinned) => {
                Status::Unsolvable
            }
            Turn::Searching | Turn::Exhausted => {
                self.budget = self.budget.saturating_add(self.budget / 2);
                self.start_over();
                Status::Searching
            }
        })
    }

    fn share(&self) -> u64 {
        shares::of(self.problem.layout).novelty
    }

    fn memory(&self) -> usize {
        self.searches.as_ref().map_or(0, TwoEnded::memory)
    }

    fn start_over(&mut self) {
        self.searches = None;
        self.attempt += 2;
    }

    fn thin_out(&mut self) {
        let ends = self.searches.iter_mut().flat_map(|both| &mut both.ends);
        ends.for_each(Explorer::thin_out);
    }
}
