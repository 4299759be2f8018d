//! Boxes that can never move again.

use crate::meter::{Meter, Metered};
use crate::space::{Bits, Set, Spot, Terrain};

/// What is left when every box that can be moved is taken off the floor, again and again.
pub(crate) struct Frozen<B = Set> {
    /// The boxes that are left. Whatever is played, they stay where they are.
    pub boxes: B,
    /// Where the player can walk among them. If no box is left, the whole floor.
    pub area: B,
}

impl<B: Bits> Frozen<B> {
    pub fn find(terrain: &Terrain, boxes: &B, area: &B, meter: &mut Meter) -> Metered<Self> {
        let mut frozen = Self::thaw_until(terrain, boxes, area, B::is_empty, meter)?;
        if frozen.boxes.is_empty() {
            frozen.area = B::of(&terrain.floor.squares);
        }
        Ok(frozen)
    }

    /// Whether bringing a box to `moved` has frozen one off the targets. Unless that box is
    /// itself frozen, nothing has changed.
    pub fn is_jammed_by(
        terrain: &Terrain,
        boxes: &B,
        area: &B,
        moved: Spot,
        meter: &mut Meter,
    ) -> Metered<bool> {
        let is_free = |left: &B| !left.contains(moved);
        let frozen = Self::thaw_until(terrain, boxes, area, is_free, meter)?;
        Ok(!is_free(&frozen.boxes) && frozen.is_off_target(terrain))
    }

    #[inline(always)]
    fn thaw_until(
        terrain: &Terrain,
        boxes: &B,
        area: &B,
        is_enough: impl Fn(&B) -> bool,
        meter: &mut Meter,
    ) -> Metered<Self> {
        let floor = &*terrain.floor;
        let (mut boxes, mut area) = (boxes.clone(), area.clone());
        loop {
            meter.spend(floor.fill_cost())?;
            let movable = terrain.movable(&boxes, &area);
            boxes -= &movable;
            if movable.is_empty() || is_enough(&boxes) {
                return Ok(Self { boxes, area });
            }
            floor.grow(&(B::of(&floor.squares) - &boxes), &mut area, &movable);
        }
    }

    pub fn is_off_target(&self, terrain: &Terrain) -> bool {
        !self.boxes.is_subset(&B::of(&terrain.targets))
    }

    /// The empty targets that these boxes have walled in.
    pub fn walled_in_targets(&self, terrain: &Terrain) -> B {
        B::of(&terrain.targets) - &self.boxes - &self.area
    }
}
