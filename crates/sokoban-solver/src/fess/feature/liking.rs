//! A liking for some squares over others, which breaks ties. It favours those far from the targets,
//! and is partly random, so that each attempt goes its own way.

use rand::RngExt;
use rand_pcg::Pcg32;

use crate::space::{Bits, Set, Spot, Terrain};

/// Ties go to boxes that stand far from the targets, where they are least in the way. Each push
/// of distance counts this much, beside a random liking for each square of up to the next.
const LIKING_PER_PUSH: u32 = 3;
const RANDOM_LIKING: u8 = 15;

pub(crate) struct Liking {
    dislikes: Vec<u8>,
    total: u16,
}

impl Liking {
    pub fn new(terrain: &Terrain, rng: &mut Pcg32) -> Self {
        let dislike = |spot| {
            let remoteness = LIKING_PER_PUSH * terrain.steps_to_nearest(spot);
            let nearness = u32::from(u8::MAX - RANDOM_LIKING).saturating_sub(remoteness);
            nearness as u8 + rng.random_range(0..=RANDOM_LIKING)
        };
        let dislikes = (0..terrain.floor.spots()).map(dislike).collect();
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
