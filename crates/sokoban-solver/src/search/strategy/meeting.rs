//! Searches from each end in turn towards the other's best position: for scattered goals.
//!
//! The first leg spreads the boxes out until the floor is in one piece. Such a position is
//! easy to reach from many others, so it makes a good place to meet.

use super::attempts::Attempts;
use super::{Status, Strategy, shares};
use crate::fess::{Approach, Gauge, Growth, Lead, Tree, Weighing};
use crate::meter::Metered;
use crate::problem::{Problem, Tools};
use crate::search::Line;
use crate::space::{Motion, State};

/// Ends that have not met after two legs each seldom do.
const LEGS: u64 = 4;
/// Attempts take these in turn. Pulls run into fewer deadlocks, so they begin more often.
const FIRST_MOTIONS: [Motion; 3] = [Motion::Pull, Motion::Push, Motion::Pull];
const LEADS: [Lead; 2] = [Lead::Areas, Lead::Task];
const WEIGHINGS: [Weighing; 4] = [
    Weighing::Familiarity,
    Weighing::Detours,
    Weighing::Detours,
    Weighing::Familiarity,
];
/// The steps in which distance is measured. With none, the boxes in place are counted.
const DISTANCE_STEPS: [Option<u16>; 5] = [Some(2), None, Some(4), Some(1), None];

struct Leg<'a> {
    motion: Motion,
    tree: Tree<'a, Approach<'a>>,
}

pub(super) struct Meeting<'a> {
    problem: &'a Problem,
    attempts: Attempts,
    running: Option<Leg<'a>>,
    /// The leg before, which ran by the other motion.
    waiting: Option<Leg<'a>>,
    legs: u64,
}

impl<'a> Meeting<'a> {
    pub fn new(problem: &'a Problem, seed: u64) -> Self {
        let mut attempts = Attempts::new(seed);
        // These searches use no chance, so copies must differ in where they begin.
        attempts.number = seed as usize;
        Self {
            problem,
            attempts,
            running: None,
            waiting: None,
            legs: 0,
        }
    }

    fn next_leg(&mut self, tools: &mut Tools) -> Metered {
        if self.legs == LEGS {
            self.clear();
            self.attempts.advance();
        }
        let mut own_line = self
            .waiting
            .take()
            .map_or(Vec::new(), |leg| leg.tree.best_line());
        own_line.reverse();
        self.waiting = self.running.take();
        let motion = self
            .waiting
            .as_ref()
            .map_or(self.attempts.pick(&FIRST_MOTIONS), |leg| {
                leg.motion.reversed()
            });
        let front = self.problem.front(motion);

        let other_best = self
            .waiting
            .as_ref()
            .and_then(|leg| leg.tree.best_line().into_iter().next());
        let (arrangement, gauge) = match (other_best, self.attempts.pick(&DISTANCE_STEPS)) {
            (None, _) => (
                front.terrain.targets.clone(),
                Gauge::BoxesOn(front.roots[0].boxes.clone()),
            ),
            (Some(State { boxes, .. }), Some(step)) => (boxes, Gauge::Distance(step)),
            (Some(State { boxes, .. }), None) => {
                let elsewhere = &self.problem.floor.squares - &boxes;
                (boxes, Gauge::BoxesOn(elsewhere))
            }
        };
        let guide = Approach::new(
            &front.terrain,
            &arrangement,
            gauge,
            self.attempts.pick(&LEADS),
            tools,
        )?;
        let weighing = self.attempts.pick(&WEIGHINGS);
        let tree = Tree::along(front, guide, weighing, &own_line, tools)?;
        (self.running, self.legs) = (Some(Leg { motion, tree }), self.legs + 1);
        Ok(())
    }

    fn clear(&mut self) {
        (self.running, self.waiting, self.legs) = (None, None, 0);
    }
}

impl Strategy for Meeting<'_> {
    fn step(&mut self, tools: &mut Tools) -> Metered<Status> {
        let has_time = |leg: &&mut Leg| leg.tree.idle_work() < self.attempts.patience / 2;
        let Some(Leg { motion, tree }) = self.running.as_mut().filter(has_time) else {
            self.next_leg(tools)?;
            return Ok(Status::Searching);
        };
        let line = match (tree.step(tools)?, &self.waiting) {
            (Growth::Exhausted, _) => return Ok(Status::Unsolvable),
            (Growth::Abandoned, _) => {
                self.next_leg(tools)?;
                return Ok(Status::Searching);
            }
            (Growth::Finished(end, parent), _) => {
                Some(Line::finished(*motion, &tree.table, parent, end))
            }
            (Growth::Reached(id, state), other) => {
                let met = other.as_ref().and_then(|other| {
                    let twin = other.tree.table.id(&state)?;
                    Some(Line::met(*motion, &tree.table, id, &other.tree.table, twin))
                });
                met.or_else(|| Line::crossed(self.problem, *motion, &tree.table, id, &state))
            }
            _ => None,
        };
        Ok(line.map_or(Status::Searching, Status::from))
    }

    fn share(&self) -> u64 {
        shares::of(self.problem.layout).meeting
    }

    fn memory(&self) -> usize {
        self.running
            .iter()
            .chain(&self.waiting)
            .map(|leg| leg.tree.memory())
            .sum()
    }

    fn thin_out(&mut self) {
        let legs = self.running.iter_mut().chain(&mut self.waiting);
        legs.for_each(|leg| leg.tree.thin_out());
    }

    fn start_over(&mut self) {
        self.clear();
        self.attempts.number += 1;
    }
}
