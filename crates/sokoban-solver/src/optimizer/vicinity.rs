//! The arrangements of boxes near those of a solution, collected before they are searched.

use super::aim::Cost;
use super::shortest::{Arrangements, Stretch, states_along};
use crate::Limit;
use crate::meter::{Meter, Metered};
use crate::space::{Bits, Floor, Id, Push, Set, Spot, State, Table, Terrain};

pub(super) struct Vicinity<'a> {
    floor: &'a Floor,
    table: Table,
    end: Id,
    pub memory: usize,
    /// The work of adding or finding one.
    cost: usize,
}

impl<'a> Vicinity<'a> {
    pub fn new(terrain: &'a Terrain, memory: usize) -> Self {
        let floor = &*terrain.floor;
        Self {
            floor,
            table: Table::new(floor, terrain.targets.len()),
            end: 0,
            memory,
            cost: 2 + floor.spots() / 512,
        }
    }

    /// Adds the arrangements along `stretch`, which must be the first.
    pub fn follow(&mut self, stretch: &Stretch, meter: &mut Meter) -> Metered {
        for state in states_along(self.floor, stretch.start, stretch.pushes) {
            self.end = self.add(state.boxes, meter)?;
        }
        Ok(())
    }

    pub fn add(&mut self, boxes: Set, meter: &mut Meter) -> Metered<Id> {
        meter.spend(self.cost)?;
        match self.table.insert(&State { boxes, player: 0 }, None) {
            Ok(_) if self.table.memory() > self.memory => Err(Limit::Memory),
            Ok(id) | Err(id) => Ok(id),
        }
    }
}

impl Arrangements for Vicinity<'_> {
    fn open(&mut self, id: Id, _: &Meter) -> Metered<Set> {
        Ok(self.table.state(id).boxes)
    }

    #[inline]
    fn after(&mut self, _: Id, boxes: &Set, push: Push, meter: &mut Meter) -> Metered<Option<Id>> {
        meter.spend(self.cost)?;
        Ok((self.table).find(&boxes.with_move(push.from(), push.to(self.floor)), |_| true))
    }

    fn is_end(&self, id: Id) -> bool {
        id == self.end
    }

    fn estimate(&self, _: Id, _: Spot) -> Cost {
        0
    }
}
