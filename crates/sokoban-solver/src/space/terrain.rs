//! What is known of a floor before any search: where a lone box can go, and how far that is.

use std::sync::Arc;

use sokoban_core::Direction;

use super::{Bits, Floor, Motion, Router, Scene, Set, Sides, Spot, bytes_of};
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

/// The steps that a lone box needs from each square to each target.
pub(crate) struct Distances {
    targets: usize,
    /// For each spot, its row for each side of the player, then its row for any side.
    rows: Vec<[u32; 5]>,
    steps: Vec<u16>,
    longest: usize,
}

impl Distances {
    /// The distance to a target that cannot be reached.
    pub const NEVER: u16 = u16::MAX;
    const ANY_SIDE: usize = 4;
    /// With more targets than this, matching them costs more than it tells.
    const MAX_TARGETS: usize = 256;

    /// The table for `targets`, unless it could take more than `memory` bytes.
    pub fn new(
        terrain: &Terrain,
        targets: &Set,
        scene: &mut Scene,
        memory: usize,
        meter: &mut Meter,
    ) -> Metered<Option<Self>> {
        let (floor, count) = (&*terrain.floor, targets.len());
        if count > Self::MAX_TARGETS || floor.spots() * (20 + 10 * count) > memory {
            return Ok(None);
        }
        scene.load(&floor.empty_set());
        let (mut rows, mut row_count) = (vec![[0; 5]; floor.spots()], 1);
        for spot in floor.squares.iter() {
            rows[spot] = [row_count; 5];
            row_count += 1;
            for side in scene.open_sides(spot).iter() {
                let cut = scene.cut(spot, side);
                if cut.areas > 1 && cut.sides.iter().next() == Some(side) {
                    cut.sides
                        .iter()
                        .for_each(|side| rows[spot][side as usize] = row_count);
                    row_count += 1;
                }
            }
            meter.spend(1)?;
        }

        let mut steps = vec![Self::NEVER; row_count as usize * count];
        let mut router = Router::new(floor);
        for (column, target) in targets.iter().enumerate() {
            let sources = router.sources(floor, scene, terrain.motion, [target], meter)?;
            for stop in sources.iter().rev() {
                for side in [stop.side as usize, Self::ANY_SIDE] {
                    let row = rows[stop.spot()][side] as usize;
                    steps[row * count + column] = stop.steps.min(u32::from(Self::NEVER) - 1) as u16;
                }
            }
        }
        let real = steps.iter().filter(|steps| **steps != Self::NEVER);
        Ok(Some(Self {
            longest: real.max().copied().unwrap_or(0).into(),
            targets: count,
            rows,
            steps,
        }))
    }

    pub fn memory(&self) -> usize {
        bytes_of(&self.rows) + bytes_of(&self.steps)
    }

    pub fn targets(&self) -> usize {
        self.targets
    }

    /// Whether real distances, one for each target, could add up to [`Self::NEVER`].
    #[inline]
    pub fn can_total_never(&self) -> bool {
        self.longest * self.targets >= usize::from(Self::NEVER)
    }

    /// The row for a box on `spot`, with the player on its `side` if that is known.
    #[inline]
    pub fn row(&self, spot: Spot, side: Option<Direction>) -> u32 {
        self.rows[spot][side.map_or(Self::ANY_SIDE, |side| side as usize)]
    }

    #[inline]
    pub fn steps(&self, row: u32) -> &[u16] {
        &self.steps[row as usize * self.targets..][..self.targets]
    }
}
