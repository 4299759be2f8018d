//! What positions have in common when only a walk tells them apart.

use core::hash::{Hash, Hasher};

use smallvec::SmallVec;

use super::Position;

/// The boxes and the player's area, for a search to tell which positions it has seen.
///
/// Two positions of one level have equal keys just when they [meet](Position::meets).
/// A key leaves out the level, so keys of different levels must not be compared.
///
/// It takes 24 bytes, and allocates nothing for up to 13 boxes on a board of 20 × 20.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Key(SmallVec<[u64; 2]>);

impl Hash for Key {
    #[inline]
    fn hash<H: Hasher>(&self, state: &mut H) {
        // All keys of a level are of one length.
        self.0.iter().for_each(|word| state.write_u64(*word));
    }
}

impl Position {
    /// The boxes and the player's area, packed. Forward and reverse games share their keys.
    pub fn key(&self) -> Key {
        let bits_each = self.level.grid().len().ilog2() + 1;
        let mut words = SmallVec::new();
        let first_of_area = self.player_area().first().unwrap_or(self.index);
        let (mut word, mut used) = (first_of_area as u64, bits_each);
        for index in self.box_indices() {
            if used + bits_each > u64::BITS {
                words.push(word);
                (word, used) = (0, 0);
            }
            word |= (index as u64) << used;
            used += bits_each;
        }
        words.push(word);
        Key(words)
    }

    /// Whether both have the same level and boxes, and the players can walk to each other.
    pub fn meets(&self, other: &Self) -> bool {
        self.free == other.free && self.level == other.level && self.can_walk_to(other.player)
    }
}
