//! Groups of boxes that were proved to be lost, whatever other boxes there are.

use std::sync::Arc;

use super::Lessons;
use crate::space::{Bits, Set, Spot};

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

/// One thread's index of the patterns that all threads have learned.
pub(crate) struct Patterns {
    lessons: Arc<Lessons>,
    /// How many of the shared patterns are in the index.
    indexed: usize,
    /// Each is filed under one of its boxes, after its boxes [folded](Set::folded).
    by_box: Vec<Vec<(u64, Arc<Pattern>)>>,
}

impl Patterns {
    pub fn new(lessons: Arc<Lessons>) -> Self {
        let mut patterns = Self {
            lessons,
            indexed: 0,
            by_box: Vec::new(),
        };
        patterns.catch_up();
        patterns
    }

    pub fn learn(&mut self, pattern: Pattern) {
        self.lessons.add_pattern(pattern);
        self.catch_up();
    }

    /// Indexes the patterns that were learned since the last time.
    pub fn catch_up(&mut self) {
        for pattern in &self.lessons.patterns()[self.indexed..] {
            let filed = |spot: &Spot| self.by_box.get(*spot).map_or(0, Vec::len);
            if let Some(spot) = pattern.boxes.iter().min_by_key(filed) {
                if self.by_box.len() <= spot {
                    self.by_box.resize(spot + 1, Vec::new());
                }
                self.by_box[spot].push((pattern.boxes.folded(), Arc::clone(pattern)));
            }
            self.indexed += 1;
        }
    }

    pub fn find(&self, boxes: &Set, player: Spot) -> Option<&Pattern> {
        let absent = !boxes.folded();
        let mut filed = boxes
            .iter()
            .map_while(|spot| self.by_box.get(spot))
            .flatten();
        let (_, found) = filed
            .find(|(folded, pattern)| folded & absent == 0 && pattern.matches(boxes, player))?;
        Some(found)
    }
}
