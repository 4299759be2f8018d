//! Everywhere one box can go while the others stand still.

use sokoban_core::Direction;

use super::{Bits, Floor, Motion, Scene, Set, Sides, Spot, Terrain};
use crate::meter::{Meter, Metered};

/// A place that the box can be brought to.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Stop {
    spot: u32,
    /// The index of the stop before this one.
    pub previous: u32,
    /// The fewest pushes or pulls that bring the box here.
    pub steps: u32,
    /// The side of the box where the player then stands.
    pub side: Direction,
    /// The sides that the player can walk to from there.
    pub sides: Sides,
    /// How many separate areas then touch the box.
    pub areas: u8,
}

impl Stop {
    #[inline]
    pub fn spot(&self) -> Spot {
        self.spot as Spot
    }
}

/// A breadth-first search over the places of one box. It keeps its buffers between uses.
#[derive(Clone)]
pub(crate) struct Router {
    seen: Vec<Sides>,
    stops: Vec<Stop>,
}

impl Router {
    pub fn new(floor: &Floor) -> Self {
        Self {
            seen: vec![Sides::NONE; floor.spots()],
            stops: Vec::new(),
        }
    }

    /// The stops of the box at `from`, for a player in `area`, at most `max_steps` away and
    /// with a way on to a target. The first is where it stands; there is none if the player
    /// cannot touch it.
    pub fn stops(
        &mut self,
        terrain: &Terrain,
        scene: &mut Scene,
        from: Spot,
        area: &Set,
        max_steps: u32,
        meter: &mut Meter,
    ) -> Metered<&[Stop]> {
        self.clear();
        let floor = &terrain.floor;
        let mut sides = Direction::ALL.into_iter();
        if let Some(side) = sides.find(|side| area.contains(floor.next(from, *side))) {
            meter.spend(scene.cost())?;
            scene.without(from, |scene| {
                self.visit(scene, from, side, 0, 0);
                let is_live = |spot, side| terrain.is_live(spot, side);
                self.explore(floor, scene, terrain.motion, max_steps, is_live, meter)
            })?;
        }
        Ok(&self.stops)
    }

    /// The places from which a box can be brought to one of `targets` by `motion`, among the
    /// boxes of the scene, nearest first.
    pub fn sources(
        &mut self,
        floor: &Floor,
        scene: &mut Scene,
        motion: Motion,
        targets: impl IntoIterator<Item = Spot>,
        meter: &mut Meter,
    ) -> Metered<&[Stop]> {
        self.clear();
        for target in targets {
            meter.spend(1)?;
            for side in scene.open_sides(target).iter() {
                self.visit(scene, target, side, 0, 0);
            }
        }
        self.explore(
            floor,
            scene,
            motion.reversed(),
            u32::MAX,
            |_, _| true,
            meter,
        )?;
        Ok(&self.stops)
    }

    fn clear(&mut self) {
        for stop in self.stops.drain(..) {
            self.seen[stop.spot()] = Sides::NONE;
        }
    }

    #[inline]
    fn explore(
        &mut self,
        floor: &Floor,
        scene: &mut Scene,
        motion: Motion,
        max_steps: u32,
        is_live: impl Fn(Spot, Direction) -> bool,
        meter: &mut Meter,
    ) -> Metered {
        let mut index = 0;
        while let Some(&stop) = self.stops.get(index).filter(|stop| stop.steps < max_steps) {
            meter.spend(1)?;
            for side in stop.sides.iter() {
                let direction = motion.player_side(side);
                let to = floor.next(stop.spot(), direction);
                let needs_room = if motion == Motion::Push {
                    stop.spot()
                } else {
                    to
                };
                if scene.open_sides(needs_room).contains(direction) && is_live(to, side) {
                    self.visit(scene, to, side, index as u32, stop.steps + 1);
                }
            }
            index += 1;
        }
        Ok(())
    }

    #[inline]
    fn visit(&mut self, scene: &mut Scene, spot: Spot, side: Direction, previous: u32, steps: u32) {
        if !self.seen[spot].contains(side) {
            let cut = scene.cut(spot, side);
            self.seen[spot] = self.seen[spot].with(cut.sides);
            self.stops.push(Stop {
                spot: spot as u32,
                previous,
                steps,
                side,
                sides: cut.sides,
                areas: cut.areas,
            });
        }
    }
}
