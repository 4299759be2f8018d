//! Groups of boxes that were proved to be lost, whatever other boxes there are.

use crate::space::{Set, Spot};

/// A position is lost if it has these boxes, and the player is in this area among them.
#[derive(Clone)]
pub(crate) struct Pattern {
    pub boxes: Set,
    pub area: Set,
}

impl Pattern {
    #[inline]
    pub fn matches(&self, boxes: &Set, player: Spot) -> bool {
        self.boxes.is_subset(boxes) && self.area.contains(player)
    }
}

/// The patterns learned so far.
pub(crate) struct Patterns {
    /// Each is filed under one of its boxes.
    by_box: hashbrown::HashMap<Spot, Vec<Pattern>>,
    room: usize,
}

impl Patterns {
    pub fn new(room: usize) -> Self {
        Self {
            by_box: hashbrown::HashMap::new(),
            room,
        }
    }

    pub fn learn(&mut self, pattern: Pattern) {
        let filed = |spot: &Spot| self.by_box.get(spot).map_or(0, Vec::len);
        if let (Some(spot), 1..) = (pattern.boxes.iter().min_by_key(filed), self.room) {
            self.by_box.entry(spot).or_default().push(pattern);
            self.room -= 1;
        }
    }

    pub fn find(&self, boxes: &Set, player: Spot) -> Option<&Pattern> {
        if self.by_box.is_empty() {
            return None;
        }
        let mut filed = boxes
            .iter()
            .filter_map(|spot| self.by_box.get(&spot))
            .flatten();
        filed.find(|pattern| pattern.matches(boxes, player))
    }
}
