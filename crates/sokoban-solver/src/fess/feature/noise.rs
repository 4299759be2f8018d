//! A random liking for some squares over others, so that each attempt breaks ties its own way.

use rand::RngExt;
use rand_pcg::Pcg32;

use crate::space::{Bits, Floor, Set, Spot};

pub(crate) struct Noise {
    dislikes: Vec<u8>,
    total: u16,
}

impl Noise {
    pub fn new(floor: &Floor, rng: &mut Pcg32) -> Self {
        let dislikes = (0..floor.spots())
            .map(|_| rng.random_range(0..16))
            .collect();
        Self { dislikes, total: 0 }
    }

    pub(in crate::fess) fn load(&mut self, boxes: &Set) {
        self.total = boxes.iter().map(|spot| self.at(spot)).sum();
    }

    pub(in crate::fess) fn now(&self) -> u16 {
        self.total
    }

    pub(in crate::fess) fn after(&self, from: Spot, to: Option<Spot>) -> u16 {
        self.total - self.at(from) + to.map_or(0, |to| self.at(to))
    }

    fn at(&self, spot: Spot) -> u16 {
        self.dislikes[spot].into()
    }
}
