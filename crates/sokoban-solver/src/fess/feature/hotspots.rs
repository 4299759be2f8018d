//! How many boxes stand where, if they stayed, another box could reach fewer targets.

use crate::fess::rating::small;
use crate::meter::Metered;
use crate::problem::Tools;
use crate::space::{Bits, Set, Spot, Terrain, bytes_of};

/// The table of hotspots is made for this many targets, spread over all. Neighbours would
/// give nearly the same.
const SAMPLED_TARGETS: usize = 4;
/// Making that table takes time in the square of the live squares, so above this there is none.
const MAX_LIVE_SQUARES: usize = 1000;

#[derive(Clone)]
pub(crate) struct Hotspots {
    /// For each spot, the spots whose boxes it would hinder. Empty if the floor is too large.
    hinders: Vec<Vec<u16>>,
    hindered_by: Vec<Vec<u16>>,
    /// For each spot, how many loose boxes a box there would hinder.
    victims: Vec<u16>,
    loose: Set,
    hot: Set,
    count: usize,
    memory: usize,
}

impl Hotspots {
    pub fn new(terrain: &Terrain, tools: &mut Tools) -> Metered<Self> {
        let floor = &*terrain.floor;
        let mut hinders = vec![Vec::new(); floor.spots()];
        let mut hindered_by = hinders.clone();
        let targets: Vec<_> = terrain.targets.iter().collect();
        let sample: Vec<_> = targets
            .iter()
            .step_by(targets.len().div_ceil(SAMPLED_TARGETS))
            .collect();
        let mut sources = |blocker: Option<Spot>, target: Spot| {
            let Tools {
                meter,
                scene,
                router,
                ..
            } = tools;
            scene.load(&floor.set_of(blocker));
            let stops = router.sources(floor, scene, terrain.motion, [target], meter)?;
            Ok(floor.set_of(stops.iter().map(|stop| stop.spot())))
        };
        if terrain.live.len() <= MAX_LIVE_SQUARES {
            let unhindered: Vec<_> = sample
                .iter()
                .map(|target| sources(None, **target))
                .collect::<Metered<_>>()?;
            for blocker in (&terrain.live - &terrain.targets).iter() {
                let mut hindered = floor.empty_set();
                for (target, unhindered) in sample.iter().zip(&unhindered) {
                    hindered |= &(unhindered - &sources(Some(blocker), **target)?);
                }
                for spot in hindered.iter().filter(|spot| *spot != blocker) {
                    hinders[blocker].push(spot as u16);
                    hindered_by[spot].push(blocker as u16);
                }
            }
        }
        Ok(Self {
            memory: hinders
                .iter()
                .chain(&hindered_by)
                .map(|spots| bytes_of(spots) + size_of_val(spots))
                .sum(),
            hinders,
            hindered_by,
            victims: vec![0; floor.spots()],
            loose: floor.empty_set(),
            hot: floor.empty_set(),
            count: 0,
        })
    }

    pub fn memory(&self) -> usize {
        self.memory
    }

    /// Counts among the `loose` boxes.
    pub fn load(&mut self, loose: &Set) {
        for spot in (&self.loose - loose).iter() {
            self.hindered_by[spot]
                .iter()
                .for_each(|by| self.victims[usize::from(*by)] -= 1);
        }
        for spot in (loose - &self.loose).iter() {
            self.hindered_by[spot]
                .iter()
                .for_each(|by| self.victims[usize::from(*by)] += 1);
        }
        self.loose.clone_from(loose);
        self.hot.clone_from(loose);
        loose
            .iter()
            .filter(|spot| self.victims[*spot] == 0)
            .for_each(|spot| self.hot.remove(spot));
        self.count = self.hot.len();
    }

    pub fn now(&self) -> u8 {
        small(self.count)
    }

    /// The count once the box at `from` is at `to`, leaving aside whom it then needs out of its way.
    pub fn after(&self, from: Spot, to: Spot) -> u8 {
        let hinders_itself =
            || self.loose.contains(from) && self.hinders[to].binary_search(&(from as u16)).is_ok();
        let is_hot = self.victims[to] > 1 || (self.victims[to] == 1 && !hinders_itself());
        small(self.count - usize::from(self.hot.contains(from)) + usize::from(is_hot))
    }
}
