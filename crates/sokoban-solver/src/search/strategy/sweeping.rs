//! Follows rhythms from both ends until they meet: for levels that repeat one pattern of boxes.
//! It proves nothing.

use super::{Status, Strategy, shares};
use crate::meter::Metered;
use crate::problem::{Problem, Tools};
use crate::search::rhythm::Rhythm;
use crate::search::two_ended::{Turn, TwoEnded};

/// What a box off the targets weighs, in bits of surprise, in each attempt. More than a few
/// would shun every sweep that takes boxes off again.
const LOOSE_BOX_BITS: [u32; 3] = [1, 2, 0];
/// It wins early or not at all, so each attempt ends after this much work.
const BUDGET: u64 = 30_000_000;

pub(super) struct Sweeping<'a> {
    problem: &'a Problem,
    attempt: usize,
    searches: Option<TwoEnded<Rhythm<'a>>>,
}

impl<'a> Sweeping<'a> {
    pub fn new(problem: &'a Problem) -> Self {
        Self {
            problem,
            attempt: 0,
            searches: None,
        }
    }
}

impl Strategy for Sweeping<'_> {
    fn step(&mut self, tools: &mut Tools) -> Metered<Status> {
        let Some(searches) = &mut self.searches else {
            let Some(loose_box) = LOOSE_BOX_BITS.get(self.attempt) else {
                return Ok(Status::GaveUp);
            };
            let search = |front| Rhythm::new(front, *loose_box, tools);
            self.searches = Some(TwoEnded::new(self.problem.fronts(), search)?);
            return Ok(Status::Searching);
        };
        Ok(match searches.step(tools)? {
            Turn::Finished(line) => line.into(),
            Turn::Met(ids) => searches.line(ids).into(),
            Turn::Searching if searches.work() < BUDGET => Status::Searching,
            Turn::Searching | Turn::Exhausted => {
                self.start_over();
                Status::Searching
            }
        })
    }

    fn share(&self) -> u64 {
        shares::SWEEPING
    }

    fn memory(&self) -> usize {
        self.searches.as_ref().map_or(0, TwoEnded::memory)
    }

    fn start_over(&mut self) {
        self.searches = None;
        self.attempt += 1;
    }

    fn thin_out(&mut self) {
        let ends = self.searches.iter_mut().flat_map(|both| &mut both.ends);
        ends.for_each(Rhythm::thin_out);
    }
}
