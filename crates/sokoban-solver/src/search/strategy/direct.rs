//! Brings each box straight to a goal and never looks back: for large levels that are easy.
//!
//! Nothing here looks at the whole floor for each box, so its time grows with the length of the
//! solution. It proves nothing, and gives up where boxes must make way for each other.

use std::collections::BTreeSet;

use sokoban_core::Direction;

use super::{Status, Strategy};
use crate::meter::{Meter, Metered};
use crate::problem::{Problem, Tools};
use crate::search::Solution;
use crate::search::carrier::Carrier;
use crate::space::{Bits, Floor, Spot};

/// On a smaller floor the other strategies are quick too, and find shorter solutions.
pub(super) const MIN_SPOTS: usize = 512;
/// After this much work on a goal no further box is tried for it.
const WORK_PER_GOAL: u64 = 50_000;
/// A failure can cost a search of the whole floor, so an attempt ends after a few.
const MAX_FAILURES: usize = 8;

/// Which of the goals that may be filled now comes next, and with which box.
#[derive(Clone, Copy)]
enum Order {
    /// The goal nearest the player, with the box nearest to it.
    Nearest,
    /// The first goal in reading order, with the box nearest to it.
    First,
    /// The first goal with the first box, so that boxes in a row need not pass each other.
    InTurn,
}

const ORDERS: [Order; 3] = [Order::Nearest, Order::First, Order::InTurn];

pub(super) struct Direct<'a> {
    problem: &'a Problem,
    attempts_made: usize,
    attempt: Option<Attempt<'a>>,
}

struct Attempt<'a> {
    carrier: Carrier<'a>,
    loose: BTreeSet<Spot>,
    /// The empty goals. Those of the last layer are to be filled first.
    layers: Vec<BTreeSet<Spot>>,
    /// Goals of that layer that no box could be brought to, so far.
    put_off: Vec<Spot>,
    has_advanced: bool,
    failures: usize,
}

impl<'a> Direct<'a> {
    pub fn new(problem: &'a Problem) -> Self {
        Self {
            problem,
            attempts_made: 0,
            attempt: None,
        }
    }
}

impl Strategy for Direct<'_> {
    fn step(&mut self, tools: &mut Tools) -> Metered<Status> {
        let Problem {
            floor,
            start,
            forward,
            ..
        } = self.problem;
        let Some(order) = ORDERS
            .get(self.attempts_made)
            .filter(|_| start.boxes != floor.goals)
        else {
            return Ok(Status::GaveUp);
        };
        let attempt = match &mut self.attempt {
            Some(attempt) => attempt,
            none => none.insert(Attempt {
                carrier: Carrier::new(&forward.terrain, start.clone()),
                loose: (&start.boxes - &floor.goals).iter().collect(),
                layers: layers(self.problem, &mut tools.meter)?,
                put_off: Vec::new(),
                has_advanced: false,
                failures: 0,
            }),
        };
        if attempt.loose.is_empty() {
            return Ok(Status::Solved(Solution::Moves(
                attempt.carrier.take_moves(),
            )));
        }
        if !attempt.fill_next_goal(floor, *order, &mut tools.meter)? {
            (self.attempt, self.attempts_made) = (None, self.attempts_made + 1);
        }
        Ok(Status::Searching)
    }

    fn share(&self) -> u64 {
        u64::MAX
    }

    fn memory(&self) -> usize {
        // The trees of boxes and of goals may be half empty.
        let sets = 4 * size_of::<Spot>();
        self.attempt.as_ref().map_or(0, |attempt| {
            attempt.carrier.memory() + sets * attempt.loose.len()
        })
    }

    fn start_over(&mut self) {
        self.attempt = None;
    }

    fn shrink(&mut self) -> bool {
        (self.attempt, self.attempts_made) = (None, ORDERS.len());
        true
    }
}

