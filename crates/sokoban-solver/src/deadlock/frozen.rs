//! Boxes that can never move again.

use crate::meter::{Meter, Metered};
use crate::space::{Set, Terrain};

/// What is left when every box that can be moved is taken off the floor, again and again.
pub(crate) struct Frozen {
    /// The boxes that are left. Whatever is played, they stay where they are.
    pub boxes: Set,
    /// Where the player can walk among them. If no box is left, the whole floor.
    pub area: Set,
}

impl Frozen {
    pub fn find(terrain: &Terrain, boxes: &Set, area: &Set, meter: &mut Meter) -> Metered<Self> {
        let floor = &*terrain.floor;
        let (mut boxes, mut area) = (boxes.clone(), area.clone());
        loop {
            meter.spend(floor.fill_cost())?;
            let movable = terrain.movable(&boxes, &area);
            if movable.is_empty() {
                return Ok(Self { boxes, area });
            }
            boxes -= &movable;
            if boxes.is_empty() {
                let area = floor.squares.clone();
                return Ok(Self { boxes, area });
            }
            floor.grow(&(&floor.squares - &boxes), &mut area, &movable);
        }
    }

    pub fn is_off_target(&self, terrain: &Terrain) -> bool {
        !self.boxes.is_subset(&terrain.targets)
    }

    /// The empty targets that these boxes have walled in.
    pub fn walled_in_targets(&self, terrain: &Terrain) -> Set {
        &terrain.targets - &self.boxes - &self.area
    }
}
