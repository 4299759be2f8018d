//! The restarts of one strategy. The time that a search takes varies wildly with small changes,
//! so many short attempts beat one long one.

use rand::SeedableRng;
use rand_pcg::Pcg32;

use crate::tuning::attempts::*;

pub(super) struct Attempts {
    pub rng: Pcg32,
    /// The number of the present attempt, from 0.
    pub number: usize,
    /// The work that it may take.
    pub budget: u64,
}

impl Attempts {
    pub fn new(seed: u64) -> Self {
        Self {
            rng: Pcg32::seed_from_u64(seed),
            number: 0,
            budget: FIRST_BUDGET,
        }
    }

    pub fn advance(&mut self) {
        self.number += 1;
        self.budget = self.budget.saturating_add(self.budget / GROWTH);
    }

    /// The one of `options` whose turn it is.
    pub fn pick<T: Copy>(&self, options: &[T]) -> T {
        options[self.number % options.len()]
    }
}
