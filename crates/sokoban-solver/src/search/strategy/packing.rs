//! Learns a packing plan by taking the end apart, then follows it: for levels with goal rooms.

use super::attempts::Attempts;
use super::{Status, Strategy, shares};
use crate::fess::{
    Follow, Growth, Hotspots, Lead, Liking, PackingOrder, Sinks, Tree, Unpack, Weighing,
};
use crate::meter::Metered;
use crate::problem::{Problem, Tools};
use crate::search::Line;
use crate::space::{Motion, State};

/// Attempts take these in turn. The lengths have no common factor, so every mix comes up.
const SINKS: [Sinks; 3] = [Sinks::Busiest, Sinks::OneEach, Sinks::Every];
const LEADS: [Lead; 4] = [Lead::OutOfPlan, Lead::Task, Lead::OutOfPlan, Lead::Areas];

enum Phase<'a> {
    Idle,
    Unpacking(Box<Tree<'a, Unpack<'a>>>),
    Following(Box<Tree<'a, Follow<'a>>>),
}

pub(super) struct Packing<'a> {
    problem: &'a Problem,
    /// The motion on which the plan is followed.
    motion: Motion,
    /// Its attempts take these in turn.
    weighings: &'static [Weighing],
    attempts: Attempts,
    phase: Phase<'a>,
    hotspots: Option<Hotspots>,
}

impl<'a> Packing<'a> {
    pub fn new(
        problem: &'a Problem,
        motion: Motion,
        weighings: &'static [Weighing],
        seed: u64,
    ) -> Self {
        Self {
            problem,
            motion,
            weighings,
            attempts: Attempts::new(seed),
            phase: Phase::Idle,
            hotspots: None,
        }
    }

    fn unpack(&mut self, tools: &mut Tools) -> Metered {
        let front = self.problem.front(self.motion.reversed());
        let liking = self.liking();
        let guide = Unpack::new(front, self.attempts.pick(&SINKS), liking, tools)?;
        let tree = Tree::new(front, guide, self.attempts.pick(self.weighings), tools)?;
        self.phase = Phase::Unpacking(Box::new(tree));
        Ok(())
    }

    fn follow(&mut self, states: &[State], tools: &mut Tools) -> Metered {
        self.phase = Phase::Idle;
        let front = self.problem.front(self.motion);
        let hotspots = match &self.hotspots {
            Some(hotspots) => hotspots,
            None => self.hotspots.insert(Hotspots::new(&front.terrain, tools)?),
        }
        .clone();
        let plan = PackingOrder::new(front, states, tools)?;
        let lead = self.attempts.pick(&LEADS);
        let guide = Follow::new(&front.terrain, plan, lead, hotspots, self.liking());
        let tree = Tree::new(front, guide, self.attempts.pick(self.weighings), tools)?;
        self.phase = Phase::Following(Box::new(tree));
        Ok(())
    }

    /// In both phases, boxes are best kept far from where they are packed.
    fn liking(&mut self) -> Liking {
        let terrain = &self.problem.front(self.motion).terrain;
        Liking::new(terrain, &mut self.attempts.rng)
    }
}

impl Strategy for Packing<'_> {
    fn step(&mut self, tools: &mut Tools) -> Metered<Status> {
        let patience = self.attempts.patience;
        match &mut self.phase {
            Phase::Idle => self.unpack(tools)?,
            Phase::Unpacking(tree) => {
                let states = match tree.step(tools)? {
                    Growth::Finished(end, parent) => {
                        [end].into_iter().chain(tree.table.line(parent)).collect()
                    }
                    Growth::Reached(..) | Growth::Skipped if tree.idle_work() < patience / 2 => {
                        return Ok(Status::Searching);
                    }
                    _ => tree.best_line(),
                };
                self.follow(&states, tools)?;
            }
            Phase::Following(tree) if tree.idle_work() < patience => match tree.step(tools)? {
                Growth::Finished(end, parent) => {
                    return Ok(Line::finished(self.motion, &tree.table, parent, end).into());
                }
                Growth::Exhausted => return Ok(Status::Unsolvable),
                Growth::Abandoned => self.start_over(),
                Growth::Reached(id, state) => {
                    let line = Line::crossed(self.problem, self.motion, &tree.table, id, &state);
                    return Ok(line.map_or(Status::Searching, Status::from));
                }
                Growth::Skipped => {}
            },
            Phase::Following(_) => {
                self.phase = Phase::Idle;
                self.attempts.advance();
            }
        }
        Ok(Status::Searching)
    }

    fn share(&self) -> u64 {
        match self.motion {
            Motion::Push => shares::of(self.problem.layout).packing,
            Motion::Pull => shares::of(self.problem.layout).packing_backwards,
        }
    }

    fn memory(&self) -> usize {
        match &self.phase {
            Phase::Idle => 0,
            Phase::Unpacking(tree) => tree.memory(),
            Phase::Following(tree) => tree.memory(),
        }
    }

    fn thin_out(&mut self) {
        match &mut self.phase {
            Phase::Idle => {}
            Phase::Unpacking(tree) => tree.thin_out(),
            Phase::Following(tree) => tree.thin_out(),
        }
    }

    fn start_over(&mut self) {
        self.phase = Phase::Idle;
        self.attempts.number += 1;
    }
}
