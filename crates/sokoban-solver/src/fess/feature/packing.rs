//! How far the plan has been carried out, and how many boxes it is about to strand or leave behind.

use crate::fess::PackingOrder;
use crate::fess::deadlines::Backlog;
use crate::fess::order::Stage;
use crate::fess::rating::small;
use crate::space::{Bits, Set, Spot};

pub(in crate::fess) struct Packing {
    plan: PackingOrder,
    /// The stages that lack one box at most, from the last.
    near: Vec<Near>,
    /// How many boxes of the first stage are missing.
    unopened: usize,
}

struct Near {
    stage: usize,
    missing: Option<Spot>,
    stranded: usize,
    backlog: Backlog,
}

/// The two features that the plan gives.
#[derive(Clone, Copy)]
pub(in crate::fess) struct Packed {
    pub left: u16,
    pub out_of_plan: u8,
}

impl Packing {
    pub fn new(plan: PackingOrder) -> Self {
        Self {
            plan,
            near: Vec::new(),
            unopened: 0,
        }
    }

    pub fn cost(&self) -> usize {
        self.plan.stages.len() / 2
    }

    pub fn load(&mut self, boxes: &Set) {
        self.near.clear();
        for (index, stage) in self.plan.stages.iter().enumerate().rev() {
            let missing = &stage.boxes - boxes;
            let mut missing = missing.iter();
            if let (missing, None) = (missing.next(), missing.next()) {
                let taken = stage.boxes.len() - self.plan.opening().len();
                self.near.push(Near {
                    backlog: self.plan.deadlines.backlog(&(boxes - &stage.boxes), taken),
                    stage: index,
                    missing,
                    stranded: (boxes & &stage.stranded).iter().count(),
                });
            }
        }
        self.unopened = (self.plan.opening() - boxes).iter().count();
    }

    /// The last stage that is reached.
    pub fn stage(&self, player: Spot) -> Option<&Stage> {
        self.reached(player)
            .map(|near| &self.plan.stages[near.stage])
    }

    pub fn opening(&self) -> &Set {
        self.plan.opening()
    }

    pub fn now(&self, player: Spot) -> Packed {
        match self.reached(player) {
            Some(near) => self.at_stage(near.stage, near.stranded + near.backlog.late()),
            None => self.before_opening(self.unopened),
        }
    }

    pub fn after(&self, from: Spot, to: Spot, player: Spot) -> Packed {
        for near in &self.near {
            let stage = &self.plan.stages[near.stage];
            if near.missing.is_none_or(|missing| missing == to)
                && !stage.boxes.contains(from)
                && stage.area.contains(player)
            {
                let count = |spot| usize::from(stage.stranded.contains(spot));
                let loose_on = Some(to).filter(|_| near.missing.is_none());
                let late = self
                    .plan
                    .deadlines
                    .late_after(&near.backlog, from, loose_on);
                return self.at_stage(near.stage, near.stranded + count(to) - count(from) + late);
            }
        }
        let count = |spot| usize::from(self.plan.opening().contains(spot));
        self.before_opening(self.unopened + count(from) - count(to))
    }

    fn reached(&self, player: Spot) -> Option<&Near> {
        let is_reached = |near: &&Near| {
            near.missing.is_none() && self.plan.stages[near.stage].area.contains(player)
        };
        self.near.iter().find(is_reached)
    }

    fn at_stage(&self, stage: usize, stranded: usize) -> Packed {
        Packed {
            left: (self.plan.stages.len() - 1 - stage) as u16,
            out_of_plan: small(stranded),
        }
    }

    fn before_opening(&self, missing: usize) -> Packed {
        Packed {
            left: (self.plan.stages.len() + missing) as u16,
            out_of_plan: 0,
        }
    }
}
