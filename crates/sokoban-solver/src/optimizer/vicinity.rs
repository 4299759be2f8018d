//! The arrangements of boxes that a shorter solution may pass through.

use crate::Limit;
use crate::meter::{Meter, Metered};
use crate::space::{Bits, Id, Set, State, Table, Terrain};

/// A set of arrangements, each with a number.
pub(super) struct Vicinity {
    table: Table,
    pub memory: usize,
    /// The work of adding or finding one.
    pub cost: usize,
}

impl Vicinity {
    pub fn new(terrain: &Terrain, memory: usize) -> Self {
        Self {
            table: Table::new(&terrain.floor, terrain.targets.len()),
            memory,
            cost: 2 + terrain.floor.spots() / 512,
        }
    }

    pub fn add(&mut self, boxes: Set, meter: &mut Meter) -> Metered {
        let is_new = self.table.insert(&State { boxes, player: 0 }, None).is_ok();
        if is_new && self.table.memory() > self.memory {
            return Err(Limit::Memory);
        }
        meter.spend(self.cost)
    }

    #[inline]
    pub fn id(&self, boxes: &Set) -> Option<Id> {
        self.table.find(boxes, |_| true)
    }

    pub fn boxes(&self, id: Id) -> Set {
        self.table.state(id).boxes
    }

    pub fn len(&self) -> usize {
        self.table.len()
    }
}
