//! Areas that the player cannot enter, and a small search for whether they can be opened.
//!
//! The search keeps only the boxes around the area. Taking boxes away never makes a position
//! harder, so if even those few can neither open it nor come to rest on targets, all is lost.

use std::sync::Arc;

use hashbrown::HashTable;
use sokoban_core::Direction;

use super::Lessons;
use super::frozen::Frozen;
use crate::meter::{Meter, Metered};
use crate::space::{Bits, Set, Spot, Terrain, mix};

/// Free squares out of the player's reach, and the boxes that shut them off.
pub(crate) struct Corral<B = Set> {
    pub inside: B,
    pub fence: B,
}

/// The corral test, which remembers its answers.
pub(crate) struct Corrals {
    lessons: Arc<Lessons>,
    max_states: usize,
    /// The digests of the states that the present search has seen, with their numbers.
    seen: HashTable<(u64, usize)>,
}

/// A state of the search for a way in.
struct Visit<B> {
    boxes: B,
    area: B,
    /// Whether the player has been inside on the way to it.
    has_entered: bool,
}

impl Corrals {
    pub fn new(terrain: &Terrain, max_states: usize, lessons: Arc<Lessons>) -> Self {
        Self {
            max_states: max_states.min(lessons.memory / (16 * terrain.targets.memory())),
            lessons,
            seen: HashTable::new(),
        }
    }

    /// A corral that is proved to lose the game. With `near`, only those that touch it are tried.
    pub fn sealed<B: Bits>(
        &mut self,
        terrain: &Terrain,
        boxes: &B,
        area: &B,
        near: Option<Spot>,
        meter: &mut Meter,
    ) -> Metered<Option<Corral<B>>> {
        let floor = &*terrain.floor;
        let mut beyond = B::of(&floor.squares) - area;
        if beyond.is_subset(boxes) {
            return Ok(None);
        }
        if let Some(spot) = near {
            beyond = floor.fill(&beyond, spot);
        }
        let unreached = beyond.without(boxes);
        let singles = floor.parts(unreached.clone()).map(|inside| Corral {
            fence: floor.around(&inside) & boxes,
            inside,
        });
        // Neighbouring corrals and boxes may hold each other shut.
        let clumps = floor.parts(beyond).map(|clump| Corral {
            inside: clump.within(&unreached),
            fence: clump & boxes,
        });
        for corral in singles.chain(clumps) {
            if self.is_sealed(terrain, &corral, area, meter)? {
                return Ok(Some(corral));
            }
        }
        Ok(None)
    }

    fn is_sealed<B: Bits>(
        &mut self,
        terrain: &Terrain,
        corral: &Corral<B>,
        area: &B,
        meter: &mut Meter,
    ) -> Metered<bool> {
        let floor = &*terrain.floor;
        meter.spend(3 * floor.fill_cost())?;
        let (Some(first_inside), Some(player)) = (corral.inside.first(), area.first()) else {
            return Ok(false);
        };
        let area = floor.area_among(&corral.fence, player);
        // A fence can enclose several corrals, alone or together: the size tells them apart.
        let name = [
            area.first().unwrap_or(player),
            first_inside,
            corral.inside.len(),
        ];
        let digest = name
            .iter()
            .fold(corral.fence.digest(), |digest, part| mix(digest, *part));
        if self.lessons.open_corrals.get(digest, &()).is_some() {
            return Ok(false);
        }
        let key = (corral.fence.to_set(floor), name);
        if self.lessons.sealed_corrals.get(digest, &key).is_some() {
            return Ok(true);
        }
        let is_sealed = self.stays_shut(terrain, corral, area, meter)?;
        if is_sealed {
            self.lessons.sealed_corrals.insert(digest, key, ());
        } else {
            self.lessons.open_corrals.insert(digest, (), ());
        }
        Ok(is_sealed)
    }

    fn stays_shut<B: Bits>(
        &mut self,
        terrain: &Terrain,
        corral: &Corral<B>,
        area: B,
        meter: &mut Meter,
    ) -> Metered<bool> {
        let (floor, targets) = (&*terrain.floor, B::of(&terrain.targets));
        let inner_targets = corral.inside.within(&targets);
        // Once the player has been inside, other boxes may have filled the targets there.
        let may_be_done = |visit: &Visit<B>| {
            visit.boxes.is_subset(&targets)
                && (visit.has_entered || inner_targets.is_subset(&visit.boxes))
        };
        let root = Visit {
            boxes: corral.fence.clone(),
            area,
            has_entered: false,
        };
        if may_be_done(&root) {
            return Ok(false);
        }
        let home = corral.inside.clone() | &corral.fence;
        self.seen.clear();
        self.seen
            .insert_unique(root.digest(), (root.digest(), 0), |seen| seen.0);
        let (mut visits, mut next) = (Vec::with_capacity(64), 0);
        visits.push(root);

        while next < visits.len() {
            if visits.len() > self.max_states {
                return Ok(false);
            }
            let movable = terrain.movable_each_way(&visits[next].boxes, &visits[next].area);
            for (direction, movable) in Direction::ALL.into_iter().zip(&movable) {
                let side = terrain.motion.player_side(direction);
                for from in movable.iter() {
                    meter.spend(2 * floor.fill_cost())?;
                    let to = floor.next(from, direction);
                    if !terrain.is_live(to, side) {
                        continue;
                    }
                    let mut boxes = visits[next].boxes.with_move(from, to);
                    let mut area = floor.area_among(&boxes, floor.next(to, side));
                    let is_clear = |spot| area.contains(spot) || !floor.squares.contains(spot);
                    if !home.contains(to) && floor.neighbours(to).into_iter().all(is_clear) {
                        boxes.remove(to);
                        area.insert(to);
                    }
                    let has_entered = visits[next].has_entered || area.intersects(&corral.inside);
                    let child = Visit {
                        boxes,
                        area,
                        has_entered,
                    };
                    let digest = child.digest();
                    let is_same = |(_, other): &(u64, usize)| {
                        visits[*other].boxes == child.boxes && visits[*other].area == child.area
                    };
                    if let Some((_, twin)) = self.seen.find(digest, is_same) {
                        if has_entered && !visits[*twin].has_entered && !inner_targets.is_empty() {
                            return Ok(false);
                        }
                        continue;
                    }
                    if Frozen::is_jammed_by(terrain, &child.boxes, &child.area, to, meter)? {
                        continue;
                    }
                    if home.without(&child.boxes).is_subset(&child.area) || may_be_done(&child) {
                        return Ok(false);
                    }
                    self.seen
                        .insert_unique(digest, (digest, visits.len()), |seen| seen.0);
                    visits.push(child);
                }
            }
            next += 1;
        }
        Ok(true)
    }
}

impl<B: Bits> Visit<B> {
    fn digest(&self) -> u64 {
        mix(self.boxes.digest(), self.area.first().unwrap_or(0))
    }
}
