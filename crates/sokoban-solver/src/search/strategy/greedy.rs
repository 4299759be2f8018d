//! Cheap single steps from both ends until they meet: for small crowded levels, and for proofs.

use super::{Status, Strategy};
use crate::meter::Metered;
use crate::problem::{Problem, Tools};
use crate::search::Line;
use crate::search::best_first::{Aim, BestFirst, Step};
use crate::space::Motion;

/// How much a cut in the floor weighs, in each attempt.
const AREA_PENALTIES: [u32; 4] = [4, 16, 1, 8];

pub(super) struct Greedy<'a> {
    problem: &'a Problem,
    attempt: usize,
    /// The search forwards, then the one backwards if the level has one.
    searches: Vec<BestFirst<'a>>,
    spent: [u64; 2],
}

impl<'a> Greedy<'a> {
    pub fn new(problem: &'a Problem) -> Self {
        Self {
            problem,
            attempt: 0,
            searches: Vec::new(),
            spent: [0, 0],
        }
    }
}

impl Strategy for Greedy<'_> {
    fn step(&mut self, tools: &mut Tools) -> Metered<Status> {
        if self.searches.is_empty() {
            let area_penalty = AREA_PENALTIES[self.attempt % AREA_PENALTIES.len()];
            for front in [&self.problem.forward]
                .into_iter()
                .chain(&self.problem.backward)
            {
                self.searches
                    .push(BestFirst::new(front, Aim::Greedy { area_penalty }, tools)?);
            }
        }
        let turn = usize::from(self.searches.len() > 1 && self.spent[1] < self.spent[0]);
        let (motion, before) = ([Motion::Push, Motion::Pull][turn], tools.meter.work());
        let step = self.searches[turn].step(tools)?;
        self.spent[turn] += tools.meter.work() - before;

        let table = &self.searches[turn].table;
        let line = match (step, self.searches.get(1 - turn)) {
            (Step::Exhausted, _) => return Ok(Status::Unsolvable),
            (Step::Finished(end, parent), _) => Some(Line::finished(motion, table, parent, end)),
            (Step::Reached(id, state), Some(other)) => {
                let twin = other.table.id(&state);
                twin.map(|twin| Line::met(motion, table, id, &other.table, twin))
            }
            _ => None,
        };
        Ok(line.map_or(Status::Searching, Status::Solved))
    }

    fn memory(&self) -> usize {
        self.searches.iter().map(BestFirst::memory).sum()
    }

    fn start_over(&mut self) {
        self.searches.clear();
        self.attempt += 1;
    }
}
