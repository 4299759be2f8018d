//! Shortest walks of the player.

use sokoban_core::Direction;

use super::{Bits, Floor, Set, Spot};
use crate::meter::{Meter, Metered};

const UNSEEN: u32 = u32::MAX;

/// A breadth-first search over the floor. It keeps its buffers between uses.
pub(crate) struct Walker {
    steps: Vec<u32>,
    seen: Vec<u32>,
}

impl Walker {
    pub fn new(floor: &Floor) -> Self {
        Self {
            steps: vec![UNSEEN; floor.spots()],
            seen: Vec::new(),
        }
    }

    /// Walks from `from` over `open`, until it has seen all of `wanted` that it can.
    pub fn explore(
        &mut self,
        floor: &Floor,
        open: &Set,
        from: Spot,
        wanted: &Set,
        meter: &mut Meter,
    ) -> Metered {
        for spot in self.seen.drain(..) {
            self.steps[spot as Spot] = UNSEEN;
        }
        self.steps[from] = 0;
        self.seen.push(from as u32);
        let mut missing = wanted.len() - usize::from(wanted.contains(from));
        let mut index = 0;
        while missing > 0 && index < self.seen.len() {
            let spot = self.seen[index] as Spot;
            index += 1;
            for next in floor.neighbours(spot) {
                if self.steps[next] == UNSEEN && open.contains(next) {
                    self.steps[next] = self.steps[spot] + 1;
                    self.seen.push(next as u32);
                    missing -= usize::from(wanted.contains(next));
                }
            }
        }
        meter.spend(1 + index / 2 + floor.spots() / 256)
    }

    /// The length of the walk to `spot`, if it was seen.
    #[inline]
    pub fn steps_to(&self, spot: Spot) -> Option<u32> {
        Some(self.steps[spot]).filter(|steps| *steps != UNSEEN)
    }

    /// The walk to `spot`, from its last step to its first.
    pub fn way_back(&self, floor: &Floor, mut spot: Spot) -> impl Iterator<Item = Direction> {
        std::iter::from_fn(move || {
            let nearer = self.steps_to(spot)?.checked_sub(1)?;
            let leads_here = |d: &Direction| self.steps[floor.next(spot, d.opposite())] == nearer;
            let direction = Direction::ALL.into_iter().find(leads_here)?;
            spot = floor.next(spot, direction.opposite());
            Some(direction)
        })
    }
}
