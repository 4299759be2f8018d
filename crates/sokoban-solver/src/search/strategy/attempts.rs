//! The restarts of one strategy. The time that a search takes varies wildly with small changes,
//! so an attempt that stalls is given up for another.

use rand::SeedableRng;
use rand_pcg::Pcg32;

/// The work that the first attempt at packing or meeting may take without making progress.
const FIRST_PATIENCE: u64 = 300_000;
/// Each attempt gets one part in so many more. Slower growth takes too long to reach the size
/// of tree that a hard level needs.
const GROWTH: u64 = 2;

pub(super) struct Attempts {
    pub rng: Pcg32,
    /// The number of the present attempt, from 0.
    pub number: usize,
    /// The work that it may take without making progress.
    pub patience: u64,
}

impl Attempts {
    pub fn new(seed: u64) -> Self {
        Self {
            rng: Pcg32::seed_from_u64(seed),
            number: 0,
            patience: FIRST_PATIENCE,
        }
    }

    pub fn advance(&mut self) {
        self.number += 1;
        self.patience = self.patience.saturating_add(self.patience / GROWTH);
    }

    /// The one of `options` whose turn it is.
    pub fn pick<T: Copy>(&self, options: &[T]) -> T {
        options[self.number % options.len()]
    }
}
