//! What it weighs that two arrangements differ on a square.
//!
//! The weight grows where they keep differing, until any other fault is preferred. So a fault
//! that cannot be mended where it is moves on, to where it can.

use crate::space::{Bits, Floor, Set, Spot};

#[derive(Clone)]
pub(super) struct Blame(Vec<u16>);

impl Blame {
    pub fn new(floor: &Floor) -> Self {
        Self(vec![1; floor.spots()])
    }

    /// The weight of all squares that have a box in just one of the two.
    pub fn of(&self, boxes: &Set, others: &Set) -> u32 {
        let differing = differing(boxes, others);
        differing.iter().map(|spot| u32::from(self.0[spot])).sum()
    }

    /// How that changes when a box comes to `spot`.
    pub fn of_filling(&self, spot: Spot, others: &Set) -> i32 {
        i32::from(self.0[spot]) * if others.contains(spot) { -1 } else { 1 }
    }

    /// Adds to the weight of the squares where they differ.
    pub fn raise(&mut self, boxes: &Set, others: &Set) {
        for spot in differing(boxes, others).iter() {
            self.0[spot] = self.0[spot].saturating_add(1);
        }
    }

    /// Takes a quarter off every weight above 1, so that old faults are forgotten.
    pub fn fade(&mut self) {
        self.0
            .iter_mut()
            .for_each(|weight| *weight -= (*weight + 2) / 4);
    }
}

fn differing(boxes: &Set, others: &Set) -> Set {
    (boxes - others) | &(others - boxes)
}
