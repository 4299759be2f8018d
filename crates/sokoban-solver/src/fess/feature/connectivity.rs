//! How many separate areas the boxes cut the floor into.

use crate::fess::rating::small;
use crate::space::{Bits, Floor, Set, Stop, narrowly};

pub(in crate::fess) struct Connectivity {
    areas: usize,
}

impl Connectivity {
    /// Counts the areas among `boxes`, of which the player's is `area`.
    pub fn new(floor: &Floor, boxes: &Set, area: &Set) -> Self {
        let areas = narrowly!(floor, |B| {
            1 + floor
                .parts(B::of(&floor.squares) - &B::of(boxes) - &B::of(area))
                .count()
        });
        Self { areas }
    }

    pub fn now(&self) -> u8 {
        small(self.areas)
    }

    /// The count once the box has gone from `here` to `stop`.
    pub fn after(&self, here: &Stop, stop: &Stop) -> u8 {
        small(self.areas + usize::from(stop.areas) - usize::from(here.areas))
    }

    /// The count once the box `here` is taken off the floor.
    pub fn without(&self, here: &Stop) -> u8 {
        small(self.areas + 1 - usize::from(here.areas))
    }
}
