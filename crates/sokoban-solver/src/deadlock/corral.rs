//! Areas that the player cannot enter, and a small search for whether they can be opened.
//!
//! The search keeps only the boxes around the area. Taking boxes away never makes a position
//! harder, so if even those few can neither open it nor come to rest on targets, all is lost.

use std::sync::Arc;

use sokoban_core::Direction;

use super::Lessons;
use super::frozen::Frozen;
use crate::meter::{Meter, Metered};
use crate::space::{Id, Set, Spot, State, Table, Terrain, mix};

/// Free squares out of the player's reach, and the boxes that shut them off.
pub(crate) struct Corral {
    pub inside: Set,
    pub fence: Set,
}

/// The corral test, which remembers its answers.
pub(crate) struct Corrals {
    lessons: Arc<Lessons>,
    max_states: usize,
    seen: Table,
    /// For each state seen, whether the player has been inside on the way to it.
    entered: Vec<bool>,
}

impl Corrals {
    pub fn new(terrain: &Terrain, max_states: usize, lessons: Arc<Lessons>) -> Self {
        let set_bytes = size_of::<Set>() + terrain.floor.spots() / 8;
        Self {
            max_states: max_states.min(lessons.memory / (16 * set_bytes)),
            lessons,
            seen: Table::new(&terrain.floor, terrain.targets.len()),
            entered: Vec::new(),
        }
    }

    /// A corral that is proved to lose the game. With `near`, only those that touch it are tried.
    pub fn sealed(
        &mut self,
        terrain: &Terrain,
        state: &State,
        area: &Set,
        near: Option<Spot>,
        meter: &mut Meter,
    ) -> Metered<Option<Corral>> {
        let floor = &*terrain.floor;
        let beyond = &floor.squares - area;
        let mut unreached = &beyond - &state.boxes;
        let clump = near.map(|spot| floor.fill(&beyond, spot));
        if let Some(clump) = &clump {
            unreached &= clump;
        }
        if unreached.is_empty() {
            return Ok(None);
        }
        for inside in floor.parts(unreached.clone()) {
            let fence = floor.around(&inside) & &state.boxes;
            let corral = Corral { inside, fence };
            if self.is_sealed(terrain, &corral, state.player, meter)? {
                return Ok(Some(corral));
            }
        }
        // Neighbouring corrals and boxes may hold each other shut.
        for clump in floor.parts(clump.unwrap_or(beyond)) {
            let (inside, fence) = (&clump & &unreached, clump & &state.boxes);
            let corral = Corral { inside, fence };
            if self.is_sealed(terrain, &corral, state.player, meter)? {
                return Ok(Some(corral));
            }
        }
        Ok(None)
    }

    fn is_sealed(
        &mut self,
        terrain: &Terrain,
        corral: &Corral,
        player: Spot,
        meter: &mut Meter,
    ) -> Metered<bool> {
        meter.spend(3 * terrain.floor.fill_cost())?;
        let Some(first_inside) = corral.inside.first() else {
            return Ok(false);
        };
        let mut root = State {
            boxes: corral.fence.clone(),
            player,
        };
        root.normalize(&terrain.floor);
        // A fence can enclose several corrals, alone or together: the size tells them apart.
        let name = [root.player, first_inside, corral.inside.len()];
        let digest = name
            .iter()
            .fold(corral.fence.digest(), |digest, part| mix(digest, *part));
        if self.lessons.open_corrals.get(digest, &()).is_some() {
            return Ok(false);
        }
        let key = (corral.fence.clone(), name);
        if self.lessons.sealed_corrals.get(digest, &key).is_some() {
            return Ok(true);
        }
        let is_sealed = self.stays_shut(terrain, corral, &root, meter)?;
        if is_sealed {
            self.lessons.sealed_corrals.insert(digest, key, ());
        } else {
            self.lessons.open_corrals.insert(digest, (), ());
        }
        Ok(is_sealed)
    }

    fn stays_shut(
        &mut self,
        terrain: &Terrain,
        corral: &Corral,
        root: &State,
        meter: &mut Meter,
    ) -> Metered<bool> {
        let (floor, motion) = (&*terrain.floor, terrain.motion);
        let inner_targets = &corral.inside & &terrain.targets;
        // Once the player has been inside, other boxes may have filled the targets there.
        let may_be_done = |boxes: &Set, entered: bool| {
            boxes.is_subset(&terrain.targets) && (entered || inner_targets.is_subset(boxes))
        };
        if may_be_done(&root.boxes, false) {
            return Ok(false);
        }
        let home = &corral.inside | &corral.fence;
        self.seen.clear();
        self.entered.clear();
        self.entered
            .extend(self.seen.insert(root, None).map(|_| false));

        let mut next = 0;
        while next < self.seen.len() {
            if self.seen.len() > self.max_states {
                return Ok(false);
            }
            let (state, was_entered) = (self.seen.state(next as Id), self.entered[next]);
            next += 1;
            let (area, landing) = (floor.area(&state), &terrain.live - &state.boxes);
            for direction in Direction::ALL {
                let side = motion.player_side(direction);
                for from in
                    (motion.movable(floor, direction, &area, &landing) & &state.boxes).iter()
                {
                    meter.spend(2 * floor.fill_cost())?;
                    let to = floor.next(from, direction);
                    if !terrain.is_live(to, side) {
                        continue;
                    }
                    let mut child = State {
                        boxes: state.boxes.with_move(from, to),
                        player: floor.next(to, side),
                    };
                    let mut area = child.normalize(floor);
                    let is_clear = |spot| area.contains(spot) || !floor.squares.contains(spot);
                    if !home.contains(to) && floor.neighbours(to).into_iter().all(is_clear) {
                        child.boxes.remove(to);
                        area.insert(to);
                        child.player = child.player.min(to);
                    }
                    let entered = was_entered || area.intersects(&corral.inside);
                    if let Some(id) = self.seen.id(&child) {
                        if entered && !self.entered[id as usize] && !inner_targets.is_empty() {
                            return Ok(false);
                        }
                        continue;
                    }
                    if Frozen::find(terrain, &child.boxes, &area, meter)?.is_off_target(terrain) {
                        continue;
                    }
                    let is_open = (&home - &child.boxes).is_subset(&area);
                    if is_open || may_be_done(&child.boxes, entered) {
                        return Ok(false);
                    }
                    self.entered
                        .extend(self.seen.insert(&child, None).map(|_| entered));
                }
            }
        }
        Ok(true)
    }
}
