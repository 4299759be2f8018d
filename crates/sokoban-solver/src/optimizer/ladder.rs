//! Lets the rungs take turns, each on one stretch of the solution at a time.

use std::ops::Range;
use std::sync::Arc;

use sokoban_core::{Move, Moves, Position};

use super::aim::Aim;
use super::rung::{Found, RUNGS, Rung, Shortener};
use super::shortest::Stretch;
use crate::Limit;
use crate::meter::{Meter, Metered};
use crate::space::{Floor, Motion, Push, Scene, State, Terrain, moves_of, wins};

/// Longer solutions are taken this many pushes at a time, so that gains are kept as they come.
const MAX_STRETCH: usize = 2000;
/// Free boxes begin with stretches this long, and take longer ones for as long as they get through.
const FIRST_FREE_STRETCH: usize = 40;
/// The work of a search with free boxes. It grows by one part in so many of the work since a gain.
const FREE_WORK: u64 = 300_000;
const FREE_WORK_GROWTH: u64 = 200;
/// The further work that a rung earns for each move, push or line that it saves.
const WORK_PER_GAIN: u64 = 200_000;
const BYTES_PER_SPOT: usize = 96;

/// What is wanted of the optimizer.
pub(super) struct Task<'a> {
    pub aim: Aim,
    pub pushes: Range<usize>,
    pub others: &'a [Moves],
    pub memory: usize,
    /// Whether it goes on however rare gains become.
    pub is_tireless: bool,
    /// It is shown each gain.
    pub listener: &'a dyn Fn(&Moves),
}

/// How a rung has fared.
struct Record {
    rung: Rung,
    /// The work that it has had, less what it has earned.
    debt: u64,
    /// What it has earned in its present turn.
    earned: u64,
    /// The work that it may spend on a stretch, where it could spend any amount.
    work: u64,
    /// The pushes that it takes at a time.
    length: usize,
    /// The number of gains that had been made when it was last tried.
    tried_on: Option<usize>,
}

struct Climber<'a> {
    floor: &'a Floor,
    aim: Aim,
    shortener: Shortener<'a>,
    best: &'a mut Moves,
    listener: &'a dyn Fn(&Moves),
    /// The number of moves before the range, the position after them, and the number after it.
    head: usize,
    first: State,
    tail: usize,
    gains: usize,
    work_at_gain: u64,
}

impl Task<'_> {
    /// Replaces `best` with each better solution that it finds. Returns whether that is proved
    /// to be the best.
    pub fn climb(&self, position: &Position, best: &mut Moves, meter: &mut Meter) -> Metered<bool> {
        meter.record_best(best.score());
        meter.check()?;
        let floor = Arc::new(Floor::new(position.level()));
        let memory =
            (self.memory.checked_sub(floor.spots() * BYTES_PER_SPOT)).ok_or(Limit::Memory)?;
        let mut scene = Scene::new(&floor, meter)?;
        let terrain = Terrain::new(
            Arc::clone(&floor),
            &mut scene,
            Motion::Push,
            floor.goals.clone(),
            meter,
        )?;
        let start = floor.state(position);
        let (passed, head) = leading_pushes(&floor, &start, best, self.pushes.start);
        let mut first = start.clone();
        passed
            .iter()
            .for_each(|push| push.apply(&floor, &mut first));
        let mut later = (head..best.len()).filter(|index| best[*index].is_push());
        let Some(last) = later.by_ref().take(self.pushes.len()).last() else {
            return Ok(true);
        };
        let tail = later.next().map_or(0, |_| best.len() - last - 1);
        let others = (self.others.iter())
            .map(|other| leading_pushes(&floor, &start, other, MAX_STRETCH).0)
            .collect();
        let mut climber = Climber {
            floor: &floor,
            aim: self.aim,
            shortener: Shortener::new(&terrain, scene, start, others, memory),
            best,
            listener: self.listener,
            head,
            first,
            tail,
            gains: 0,
            work_at_gain: 0,
        };
        let ended = climber.take_turns(self.is_tireless, meter);
        assert!(wins(position, best), "what the optimizer found wins");
        ended
    }
}

