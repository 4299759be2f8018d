//! One position to be solved, as seen from the start and from the goals, and the tools that
//! every kind of search uses on it.

mod audit;
mod crossroads;
mod layout;
mod pi_corral;
mod rarity;
mod tools;

use std::sync::Arc;

use crate::Limit;
use crate::deadlock::Lessons;
use crate::meter::{Meter, Metered};
use crate::space::{Bits, Distances, Floor, Motion, Scene, Set, Spot, State, Terrain};
pub(crate) use audit::Auditor;
use crossroads::Crossroads;
pub(crate) use layout::Layout;
pub(crate) use rarity::Rarity;
pub(crate) use tools::Tools;

/// About what the buffers of one thread take, whatever it searches.
pub(crate) const BYTES_PER_SPOT: usize = 96;

/// A position to be solved. All threads share it.
pub(crate) struct Problem {
    pub floor: Arc<Floor>,
    pub start: State,
    pub layout: Layout,
    /// The empty floor, for each thread to copy.
    pub scene: Scene,
    pub forward: Front,
    /// A level that is too large for tables is searched forwards only.
    pub backward: Option<Front>,
    pub crossroads: Crossroads,
}

/// The problem as a search by one motion sees it.
pub(crate) struct Front {
    pub terrain: Terrain,
    pub distances: Option<Arc<Distances>>,
    /// Where it may begin, normalized.
    pub roots: Vec<State>,
    pub lessons: Arc<Lessons>,
    /// Where the player must be able to walk in the end.
    pub home: Option<Spot>,
}

impl Problem {
    pub fn new(floor: Floor, start: State, memory: usize, meter: &mut Meter) -> Metered<Self> {
        if floor.spots() * BYTES_PER_SPOT > memory / 2 {
            return Err(Limit::Memory);
        }
        let floor = Arc::new(floor);
        let mut scene = Scene::new(&floor, meter)?;
        let mut front = |motion, targets: &Set, roots, home| {
            let terrain = Terrain::new(
                Arc::clone(&floor),
                &mut scene,
                motion,
                targets.clone(),
                meter,
            )?;
            let distances = Distances::new(&terrain, targets, &mut scene, memory / 16, meter)?;
            Ok(Front {
                lessons: Arc::new(Lessons::new(&terrain, memory / 16)),
                terrain,
                distances: distances.map(Arc::new),
                roots,
                home,
            })
        };
        let mut root = start.clone();
        root.normalize(&floor);
        let forward = front(Motion::Push, &floor.goals, vec![root], None)?;
        let backward = (forward.distances.is_some())
            .then(|| front(Motion::Pull, &start.boxes, ends(&floor), Some(start.player)))
            .transpose()?;
        Ok(Self {
            layout: Layout::of(&floor),
            crossroads: Crossroads::new(&floor, if backward.is_some() { memory / 8 } else { 0 }),
            floor,
            start,
            scene,
            forward,
            backward,
        })
    }

    /// The forward front, then the backward one if there is one.
    pub fn fronts(&self) -> impl Iterator<Item = &Front> {
        [&self.forward].into_iter().chain(&self.backward)
    }

    pub fn front(&self, motion: Motion) -> &Front {
        match (motion, &self.backward) {
            (Motion::Pull, Some(backward)) => backward,
            _ => &self.forward,
        }
    }
}

impl Front {
    /// Whether a search by this motion is over once it gets to `boxes`, with the player in `area`.
    #[inline]
    pub fn is_finished(&self, boxes: &Set, area: &Set) -> bool {
        *boxes == self.terrain.targets && self.home.is_none_or(|home| area.contains(home))
    }
}

/// The solved states: one for each area that the player could end in.
fn ends(floor: &Floor) -> Vec<State> {
    let players = floor
        .parts(&floor.squares - &floor.goals)
        .filter_map(|area| area.first());
    let boxes = || floor.goals.clone();
    players
        .map(|player| State {
            boxes: boxes(),
            player,
        })
        .collect()
}
