//! Mends a line from each end until they meet: for levels with many boxes and scattered goals,
//! where a search leaves tangles behind that have nothing to do with each other.

use rand::SeedableRng;
use rand_pcg::Pcg32;

use super::{Status, Strategy, shares};
use crate::meter::Metered;
use crate::problem::{Problem, Tools};
use crate::search::mend::Mender;

/// On a larger floor, flood fills are slow and the distances take too much memory.
pub(super) const MAX_SPOTS: usize = 4096;

pub(super) struct Mending<'a> {
    problem: &'a Problem,
    rng: Pcg32,
    mender: Option<Mender<'a>>,
}

impl<'a> Mending<'a> {
    pub fn new(problem: &'a Problem, seed: u64) -> Self {
        Self {
            problem,
            rng: Pcg32::seed_from_u64(seed),
            mender: None,
        }
    }
}

impl Strategy for Mending<'_> {
    fn step(&mut self, tools: &mut Tools) -> Metered<Status> {
        let Some(mender) = self.mender.as_mut().filter(|mender| !mender.is_stuck()) else {
            self.mender = Some(Mender::new(self.problem, &mut self.rng, tools)?);
            return Ok(Status::Searching);
        };
        let line = mender.step(&mut self.rng, tools)?;
        Ok(line.map_or(Status::Searching, Status::from))
    }

    fn share(&self) -> u64 {
        shares::of(self.problem.layout).mending
    }

    fn memory(&self) -> usize {
        self.mender.as_ref().map_or(0, Mender::memory)
    }

    fn thin_out(&mut self) {
        self.mender.iter_mut().for_each(Mender::thin_out);
    }

    fn start_over(&mut self) {
        self.mender = None;
    }
}
