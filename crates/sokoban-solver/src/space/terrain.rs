//! What is known of a floor before any search: where a lone box can go.

use std::sync::Arc;

use sokoban_core::Direction;

use super::{Bits, Floor, Motion, Router, Scene, Set, Sides, Spot};
use crate::meter::{Meter, Metered};

/// A floor, with the squares that a search by one motion must bring the boxes to.
#[derive(Clone)]
pub(crate) struct Terrain {
    pub floor: Arc<Floor>,
    pub motion: Motion,
    pub targets: Set,
    /// The squares from which a lone box can reach a target.
    pub live: Set,
    /// For each spot, the sides where the player may stand for that to hold.
    live_sides: Vec<Sides>,
    /// For each spot, the steps to the nearest target.
    nearest: Vec<u16>,
}

impl Terrain {
    pub fn new(
        floor: Arc<Floor>,
        scene: &mut Scene,
        motion: Motion,
        targets: Set,
        meter: &mut Meter,
    ) -> Metered<Self> {
        let mut live = targets.clone();
        let mut live_sides = vec![Sides::NONE; floor.spots()];
        let mut nearest = vec![0; floor.spots()];
        scene.load(&floor.empty_set());
        let mut router = Router::new(&floor);
        let sources = router.sources(&floor, scene, motion, targets.iter(), meter)?;
        for stop in sources.iter().rev() {
            live.insert(stop.spot());
            live_sides[stop.spot()] = live_sides[stop.spot()].with(stop.sides);
            nearest[stop.spot()] = u16::try_from(stop.steps).unwrap_or(u16::MAX);
        }
        Ok(Self {
            floor,
            motion,
            targets,
            live,
            live_sides,
            nearest,
        })
    }

    /// Whether a lone box on `spot`, with the player on its `side`, can reach a target.
    #[inline]
    pub fn is_live(&self, spot: Spot, side: Direction) -> bool {
        self.live_sides[spot].contains(side)
    }

    #[inline]
    pub fn steps_to_nearest(&self, spot: Spot) -> u32 {
        self.nearest[spot].into()
    }

    /// The boxes that the player can move one step from `area`, onto a live square.
    #[inline(always)]
    pub fn movable<B: Bits>(&self, boxes: &B, area: &B) -> B {
        let [left, up, right, down] = self.movable_each_way(boxes, area);
        left | &up | &right | &down
    }

    /// The same for each direction.
    #[inline(always)]
    pub fn movable_each_way<B: Bits>(&self, boxes: &B, area: &B) -> [B; 4] {
        let landing = B::of(&self.live) - boxes;
        let [left, up, right, down] = self.motion.movable(&self.floor, area, &landing);
        [left & boxes, up & boxes, right & boxes, down & boxes]
    }
}
