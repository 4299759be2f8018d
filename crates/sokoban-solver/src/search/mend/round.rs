//! One change to a copy of the trails: moves are taken out at a site, and patched anew.

use rand::RngExt;
use rand_pcg::Pcg32;

use super::blame::Blame;
use super::gap::Gap;
use super::patch::{Patch, Scope, Style};
use super::site::Site;
use super::trail::Trail;
use super::{Both, MOTIONS, pick, pick_root};
use crate::meter::Metered;
use crate::problem::{Problem, Tools};
use crate::space::{Bits, DistanceCache, Motion};

/// Each round draws its own weight of an area and reach of a move, so that rounds differ.
const PATCH_AREAS: [u32; 4] = [8, 16, 16, 32];
const REACHES: [u32; 2] = [2, u32::MAX];
/// The chances that moves are taken out of the trail that is patched first, and of the other.
/// Rounds that only add moves soon stop gaining.
const UNPICK_FIRST: f64 = 0.8;
const UNPICK_SECOND: f64 = 0.5;
/// The chance that the earliest moves may go too. Many later ones depend on those.
const UNPICK_ALL: f64 = 0.3;
/// The chance that the player is to end in another area, which seldom leaves much of a trail.
const OTHER_ROOT: f64 = 0.05;
/// The positions that a patch looks at past its best, and how often that may be doubled. Many
/// short rounds beat a few long ones.
const PATIENCE: usize = 8;
const MAX_DOUBLINGS: u32 = 3;
/// A patch disregards a box and its match if both are further than this from all that may move.
const HORIZON: usize = 1;

pub(super) struct Round<'a> {
    problem: &'a Problem,
    pub trails: Both<Trail<'a>>,
    pub site: Site,
    style: Style,
    /// The trails that are yet to be patched, the next one last.
    unpatched: Vec<Motion>,
    patch: Option<(Motion, Patch<'a>)>,
}

impl<'a> Round<'a> {
    /// Chooses a site and takes out moves there. Gives no round if that is proved to lose.
    pub fn new(
        problem: &'a Problem,
        before: &Both<Trail<'a>>,
        since_record: usize,
        rng: &mut Pcg32,
        tools: &mut Tools,
    ) -> Metered<Option<Self>> {
        let (floor, first) = (&*problem.floor, *pick(&MOTIONS, rng));
        let ends = [first, first.reversed()].map(|motion| &before[motion as usize].end);
        let site = Site::new(floor, ends, rng, &mut tools.meter)?;
        let (mut trails, mut unpatched) = (before.clone(), Vec::new());
        for (motion, chance) in [(first.reversed(), UNPICK_SECOND), (first, UNPICK_FIRST)] {
            let (front, trail) = (problem.front(motion), &mut trails[motion as usize]);
            if rng.random_bool(chance) {
                let kept = if rng.random_bool(UNPICK_ALL) {
                    0
                } else {
                    rng.random_range(0..=trail.len())
                };
                trail.unpick(&site.core, kept, tools)?;
                if front.roots.len() > 1 && rng.random_bool(OTHER_ROOT) {
                    trail.move_root(pick_root(front, rng), tools)?;
                }
                if tools.is_lost(&front.terrain, &trail.end, &floor.area(&trail.end), None)? {
                    return Ok(None);
                }
            }
            if motion == first || trail.end != before[motion as usize].end {
                unpatched.push(motion);
            }
        }
        // Every fourth round is twice as patient, every sixteenth four times, and so on.
        let doublings = (since_record.trailing_zeros() / 2).min(MAX_DOUBLINGS);
        let style = Style {
            area: *pick(&PATCH_AREAS, rng),
            reach: *pick(&REACHES, rng),
            patience: PATIENCE << doublings,
        };
        Ok(Some(Self {
            problem,
            trails,
            site,
            style,
            unpatched,
            patch: None,
        }))
    }

    /// Takes a step in the present patch, and returns whether it goes on. One that has ended is
    /// added to its trail.
    pub fn go_on_patching(&mut self, blame: &Blame, tools: &mut Tools) -> Metered<bool> {
        let Some((motion, patch)) = &mut self.patch else {
            return Ok(false);
        };
        if !patch.step(blame, tools)? {
            let trail = &mut self.trails[*motion as usize];
            (patch.best_hauls().into_iter()).for_each(|haul| trail.push(haul));
            self.patch = None;
        }
        Ok(self.patch.is_some())
    }

    /// Begins the next patch, and returns whether there is one. The `gap` is that of the trails
    /// `before` the round.
    pub fn begin_patch(
        &mut self,
        before: &Both<Trail>,
        gap: &Gap,
        blame: &Blame,
        distances: &mut Both<DistanceCache>,
        tools: &mut Tools,
    ) -> Metered<bool> {
        let Some(motion) = self.unpatched.pop() else {
            return Ok(false);
        };
        let ends = [motion, motion.reversed()].map(|motion| &self.trails[motion as usize].end);
        let scope = self.scope(motion, &before[motion as usize], gap);
        let (front, distances) = (self.problem.front(motion), &mut distances[motion as usize]);
        let patch = Patch::new(front, ends, scope, self.style, blame, distances, tools)?;
        self.patch = Some((motion, patch));
        Ok(true)
    }

    pub fn memory(&self) -> usize {
        self.patch.as_ref().map_or(0, |(_, patch)| patch.memory())
    }

    /// A patch may move the boxes on the site, and those that stand elsewhere than `before`.
    fn scope(&self, motion: Motion, before: &Trail, gap: &Gap) -> Scope {
        let [own, other] = [motion, motion.reversed()].map(|motion| motion as usize);
        let (boxes, aim) = (&self.trails[own].end.boxes, &self.trails[other].end.boxes);
        let fixed = (boxes & &before.end.boxes) - &self.site.squares;
        let busy = (boxes - &fixed) | &self.site.squares;
        let near = (0..HORIZON).fold(busy, |near, _| self.problem.floor.widened(&near));
        let (mut bystanders, mut places) = (&fixed - aim, aim - &fixed);
        for pair in &gap.pairs {
            let is_distant = !pair.iter().any(|spot| near.contains(*spot));
            if is_distant && bystanders.contains(pair[own]) && places.contains(pair[other]) {
                bystanders.remove(pair[own]);
                places.remove(pair[other]);
            }
        }
        Scope {
            fixed,
            bystanders,
            places,
        }
    }
}