impl Climber<'_> {
    /// Gives each turn to the rung with the least debt, among those that may find something new.
    fn take_turns(&mut self, is_tireless: bool, meter: &mut Meter) -> Metered<bool> {
        let mut records = RUNGS.map(|(rung, wait)| Record {
            rung,
            debt: 1000 * wait,
            earned: 0,
            work: FREE_WORK,
            length: if let Rung::Free(_) = rung {
                FIRST_FREE_STRETCH
            } else {
                MAX_STRETCH
            },
            tried_on: None,
        });
        loop {
            let (before, idle) = (meter.work(), meter.work() - self.work_at_gain);
            let goes_on = is_tireless || idle < self.work_at_gain;
            let due = records.iter_mut().filter(|record| {
                record.tried_on != Some(self.gains)
                    || goes_on && matches!(record.rung, Rung::Free(_) | Rung::Pull)
            });
            let Some(record) = due.min_by_key(|record| record.debt) else {
                return Ok(false);
            };
            record.tried_on = Some(self.gains);
            record.work = match record.rung {
                Rung::Pull => record.work.max(record.debt),
                _ => FREE_WORK + idle / FREE_WORK_GROWTH,
            };
            if self.sweep(record, meter)? {
                return Ok(true);
            }
            meter.spend(1)?;
            record.debt = (record.debt + meter.work() - before)
                .saturating_sub(std::mem::take(&mut record.earned));
        }
    }

    /// Searches each stretch of the range in turn. Returns whether that has proved it the best.
    fn sweep(&mut self, record: &mut Record, meter: &mut Meter) -> Metered<bool> {
        let (mut state, mut begin, mut length) = (self.first.clone(), self.head, record.length);
        let is_free = matches!(record.rung, Rung::Free(_));
        loop {
            let open = &self.best[begin..self.best.len() - self.tail];
            let (pushes, used) = leading_pushes(self.floor, &state, open, length);
            if pushes.is_empty() {
                return Ok(false);
            }
            let ends_range = !open[used..].iter().any(|step| step.is_push());
            let is_last = ends_range && self.tail == 0;
            let mut end = if is_last {
                self.best.len()
            } else {
                begin + used
            };
            let previous = begin.checked_sub(1).map(|last| self.best[last]);
            let cost = self.aim.cost(previous, &self.best[begin..end]);
            let stretch = Stretch {
                start: &state,
                heading: previous.map(Move::direction),
                pushes: &pushes,
                aim: self.aim,
                cost,
                is_last,
            };
            meter.spend(1 + (end - begin) / 8 + self.floor.spots() / 16)?;
            let found = match self
                .shortener
                .shorten(record.rung, &stretch, record.work, meter)
            {
                Err(Limit::Memory) if is_free => {
                    length = (length.min(2 * pushes.len()) * 7 / 8).max(8);
                    Found::default()
                }
                Err(Limit::Memory) => {
                    length = pushes.len() / 2;
                    continue;
                }
                found => {
                    length = MAX_STRETCH.min(length + usize::from(is_free) * (1 + length / 16));
                    found?
                }
            };
            if let Some(pushes) = found.pushes {
                let moves = moves_of(self.floor, &state, &pushes, meter)?;
                let new_cost = self.aim.cost(previous, &moves);
                if new_cost < cost {
                    (self.gains, self.work_at_gain) = (self.gains + 1, meter.work());
                    record.earned += WORK_PER_GAIN * ((cost >> 32) - (new_cost >> 32));
                }
                // A change that gains nothing may open the way to one that does.
                if new_cost < cost || new_cost == cost && is_free {
                    let (count, mut all) = (moves.len(), Vec::from(std::mem::take(self.best)));
                    all.splice(begin..end, moves);
                    (*self.best, end) = (all.into(), begin + count);
                    if new_cost < cost {
                        (self.listener)(self.best);
                    }
                    meter.record_best(self.best.score());
                    meter.spend(self.best.len() / 32)?;
                }
            }
            if is_free {
                record.length = length;
            }
            if ends_range {
                return Ok(found.is_best && begin == self.head);
            }
            // Stretches overlap, so that no gain is lost at their seams.
            let stride = length - if is_free { length / 2 } else { length / 4 };
            let (passed, used) = leading_pushes(self.floor, &state, &self.best[begin..end], stride);
            passed
                .iter()
                .for_each(|push| push.apply(self.floor, &mut state));
            begin += used;
        }
    }
}

/// The first `count` pushes of `moves` at most, and the number of moves up to the last of them.
fn leading_pushes(
    floor: &Floor,
    start: &State,
    moves: &[Move],
    count: usize,
) -> (Vec<Push>, usize) {
    let (mut player, mut pushes, mut used) = (start.player, Vec::new(), 0);
    for (step, number) in moves.iter().zip(1..) {
        if pushes.len() == count {
            break;
        }
        player = floor.next(player, step.direction());
        if step.is_push() {
            pushes.push(Push::new(player, step.direction()));
            used = number;
        }
    }
    (pushes, used)
}
