//! Tries ever larger vicinities, each on one stretch of the solution at a time.

use std::sync::Arc;

use sokoban_core::{Metric, Move, Moves, Position, Score};

use super::displacement::{self, Nearby, Reach};
use super::shortest::{self, Stretch};
use super::vicinity::Vicinity;
use super::{hauls, reordering};
use crate::Limit;
use crate::meter::{Meter, Metered};
use crate::space::{Floor, Motion, Push, Scene, State, Terrain, Walker, moves_of, wins};

/// Longer solutions are taken this many pushes at a time, so that gains are kept as they come.
const MAX_STRETCH: usize = 2000;

/// A way to look for something shorter.
#[derive(Clone, Copy)]
enum Rung {
    /// No vicinity, but quick changes to whole hauls. It saves moves only.
    Hauls,
    /// Some boxes stand a little elsewhere, each within its reach.
    Displace(&'static [Reach]),
    /// Up to this many runs of pushes are made earlier or later.
    Reorder(usize),
}

const ALL: usize = usize::MAX;
const RUNGS: [Rung; 12] = [
    Rung::Hauls,
    Rung::Displace(&[]),
    Rung::Displace(&[Reach::new(4, 4)]),
    Rung::Reorder(1),
    Rung::Displace(&[Reach::new(ALL, 12)]),
    Rung::Reorder(4),
    Rung::Displace(&[Reach::new(6, 8), Reach::new(6, 4)]),
    Rung::Displace(&[Reach::new(ALL, 200)]),
    Rung::Reorder(12),
    Rung::Displace(&[Reach::new(ALL, 4), Reach::new(4, 16)]),
    Rung::Displace(&[Reach::new(6, 6), Reach::new(6, 4), Reach::new(6, 4)]),
    Rung::Displace(&[Reach::new(ALL, 12), Reach::new(8, 40)]),
];

/// After a gain it goes back to this rung. Those before have little to add by then.
const FIRST_REPEATED: usize = 2;

const BYTES_PER_SPOT: usize = 48;

/// Replaces `best` with each better solution that it finds.
pub(crate) fn climb(
    position: &Position,
    best: &mut Moves,
    metric: Metric,
    memory: usize,
    meter: &mut Meter,
) -> Metered {
    let ended = try_all_rungs(position, best, metric, memory, meter);
    assert!(wins(position, best), "what the optimizer found wins");
    ended
}

fn try_all_rungs(
    position: &Position,
    best: &mut Moves,
    metric: Metric,
    memory: usize,
    meter: &mut Meter,
) -> Metered {
    meter.record_best(best.score());
    meter.check()?;
    let floor = Arc::new(Floor::new(position.level()));
    let memory = (memory.checked_sub(floor.spots() * BYTES_PER_SPOT)).ok_or(Limit::Memory)?;
    let mut scene = Scene::new(&floor, meter)?;
    let mut climber = Climber {
        terrain: Terrain::new(
            Arc::clone(&floor),
            &mut scene,
            Motion::Push,
            floor.goals.clone(),
            meter,
        )?,
        start: floor.state(position),
        nearby: Nearby::default(),
        walker: Walker::new(&floor),
        metric,
        memory,
    };
    // Each rung is tried again only once the solution has changed.
    let mut tried_on = [None; RUNGS.len()];
    let mut rung = 0;
    while tried_on.iter().any(|score| *score != Some(best.score())) {
        let before = best.score();
        if tried_on[rung] != Some(before) {
            tried_on[rung] = Some(before);
            climber.sweep(RUNGS[rung], best, meter)?;
        }
        rung = if best.score() == before || rung < FIRST_REPEATED {
            (rung + 1) % RUNGS.len()
        } else {
            FIRST_REPEATED
        };
    }
    Ok(())
}

struct Climber {
    terrain: Terrain,
    start: State,
    nearby: Nearby,
    walker: Walker,
    metric: Metric,
    memory: usize,
}

impl Climber {
    /// Searches the vicinity of each stretch of `best` in turn.
    fn sweep(&mut self, rung: Rung, best: &mut Moves, meter: &mut Meter) -> Metered {
        let floor = Arc::clone(&self.terrain.floor);
        let (mut state, mut begin, mut length) = (self.start.clone(), 0, MAX_STRETCH);
        while begin < best.len() && length > 0 {
            let (pushes, used) = leading_pushes(&floor, &state, &best[begin..], length);
            let is_last = !best[begin + used..].iter().any(|step| step.is_push());
            let mut end = if is_last { best.len() } else { begin + used };
            let stretch = Stretch {
                start: &state,
                pushes: &pushes,
                is_last,
                may_be_empty: begin > 0 || !is_last,
            };
            let Some(shorter) = self.shorten(rung, &stretch, meter)? else {
                length = pushes.len() / 2;
                continue;
            };
            let moves = moves_of(&floor, &state, &shorter, meter)?;
            let new = Score::new(moves.len(), shorter.len());
            if new.beats(Score::new(end - begin, pushes.len()), self.metric) {
                let mut all = Vec::from(std::mem::take(best));
                all.splice(begin..end, moves);
                (*best, end) = (all.into(), begin + new.moves());
                meter.record_best(best.score());
                meter.spend(best.len() / 32)?;
            }
            if is_last {
                break;
            }
            // Stretches overlap, so that no gain is lost at their seams.
            let (passed, used) =
                leading_pushes(&floor, &state, &best[begin..end], length - length / 4);
            passed
                .iter()
                .for_each(|push| push.apply(&floor, &mut state));
            begin += used;
        }
        Ok(())
    }

    /// The best pushes through the vicinity of `stretch`, unless that takes too much memory.
    fn shorten(
        &mut self,
        rung: Rung,
        stretch: &Stretch,
        meter: &mut Meter,
    ) -> Metered<Option<Vec<Push>>> {
        let mut vicinity = Vicinity::new(&self.terrain, self.memory / 3);
        let collected = match rung {
            Rung::Hauls => return self.shorten_hauls(stretch, meter).map(Some),
            Rung::Displace(reaches) => displacement::collect(
                &self.terrain,
                stretch,
                reaches,
                &mut self.nearby,
                &mut vicinity,
                meter,
            ),
            Rung::Reorder(runs) => {
                reordering::collect(&self.terrain.floor, stretch, runs, &mut vicinity, meter)
            }
        };
        let found = collected.and_then(|()| {
            let search =
                shortest::Search::new(&self.terrain, &vicinity, self.metric, self.memory / 2);
            search.run(stretch, &mut self.walker, meter)
        });
        match found {
            Err(Limit::Memory) => Ok(None),
            found => found.map(Some),
        }
    }

    fn shorten_hauls(&self, stretch: &Stretch, meter: &mut Meter) -> Metered<Vec<Push>> {
        let mut pushes = stretch.pushes.to_vec();
        if self.metric == Metric::Moves && stretch.is_last {
            hauls::shorten_hauls(
                &self.terrain,
                stretch.start,
                &mut pushes,
                self.memory,
                meter,
            )?;
        }
        Ok(pushes)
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
