//! How unlike the positions seen so far a new one is, judged by its pairs of boxes.
//!
//! A search that is stuck, on a deadlock that no test finds or on boxes that merely shuffle, keeps
//! meeting the same pairs. Preferring rare ones leads it elsewhere without any proof.

use crate::space::{Bits, Floor, Set, Spot, bytes_of, mix};

/// The counts of pairs should stay in the processor's cache.
const MAX_COUNTS: usize = 1 << 20;

/// Counts how often two spots both held a box, apart for each *class* of position.
pub(crate) struct Rarity {
    /// A row for each class and spot, at a hashed place. Rows that overlap only blur the counts.
    counts: Vec<u8>,
    places: usize,
    boxes: Vec<u16>,
}

impl Rarity {
    pub fn new(floor: &Floor, memory: usize) -> Self {
        let places = (floor.goals.len() * floor.squares.len())
            .saturating_mul(floor.spots())
            .min(MAX_COUNTS)
            .min(memory)
            .next_power_of_two();
        Self {
            counts: vec![0; places + floor.spots()],
            places,
            boxes: Vec::new(),
        }
    }

    pub fn memory(&self) -> usize {
        bytes_of(&self.counts)
    }

    /// The work of one look.
    pub fn cost(&self) -> usize {
        1 + self.boxes.len() / 16
    }

    pub fn load(&mut self, boxes: &Set) {
        self.boxes.clear();
        self.boxes.extend(boxes.iter().map(|spot| spot as u16));
    }

    /// How well known the rarest pair is that the box on `from` would make on `to`: 0 if no box
    /// has been there, 1 for a new pair, and one more for each doubling of its count.
    pub fn familiarity(&self, class: u16, from: Spot, to: Spot) -> u8 {
        let row = &self.counts[self.row(class, to)..];
        let others = self.boxes.iter().filter(|spot| Spot::from(**spot) != from);
        match (
            row[to],
            others
                .map(|spot| row[Spot::from(*spot)])
                .min()
                .unwrap_or(row[to]),
        ) {
            (0, _) => 0,
            (_, 0) => 1,
            (_, count) => (u32::from(count) + 2).ilog2() as u8 + 1,
        }
    }

    /// Counts the pairs that the box on `moved` makes.
    pub fn count(&mut self, class: u16, moved: Spot) {
        let own = self.row(class, moved);
        for spot in self.boxes.iter().map(|spot| Spot::from(*spot)) {
            let mirrored = (spot != moved).then(|| self.row(class, spot) + moved);
            for place in [own + spot].into_iter().chain(mirrored) {
                self.counts[place] = self.counts[place].saturating_add(1);
            }
        }
    }

    fn row(&self, class: u16, spot: Spot) -> usize {
        mix(mix(u64::MAX, class.into()), spot) as usize & (self.places - 1)
    }
}
