//! Cheap single steps from both ends until they meet: for small crowded levels, and for proofs.

use super::{Status, Strategy, shares};
use crate::meter::Metered;
use crate::problem::{Front, Problem, Tools};
use crate::search::best_first::{BestFirst, Wanted};
use crate::search::two_ended::{Turn, TwoEnded};

/// What a cut in the floor weighs, in pushes, in each attempt. No one value suits all levels.
const AREA_PENALTIES: [u32; 4] = [4, 16, 1, 8];

pub(super) struct Greedy<'a> {
    problem: &'a Problem,
    attempt: usize,
    searches: Option<TwoEnded<BestFirst<'a>>>,
}

impl<'a> Greedy<'a> {
    pub fn new(problem: &'a Problem) -> Self {
        Self {
            problem,
            attempt: 0,
            searches: None,
        }
    }
}

impl<'a> Strategy for Greedy<'a> {
    fn step(&mut self, tools: &mut Tools) -> Metered<Status> {
        let Some(searches) = &mut self.searches else {
            let area_penalty = AREA_PENALTIES[self.attempt % AREA_PENALTIES.len()];
            let search = |front: &'a Front| {
                BestFirst::new(front, &front.roots, Wanted::Greedy { area_penalty }, tools)
            };
            self.searches = Some(TwoEnded::new(self.problem.fronts(), search)?);
            return Ok(Status::Searching);
        };
        Ok(match searches.step(Some(self.problem), tools)? {
            Turn::Finished(line) => line.into(),
            Turn::Met(ids) => searches.line(ids).into(),
            Turn::Searching => Status::Searching,
            Turn::Exhausted => Status::Unsolvable,
        })
    }

    fn share(&self) -> u64 {
        shares::of(self.problem.layout).greedy
    }

    fn memory(&self) -> usize {
        self.searches.as_ref().map_or(0, TwoEnded::memory)
    }

    fn start_over(&mut self) {
        self.searches = None;
        self.attempt += 1;
    }
}
