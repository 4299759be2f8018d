//! One line of play from each end, mended place by place until the two meet.
//!
//! A tree must take back every later move to undo an early mistake. Here only the moves near the
//! mistake are taken out, and what was gained elsewhere is kept. It proves nothing.

mod blame;
mod gap;
mod patch;
mod round;
mod site;
mod trail;

use rand::RngExt;
use rand_pcg::Pcg32;

use super::Line;
use crate::meter::Metered;
use crate::problem::{Auditor, Front, Problem, Tools};
use crate::space::{Bits, DistanceCache, Motion, Set, State};
use blame::Blame;
use gap::Gap;
use round::Round;
use trail::Trail;

/// No box counts as further than this from a place, so even a hopeless one can be matched.
const FAR: u16 = 120;
/// What a separate area of floor weighs, in pushes. Ends with an open floor are easy to join.
const AREA: u32 = 7;
/// Blame and tolls are raised after so many rounds without gain, and then fade with this chance.
/// Fading faster, they let the same faults come back.
const IDLE_ROUNDS: usize = 8;
const FADING: f64 = 0.03;
const TOLL: u16 = 2;
/// An attempt may take twice the rounds that led to its fewest faults, and this many more.
const SPARE_ROUNDS: usize = 6000;
/// A loss of this many pushes halves the chance that a round is kept.
const HEAT: u32 = 4;
/// An end that is lost can hold an attempt up for good. So the ends are audited every so many
/// rounds, in this many states, with at most one unit of work for so many of the rest.
const ROUNDS_BETWEEN_AUDITS: usize = 10;
const AUDIT_STATES: usize = 256;
const WORK_PER_AUDIT_WORK: i64 = 4;

/// One for each motion, in the order of [`MOTIONS`].
type Both<T> = [T; 2];
const MOTIONS: Both<Motion> = [Motion::Push, Motion::Pull];

pub(super) struct Mender<'a> {
    problem: &'a Problem,
    distances: Both<DistanceCache<'a>>,
    trails: Both<Trail<'a>>,
    gap: Gap,
    auditors: Both<Auditor<'a>>,
    /// The work of the rounds, less what the audits are charged.
    audit_credit: i64,
    blame: Blame,
    round: Option<Round<'a>>,
    rounds: usize,
    /// The rounds since one gained anything, or blame was raised, and their sites. On a large
    /// floor the other faults have not been tried, and are not to blame.
    idle_rounds: usize,
    tried: Set,
    /// The fewest faults so far, and the round that came to them.
    record: (usize, usize),
}

impl<'a> Mender<'a> {
    pub fn new(problem: &'a Problem, rng: &mut Pcg32, tools: &mut Tools) -> Metered<Self> {
        let fronts = MOTIONS.map(|motion| problem.front(motion));
        let [pushes, pulls] = fronts.map(|front| {
            DistanceCache::new(&front.terrain, FAR, &mut tools.scene, &mut tools.meter)
        });
        let mut distances = [pushes?, pulls?];
        let trails = fronts.map(|front| Trail::new(&front.terrain, pick_root(front, rng)));
        let gap = Gap::new(&trails, &mut distances[0], tools)?;
        Ok(Self {
            problem,
            distances,
            trails,
            record: (gap.faults, 0),
            gap,
            auditors: fronts.map(|front| Auditor::new(&front.terrain)),
            audit_credit: 0,
            blame: Blame::new(&problem.floor),
            round: None,
            rounds: 0,
            idle_rounds: 0,
            tried: problem.floor.empty_set(),
        })
    }

    /// Does a small part of a round, and returns the solution if there is one by then.
    pub fn step(&mut self, rng: &mut Pcg32, tools: &mut Tools) -> Metered<Option<Line>> {
        let before = tools.meter.work();
        let solution = self.advance(rng, tools)?;
        self.audit_credit += (tools.meter.work() - before) as i64;
        Ok(solution)
    }

