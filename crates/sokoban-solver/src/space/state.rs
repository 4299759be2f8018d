//! A position, as the search keeps it.

use super::{Bits, Floor, Set, Spot};

/// The boxes and the player.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) struct State {
    pub boxes: Set,
    pub player: Spot,
}

impl State {
    /// Moves the player to the first spot of their area, so that states which differ only
    /// by a walk are equal. Returns the area.
    #[inline]
    pub fn normalize(&mut self, floor: &Floor) -> Set {
        let area = floor.area(self);
        self.player = area.first().unwrap_or(self.player);
        area
    }
}
