//! One line of play from each end, mended place by place until the two meet.
//!
//! A tree must take back every later move to undo an early mistake. Here only the moves near the
//! mistake are taken out, and what was gained elsewhere is kept. It proves nothing.

mod blame;
mod patch;
mod round;
mod site;
mod trail;

use std::sync::Arc;

use rand::RngExt;
use rand_pcg::Pcg32;

use super::Line;
use crate::meter::Metered;
use crate::problem::{Problem, Tools};
use crate::space::{Assignment, Bits, DistanceCache, Motion};
use blame::Blame;
use round::Round;
use trail::Trail;

/// No box counts as further than this from a place, so even a hopeless one can be matched.
const FAR: u16 = 60;
/// What a separate area of floor weighs, in pushes. Ends with an open floor are easy to join.
const AREA: u32 = 10;
/// Blame is raised after so many rounds without gain, and then fades with this chance. Raised
/// sooner, it drowns the distance.
const IDLE_ROUNDS: usize = 8;
const FADING: f64 = 0.05;
/// An attempt may take twice the rounds that led to its least gap, and this many more.
const SPARE_ROUNDS: usize = 1000;

/// One for each motion, in the order of [`MOTIONS`].
type Both<T> = [T; 2];
const MOTIONS: Both<Motion> = [Motion::Push, Motion::Pull];

pub(super) struct Mender<'a> {
    problem: &'a Problem,
    distances: Both<DistanceCache<'a>>,
    trails: Both<Trail<'a>>,
    /// How far the ends of the trails are from meeting, blame aside.
    gap: u32,
    blame: Blame,
    round: Option<Round<'a>>,
    rounds: usize,
    /// The rounds since one gained anything, or blame was raised.
    idle_rounds: usize,
    /// The least gap so far, and the round that came to it.
    record: (u32, usize),
}

impl<'a> Mender<'a> {
    pub fn new(problem: &'a Problem, rng: &mut Pcg32, tools: &mut Tools) -> Metered<Self> {
        let fronts = MOTIONS.map(|motion| problem.front(motion));
        let [pushes, pulls] = fronts.map(|front| {
            DistanceCache::new(&front.terrain, FAR, &mut tools.scene, &mut tools.meter)
        });
        let mut distances = [pushes?, pulls?];
        let trails = fronts.map(|front| Trail::new(&front.terrain, pick(&front.roots, rng)));
        let gap = gap(&trails, &mut distances[0], tools)?;
        Ok(Self {
            problem,
            distances,
            trails,
            gap,
            blame: Blame::new(&problem.floor),
            round: None,
            rounds: 0,
            idle_rounds: 0,
            record: (gap, 0),
        })
    }

    /// Does a small part of a round, and returns the solution if there is one by then.
    pub fn step(&mut self, rng: &mut Pcg32, tools: &mut Tools) -> Metered<Option<Line>> {
        let Some(round) = &mut self.round else {
            self.rounds += 1;
            let since_record = self.rounds - self.record.1;
            self.round = Round::new(self.problem, &self.trails, since_record, rng, tools)?;
            return Ok(None);
        };
        if round.go_on_patching(tools)? {
            return Ok(None);
        }
        let solution = solution(self.problem, &round.trails);
        if solution.is_none()
            && !round.begin_patch(&self.trails, &self.blame, &mut self.distances, tools)?
            && let Some(round) = self.round.take()
        {
            self.judge(round.trails, rng, tools)?;
        }
        Ok(solution)
    }

    /// Whether it has gone so long without getting closer that a new start is the better bet.
    pub fn is_stuck(&self) -> bool {
        self.rounds > 2 * self.record.1 + SPARE_ROUNDS
    }

    pub fn memory(&self) -> usize {
        let distances: usize = self.distances.iter().map(DistanceCache::memory).sum();
        distances + self.round.as_ref().map_or(0, Round::memory)
    }

    /// Drops what can be worked out again.
    pub fn thin_out(&mut self) {
        self.distances.iter_mut().for_each(DistanceCache::forget);
        self.round = None;
    }

    /// Keeps the `trails` of a round, unless they are worse by more than chance allows.
    fn judge(&mut self, trails: Both<Trail<'a>>, rng: &mut Pcg32, tools: &mut Tools) -> Metered {
        let gap = gap(&trails, &mut self.distances[0], tools)?;
        let blame = |[a, b]: &Both<Trail>| self.blame.of(&a.end.boxes, &b.end.boxes);
        let (new, old) = (gap + blame(&trails), self.gap + blame(&self.trails));
        self.idle_rounds = if new < old { 0 } else { self.idle_rounds + 1 };
        if self.idle_rounds == IDLE_ROUNDS {
            self.idle_rounds = 0;
            let [a, b] = &self.trails;
            self.blame.raise(&a.end.boxes, &b.end.boxes);
            if rng.random_bool(FADING) {
                self.blame.fade();
            }
        }
        // Each push of loss halves the chance.
        if new <= old + rng.random::<u32>().trailing_zeros() {
            (self.trails, self.gap) = (trails, gap);
        }
        self.record = self.record.min((gap, self.rounds));
        Ok(())
    }
}

/// The matching distance between the ends, with what the areas of their floors weigh.
fn gap(
    [pushed, pulled]: &Both<Trail>,
    pushes: &mut DistanceCache,
    tools: &mut Tools,
) -> Metered<u32> {
    let (terrain, floor) = (pushed.terrain, &*pushed.terrain.floor);
    let (boxes, places) = (&pushed.end.boxes, &pulled.end.boxes);
    let areas = floor.area_count(boxes) + floor.area_count(places);
    tools.meter.spend(areas * floor.fill_cost())?;
    let table = tools.distances_to(&(places - boxes), pushes)?;
    let (astray, area) = (boxes - places, floor.area(&pushed.end));
    let distance =
        Assignment::new(Some(Arc::new(table))).update(terrain, &astray, &area, &mut tools.meter)?;
    let farthest = u32::from(FAR) * astray.len() as u32;
    Ok(distance.unwrap_or(farthest) + AREA * areas as u32)
}

/// The solution, if the trails meet or one of them gets to the other end by itself.
fn solution(problem: &Problem, [pushed, pulled]: &Both<Trail>) -> Option<Line> {
    let is_finished = |trail: &Trail| {
        let (front, end) = (problem.front(trail.terrain.motion), &trail.end);
        trail.len() > 0 && front.is_finished(&end.boxes, &problem.floor.area(end))
    };
    let backwards = || pulled.states().into_iter().rev();
    if is_finished(pushed) {
        Some(Line(pushed.states()))
    } else if is_finished(pulled) {
        Some(Line(backwards().collect()))
    } else if pushed.end == pulled.end && pushed.len() + pulled.len() > 0 {
        let states = pushed.states().into_iter().chain(backwards().skip(1));
        Some(Line(states.collect()))
    } else {
        None
    }
}

fn pick<'a, T>(options: &'a [T], rng: &mut Pcg32) -> &'a T {
    &options[rng.random_range(0..options.len())]
}