    fn advance(&mut self, rng: &mut Pcg32, tools: &mut Tools) -> Metered<Option<Line>> {
        let Some(round) = &mut self.round else {
            self.rounds += 1;
            if self.rounds.is_multiple_of(ROUNDS_BETWEEN_AUDITS) && self.audit_credit > 0 {
                self.audit(tools)?;
            }
            let since_record = self.rounds - self.record.1;
            self.round = Round::new(self.problem, &self.trails, since_record, rng, tools)?;
            return Ok(None);
        };
        if round.go_on_patching(&self.blame, tools)? {
            return Ok(None);
        }
        let solution = solution(self.problem, &round.trails);
        if solution.is_none()
            && !round.begin_patch(
                &self.trails,
                &self.gap,
                &self.blame,
                &mut self.distances,
                tools,
            )?
            && let Some(round) = self.round.take()
        {
            self.tried |= &round.site.squares;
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
        let auditors: usize = self.auditors.iter().map(Auditor::memory).sum();
        distances + auditors + self.round.as_ref().map_or(0, Round::memory)
    }

    /// Drops what can be worked out again.
    pub fn thin_out(&mut self) {
        self.distances.iter_mut().for_each(DistanceCache::forget);
        self.auditors = (self.trails.each_ref()).map(|trail| Auditor::new(trail.terrain));
        self.round = None;
    }

    /// Takes back what has led to an end that an audit proves lost. An open floor seldom is.
    fn audit(&mut self, tools: &mut Tools) -> Metered {
        let before = tools.meter.work();
        for end in 0..MOTIONS.len() {
            let trail = &mut self.trails[end];
            // An audit that a limit cuts short spoils nothing.
            if !self.problem.floor.shut(&trail.end).is_empty()
                && let Ok(Some(pattern)) = self.auditors[end].audit(&trail.end, AUDIT_STATES, tools)
            {
                trail.escape(&pattern, tools)?;
                self.gap = Gap::new(&self.trails, &mut self.distances[0], tools)?;
            }
        }
        self.audit_credit -= (1 + WORK_PER_AUDIT_WORK) * (tools.meter.work() - before) as i64;
        Ok(())
    }

    /// Keeps the `trails` of a round, unless they are worse by more than chance allows.
    fn judge(&mut self, trails: Both<Trail<'a>>, rng: &mut Pcg32, tools: &mut Tools) -> Metered {
        let gap = Gap::new(&trails, &mut self.distances[0], tools)?;
        let new = gap.width + self.blame.of(&trails);
        let old = self.gap.width + self.blame.of(&self.trails);
        self.record = self.record.min((gap.faults, self.rounds));
        self.idle_rounds += 1;
        if new <= old + HEAT * rng.random::<u32>().trailing_zeros() {
            (self.trails, self.gap) = (trails, gap);
        }
        if new < old {
            self.end_idling();
        } else if self.idle_rounds == IDLE_ROUNDS {
            self.weigh_faults(rng, tools)?;
            self.end_idling();
        }
        Ok(())
    }

    fn end_idling(&mut self) {
        (self.idle_rounds, self.tried) = (0, self.problem.floor.empty_set());
    }

    /// Raises blame and tolls where the idle rounds have tried, and measures the gap anew.
    fn weigh_faults(&mut self, rng: &mut Pcg32, tools: &mut Tools) -> Metered {
        self.blame.raise(&self.trails, &self.tried);
        self.raise_tolls(tools)?;
        if rng.random_bool(FADING) {
            self.blame.fade();
            (self.distances.iter_mut()).for_each(|cache| blame::fade(cache.tolls_mut()));
        }
        self.distances.iter_mut().for_each(DistanceCache::forget);
        self.gap = Gap::new(&self.trails, &mut self.distances[0], tools)?;
        Ok(())
    }

    /// Makes the step dearer that each end has failed to take towards the other. Then it pays to
    /// clear the way for that step, or the distances lead round by another.
    fn raise_tolls(&mut self, tools: &mut Tools) -> Metered {
        for pair in &self.gap.pairs {
            for (own, other) in [(0, 1), (1, 0)] {
                let (from, meter) = (pair[own], &mut tools.meter);
                if self.tried.contains(from)
                    && let Some(way) = self.distances[own].first_step(from, pair[other], meter)?
                {
                    let to = self.problem.floor.next(from, way);
                    self.distances[own].raise_toll(from, way, TOLL);
                    self.distances[other].raise_toll(to, way.opposite(), TOLL);
                }
            }
        }
        Ok(())
    }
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

/// The more room the player has in a root, the likelier it is.
fn pick_root<'a>(front: &'a Front, rng: &mut Pcg32) -> &'a State {
    let lots = |root| std::iter::repeat_n(root, front.terrain.floor.area(root).len());
    let lots: Vec<_> = front.roots.iter().flat_map(lots).collect();
    lots[rng.random_range(0..lots.len())]
}