impl Attempt<'_> {
    /// Tries one goal, and returns whether there is still hope.
    fn fill_next_goal(&mut self, floor: &Floor, order: Order, meter: &mut Meter) -> Metered<bool> {
        let Some(layer) = self.layers.last_mut() else {
            return Ok(false);
        };
        let next = match order {
            Order::Nearest => nearest(floor, layer, self.carrier.player(), meter)?,
            Order::First | Order::InTurn => layer.first().copied(),
        };
        let Some(goal) = next else {
            if self.put_off.is_empty() {
                self.layers.pop();
                return Ok(true);
            }
            layer.extend(self.put_off.drain(..));
            return Ok(std::mem::take(&mut self.has_advanced));
        };
        layer.remove(&goal);
        if self.fill(floor, goal, order, meter)? {
            self.has_advanced = true;
        } else {
            self.put_off.push(goal);
            self.failures += 1;
        }
        Ok(self.failures <= MAX_FAILURES)
    }

    /// Brings the first box that can get there to `goal`.
    fn fill(
        &mut self,
        floor: &Floor,
        goal: Spot,
        order: Order,
        meter: &mut Meter,
    ) -> Metered<bool> {
        let (mut stuck, mut is_filled) = (Vec::new(), false);
        let began = meter.work();
        while !is_filled
            && meter.work() - began < WORK_PER_GOAL
            && let Some(from) = match order {
                Order::Nearest | Order::First => nearest(floor, &self.loose, goal, meter)?,
                Order::InTurn => self.loose.first().copied(),
            }
        {
            self.loose.remove(&from);
            is_filled = self.carrier.carry(from, goal, meter)?;
            stuck.extend((!is_filled).then_some(from));
        }
        self.loose.extend(stuck);
        Ok(is_filled)
    }
}

/// The one of `spots` that is fewest rows and columns from `centre`.
fn nearest(
    floor: &Floor,
    spots: &BTreeSet<Spot>,
    centre: Spot,
    meter: &mut Meter,
) -> Metered<Option<Spot>> {
    let row = floor.offset(Direction::Down).unsigned_abs();
    let mut best: Option<(u32, Spot)> = None;
    for rows in 0..=floor.spots() / row {
        if spots.is_empty() || best.is_some_and(|(distance, _)| distance as usize <= rows) {
            break;
        }
        meter.spend(4)?;
        for level in [centre.saturating_sub(rows * row), centre + rows * row] {
            let beside = [
                spots.range(..level).next_back(),
                spots.range(level..).next(),
            ];
            let found = beside
                .into_iter()
                .flatten()
                .map(|spot| (floor.distance(*spot, centre), *spot));
            best = found.chain(best).min();
        }
    }
    Ok(best.map(|(_, spot)| spot))
}

/// The empty goals, peeled from the outside in: a box can be pulled off each goal of a layer once
/// those of the layers before are gone.
fn layers(problem: &Problem, meter: &mut Meter) -> Metered<Vec<BTreeSet<Spot>>> {
    let (floor, start) = (&*problem.floor, &problem.start);
    let mut left = &floor.goals - &start.boxes;
    let mut free = floor.empty_set();
    let mut pending: Vec<_> = (&start.boxes - &floor.goals).iter().collect();
    let mut beside_free = Vec::new();
    let mut layers = Vec::new();
    loop {
        free.extend(pending.iter().copied());
        while let Some(spot) = pending.pop() {
            meter.spend(1)?;
            for next in floor.neighbours(spot) {
                if left.contains(next) {
                    beside_free.push(next);
                } else if floor.squares.contains(next)
                    && !floor.goals.contains(next)
                    && !free.contains(next)
                {
                    free.insert(next);
                    pending.push(next);
                }
            }
        }
        meter.spend(beside_free.len())?;
        let can_leave = |goal: &Spot| {
            Direction::ALL.into_iter().any(|way| {
                let to = floor.next(*goal, way);
                free.contains(to) && free.contains(floor.next(to, way))
            })
        };
        let layer: BTreeSet<_> = beside_free.iter().copied().filter(can_leave).collect();
        if layer.is_empty() {
            layers.push(left.iter().collect());
            return Ok(layers);
        }
        layer.iter().for_each(|goal| left.remove(*goal));
        beside_free.retain(|goal| left.contains(*goal));
        pending.extend(&layer);
        layers.push(layer);
    }
}
