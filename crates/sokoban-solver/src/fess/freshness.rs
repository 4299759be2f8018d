//! Tells the moves that the last one made possible from those that were there all along.
//!
//! The way out of a tight spot is mostly a chain in which each move opens the next. Trying such
//! fresh moves first saves trying every mix of moves that have nothing to do with each other.

use hashbrown::HashMap;

use super::choice::Choice;
use crate::space::{Bits, Floor, Id, Set, Spot, bytes_of};

#[derive(Default)]
pub(super) struct Freshness {
    /// For each anchor and box, the squares that it has been offered.
    offered: HashMap<(Id, u16), Set>,
    /// For each position in turn, where in its list of moves the fresh ones stand.
    fresh: Vec<u32>,
    /// For each position, where its part of that ends.
    ends: Vec<u32>,
}

impl Freshness {
    /// Notes which `choices` of the next position no earlier one with the same `anchor` offered.
    /// Moves of the box just `moved` are never fresh.
    pub fn note(&mut self, floor: &Floor, anchor: Id, moved: Option<Spot>, choices: &[Choice]) {
        let mut index = 0;
        for of_box in choices.chunk_by(|a, b| a.from() == b.from()) {
            let from = of_box[0].from();
            let entry = self.offered.entry((anchor, from as u16));
            let offered = entry.or_insert_with(|| floor.empty_set());
            if Some(from) != moved {
                let numbered = of_box.iter().zip(index..);
                let fresh = numbered.filter(|(choice, _)| !offered.contains(choice.to()));
                self.fresh.extend(fresh.map(|(_, index)| index));
            }
            offered.extend(of_box.iter().map(Choice::to));
            index += of_box.len() as u32;
        }
        self.ends.push(self.fresh.len() as u32);
    }

    /// Brings the fresh `choices` of position `id` to the front, and returns their number. They
    /// must be in the order in which they were noted.
    pub fn put_fresh_first(&self, id: Id, choices: &mut [Choice]) -> usize {
        let begin = (id as usize).checked_sub(1).map_or(0, |id| self.ends[id]);
        let fresh = &self.fresh[begin as usize..self.ends[id as usize] as usize];
        for (front, index) in fresh.iter().enumerate() {
            choices.swap(front, *index as usize);
        }
        fresh.len()
    }

    /// After this, the moves of later positions count as fresh once more.
    pub fn forget_offers(&mut self) {
        self.offered = HashMap::new();
    }

    /// The memory in use, and that which the table needs while it doubles.
    pub fn memory(&self, floor: &Floor) -> usize {
        let on_the_heap = self.offered.len() * (floor.squares.memory() - size_of::<Set>());
        2 * self.offered.allocation_size()
            + on_the_heap
            + bytes_of(&self.fresh)
            + bytes_of(&self.ends)
    }
}
