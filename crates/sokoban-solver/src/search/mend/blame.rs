//! What it weighs that two arrangements differ on a square, or that one shuts the player out of it.
//!
//! The weight grows where a fault stays, until any other is preferred. So a fault that cannot be
//! mended where it is moves on, to where it can.

use super::trail::Trail;
use super::{Both, MOTIONS};
use crate::space::{Bits, Floor, Motion, Set, Spot};

#[derive(Clone)]
pub(super) struct Blame {
    differing: Vec<u16>,
    shut: Both<Vec<u16>>,
}

impl Blame {
    pub fn new(floor: &Floor) -> Self {
        Self {
            differing: vec![1; floor.spots()],
            shut: MOTIONS.map(|_| vec![0; floor.spots()]),
        }
    }

    /// The weight of all faults at the ends of `trails`.
    pub fn of(&self, trails: &Both<Trail>) -> u32 {
        let of_shut = |trail: &Trail| self.of_shut(trail.terrain.motion, &shut(trail));
        let [pushed, pulled] = trails;
        self.of_differing(&pushed.end.boxes, &pulled.end.boxes) + of_shut(pushed) + of_shut(pulled)
    }

    /// The weight of all squares that have a box in just one of the two.
    pub fn of_differing(&self, boxes: &Set, others: &Set) -> u32 {
        total(&self.differing, &differing(boxes, others))
    }

    /// How that changes when a box comes to `spot`.
    pub fn of_filling(&self, spot: Spot, others: &Set) -> i32 {
        i32::from(self.differing[spot]) * if others.contains(spot) { -1 } else { 1 }
    }

    /// What it weighs that `squares` are out of reach on the trail of `motion`.
    pub fn of_shut(&self, motion: Motion, squares: &Set) -> u32 {
        total(&self.shut[motion as usize], squares)
    }

    /// Adds to the weight of each fault on `squares` at the ends of `trails`.
    pub fn raise(&mut self, trails: &Both<Trail>, squares: &Set) {
        let [pushed, pulled] = trails;
        raise(
            &mut self.differing,
            &(differing(&pushed.end.boxes, &pulled.end.boxes) & squares),
        );
        for (weights, trail) in self.shut.iter_mut().zip(trails) {
            raise(weights, &(shut(trail) & squares));
        }
    }

    /// Takes a quarter off what every weight has gained, so that old faults are forgotten.
    pub fn fade(&mut self) {
        (self.differing.iter_mut()).for_each(|weight| *weight -= (*weight - 1).div_ceil(4));
        self.shut.iter_mut().for_each(|weights| fade(weights));
    }
}

/// Takes a quarter off each of `weights`.
pub(super) fn fade(weights: &mut [u16]) {
    (weights.iter_mut()).for_each(|weight| *weight -= weight.div_ceil(4));
}

fn differing(boxes: &Set, others: &Set) -> Set {
    (boxes - others) | &(others - boxes)
}

fn shut(trail: &Trail) -> Set {
    trail.terrain.floor.shut(&trail.end)
}

fn total(weights: &[u16], squares: &Set) -> u32 {
    squares.iter().map(|spot| u32::from(weights[spot])).sum()
}

fn raise(weights: &mut [u16], squares: &Set) {
    for spot in squares.iter() {
        weights[spot] = weights[spot].saturating_add(1);
    }
}
