//! The ways to look for something shorter than one stretch.

use rand::SeedableRng;
use rand_pcg::Pcg32;

use super::aim::Aim;
use super::displacement::{self, Nearby, Reach};
use super::freeing::{self, Freedom, Freeing, Lanes, Routes};
use super::shortest::{self, Stretch, states_along};
use super::vicinity::Vicinity;
use super::{hauls, pulling, reordering};
use crate::meter::{Meter, Metered};
use crate::space::{Push, Scene, State, Terrain};

#[derive(Clone, Copy)]
pub(super) enum Rung {
    /// No vicinity, but quick changes to whole hauls. It saves moves only.
    Hauls,
    /// Some boxes stand a little elsewhere, each within its reach.
    Displace(&'static [Reach]),
    /// Up to this many runs of pushes are made earlier or later.
    Reorder(usize),
    /// What pulls lead to, further each time.
    Pull,
    /// Some boxes are free, others each time.
    Free(Freedom),
}

const ALL: usize = usize::MAX;

/// Each with the work, in thousands, that the others get before its first turn.
pub(super) const RUNGS: [(Rung, u64); 18] = [
    (Rung::Hauls, 0),
    (Rung::Displace(&[]), 0),
    (Rung::Displace(&[Reach::new(4, 4)]), 0),
    (Rung::Reorder(1), 0),
    (Rung::Reorder(4), 100),
    (Rung::Displace(&[Reach::new(ALL, 12)]), 200),
    (Rung::Reorder(12), 300),
    (Rung::Pull, 400),
    (Rung::Free(Freedom::new(2, Lanes::Any, 2)), 1000),
    (Rung::Free(Freedom::new(1, Lanes::Any, 1)), 1000),
    (Rung::Free(Freedom::new(2, Lanes::Same, 0)), 1000),
    (Rung::Free(Freedom::new(4, Lanes::Same, 2)), 2000),
    (Rung::Displace(&[Reach::new(ALL, 200)]), 2000),
    (Rung::Free(Freedom::new(4, Lanes::Any, 3)), 6000),
    (Rung::Displace(&[Reach::new(6, 8), Reach::new(6, 4)]), 6000),
    (
        Rung::Displace(&[Reach::new(ALL, 4), Reach::new(4, 16)]),
        15_000,
    ),
    (
        Rung::Displace(&[Reach::new(6, 6), Reach::new(6, 4), Reach::new(6, 4)]),
        20_000,
    ),
    (
        Rung::Displace(&[Reach::new(ALL, 12), Reach::new(8, 40)]),
        40_000,
    ),
];

/// What a rung has found.
#[derive(Default)]
pub(super) struct Found {
    /// Pushes that cost no more than the stretch.
    pub pushes: Option<Vec<Push>>,
    /// Whether it has looked everywhere.
    pub is_best: bool,
}

/// What the rungs keep from one stretch to the next.
pub(super) struct Shortener<'a> {
    terrain: &'a Terrain,
    /// Where the other solutions start, and their pushes.
    start: State,
    others: Vec<Vec<Push>>,
    scene: Scene,
    nearby: Nearby,
    routes: Option<Routes<'a>>,
    rng: Pcg32,
    memory: usize,
}

impl<'a> Shortener<'a> {
    pub fn new(
        terrain: &'a Terrain,
        scene: Scene,
        start: State,
        others: Vec<Vec<Push>>,
        memory: usize,
    ) -> Self {
        Self {
            terrain,
            start,
            others,
            scene,
            nearby: Nearby::default(),
            routes: None,
            rng: Pcg32::seed_from_u64(0),
            memory,
        }
    }

    /// Tries `rung` on `stretch`. Where that takes too much memory, or free boxes more than
    /// `work`, it fails with the limit of memory.
    pub fn shorten(
        &mut self,
        rung: Rung,
        stretch: &Stretch,
        work: u64,
        meter: &mut Meter,
    ) -> Metered<Found> {
        let (terrain, floor, third) = (self.terrain, &self.terrain.floor, self.memory / 3);
        let mut found = Found::default();
        let mut vicinity = Vicinity::new(terrain, third);
        match rung {
            Rung::Hauls => {
                if stretch.aim == Aim::Moves && stretch.is_last {
                    let pushes = found.pushes.insert(stretch.pushes.to_vec());
                    hauls::shorten_hauls(terrain, stretch.start, pushes, self.memory, meter)?;
                }
                return Ok(found);
            }
            Rung::Free(freedom) => {
                let routes = match &mut self.routes {
                    Some(routes) => routes,
                    none => {
                        none.insert(Routes::new(terrain, self.scene.clone(), third / 2, meter)?)
                    }
                };
                let free = freeing::choose(floor, stretch, freedom.boxes, &mut self.rng);
                let mut freeing = Freeing::new(routes, stretch, free, freedom, work, meter)?;
                found.pushes = shortest::search(terrain, stretch, &mut freeing, third, meter)?;
                return Ok(found);
            }
            Rung::Reorder(runs) => {
                vicinity.follow(stretch, meter)?;
                reordering::collect(floor, stretch, runs, &mut vicinity, meter)?;
            }
            Rung::Pull => {
                vicinity.follow(stretch, meter)?;
                found.is_best =
                    pulling::collect(floor, &mut self.scene, stretch, work, &mut vicinity, meter)?;
            }
            Rung::Displace(reaches) => {
                vicinity.follow(stretch, meter)?;
                let others = self.others.iter().filter(|_| reaches.len() < 2);
                let others = others.flat_map(|other| states_along(floor, &self.start, other));
                let states = states_along(floor, stretch.start, stretch.pushes).chain(others);
                displacement::collect(
                    terrain,
                    states,
                    reaches,
                    &mut self.nearby,
                    &mut vicinity,
                    meter,
                )?;
            }
        }
        found.pushes = shortest::search(terrain, stretch, &mut vicinity, self.memory / 2, meter)?;
        Ok(found)
    }
}
