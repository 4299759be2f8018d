//! Whether every box can have a target of its own, with frozen boxes as walls.

use std::sync::Arc;

use super::Lessons;
use super::frozen::Frozen;
use crate::meter::{Meter, Metered};
use crate::space::{Bits, Router, Scene, Set, Spot, State, Terrain, mix};

/// Some of the targets, by their rank.
pub(super) type Targets = u128;
const MAX_TARGETS: usize = Targets::BITS as usize;

/// Boxes that between them can reach fewer targets than they are.
pub(crate) struct Shortage {
    pub boxes: Set,
    pub targets: Set,
}

/// The matching test, which remembers what can be reached past each set of frozen boxes.
pub(crate) struct Matching {
    scene: Scene,
    router: Router,
    lessons: Arc<Lessons>,
    /// The survey used last. Most positions have the same frozen boxes as the one before.
    last: Option<(State, Arc<[Targets]>)>,
}

impl Matching {
    /// The test, unless the level is too large for it.
    pub fn new(terrain: &Terrain, scene: &Scene, lessons: Arc<Lessons>) -> Option<Self> {
        (lessons.surveys.capacity() > 1 && terrain.targets.len() <= MAX_TARGETS).then(|| Self {
            scene: scene.clone(),
            router: Router::new(&terrain.floor),
            lessons,
            last: None,
        })
    }

    pub fn shortage<B: Bits>(
        &mut self,
        terrain: &Terrain,
        boxes: &B,
        frozen: &Frozen<B>,
        meter: &mut Meter,
    ) -> Metered<Option<Shortage>> {
        let player = frozen.area.first().unwrap_or(0);
        let reachable = match &self.last {
            Some((last, reachable))
                if last.player == player && B::of(&last.boxes) == frozen.boxes =>
            {
                reachable
            }
            _ => {
                let boxes = frozen.boxes.to_set(&terrain.floor);
                let key = State { boxes, player };
                let digest = mix(key.boxes.digest(), key.player);
                let reachable = match self.lessons.surveys.get(digest, &key) {
                    Some(reachable) => reachable,
                    None => {
                        let reachable = self.survey(terrain, &key, meter)?;
                        (self.lessons.surveys).insert(digest, key.clone(), Arc::clone(&reachable));
                        reachable
                    }
                };
                &self.last.insert((key, reachable)).1
            }
        };
        let mut matcher = Matcher {
            reachable,
            owners: [0; MAX_TARGETS],
            taken: 0,
            tried: 0,
        };
        meter.spend(4 + terrain.floor.fill_cost())?;
        for spot in boxes.without(&frozen.boxes).iter() {
            matcher.tried = 0;
            if !matcher.place(spot) {
                let tried = |rank: &usize| matcher.tried >> rank & 1 != 0;
                let owners = (0..MAX_TARGETS)
                    .filter(tried)
                    .map(|rank| matcher.owners[rank] as Spot);
                let targets = terrain
                    .targets
                    .iter()
                    .enumerate()
                    .filter(|(rank, _)| tried(rank));
                return Ok(Some(Shortage {
                    boxes: terrain.floor.set_of(owners.chain([spot])),
                    targets: terrain.floor.set_of(targets.map(|(_, target)| target)),
                }));
            }
        }
        Ok(None)
    }

    /// For each spot, the targets that a lone box can reach from it.
    fn survey(
        &mut self,
        terrain: &Terrain,
        frozen: &State,
        meter: &mut Meter,
    ) -> Metered<Arc<[Targets]>> {
        let floor = &*terrain.floor;
        let mut reachable = vec![0; floor.spots()];
        self.scene.load(&frozen.boxes);
        let area = floor.area(frozen);
        for (rank, target) in terrain.targets.iter().enumerate() {
            if area.contains(target) {
                let scene = &mut self.scene;
                for stop in self
                    .router
                    .sources(floor, scene, terrain.motion, [target], meter)?
                {
                    reachable[stop.spot()] |= 1 << rank;
                }
            }
        }
        Ok(reachable.into())
    }
}

/// Bipartite matching by augmenting paths.
struct Matcher<'a> {
    reachable: &'a [Targets],
    owners: [u32; MAX_TARGETS],
    taken: Targets,
    tried: Targets,
}

impl Matcher<'_> {
    fn place(&mut self, spot: Spot) -> bool {
        let free = self.reachable[spot] & !self.taken;
        if free != 0 {
            self.taken |= 1 << free.trailing_zeros();
            self.owners[free.trailing_zeros() as usize] = spot as u32;
            return true;
        }
        while let untried @ 1.. = self.reachable[spot] & !self.tried {
            let rank = untried.trailing_zeros() as usize;
            self.tried |= 1 << rank;
            if self.place(self.owners[rank] as Spot) {
                self.owners[rank] = spot as u32;
                return true;
            }
        }
        false
    }
}
