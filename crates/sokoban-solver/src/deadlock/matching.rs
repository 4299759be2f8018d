//! Whether every box can have a target of its own, with frozen boxes as walls.

use hashbrown::HashMap;

use super::frozen::Frozen;
use crate::meter::{Meter, Metered};
use crate::space::{Router, Scene, Set, Spot, State, Terrain};

/// Some of the targets, by their rank.
type Targets = u128;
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
    reachable: HashMap<State, Box<[Targets]>>,
    capacity: usize,
}

impl Matching {
    /// The test, unless the level is too large for it.
    pub fn new(terrain: &Terrain, scene: &Scene, memory: usize) -> Option<Self> {
        let capacity = memory / (terrain.floor.spots() * size_of::<Targets>() + 256);
        (capacity > 1 && terrain.targets.len() <= MAX_TARGETS).then(|| Self {
            scene: scene.clone(),
            router: Router::new(&terrain.floor),
            reachable: HashMap::new(),
            capacity,
        })
    }

    pub fn shortage(
        &mut self,
        terrain: &Terrain,
        boxes: &Set,
        frozen: &Frozen,
        meter: &mut Meter,
    ) -> Metered<Option<Shortage>> {
        let key = State {
            boxes: frozen.boxes.clone(),
            player: frozen.area.first().unwrap_or(0),
        };
        let reachable = match self.reachable.get(&key) {
            Some(reachable) => reachable,
            None => {
                if self.reachable.len() >= self.capacity {
                    self.reachable.clear();
                }
                let reachable = self.survey(terrain, frozen, meter)?;
                self.reachable.entry(key).or_insert(reachable)
            }
        };
        let mut matcher = Matcher {
            reachable,
            owners: [0; MAX_TARGETS],
            taken: 0,
            tried: 0,
        };
        meter.spend(4 + terrain.floor.fill_cost())?;
        for spot in (boxes - &frozen.boxes).iter() {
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
        frozen: &Frozen,
        meter: &mut Meter,
    ) -> Metered<Box<[Targets]>> {
        let floor = &*terrain.floor;
        let mut reachable = vec![0; floor.spots()];
        self.scene.load(&frozen.boxes);
        for (rank, target) in terrain.targets.iter().enumerate() {
            if frozen.area.contains(target) {
                let scene = &mut self.scene;
                for stop in self
                    .router
                    .sources(floor, scene, terrain.course, [target], meter)?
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
