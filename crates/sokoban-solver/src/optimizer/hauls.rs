//! A quick first shortening, which sees a solution as *hauls*: one box taken from here to there.
//!
//! Changes are chosen by distances on the empty floor, which cost next to nothing, and are kept
//! only if playing them saves moves.

mod changes;
mod driver;

use std::ops::Range;
use std::rc::Rc;

use crate::meter::{Meter, Metered};
use crate::space::{Bits, Floor, Push, Spot, State, Terrain, narrowly};
use driver::Driver;

/// It keeps a table of distances that grows with the square of this.
const MAX_SPOTS: usize = 2048;

/// Pushes of one box in a row.
#[derive(Clone)]
struct Haul {
    from: Spot,
    to: Spot,
    /// Empty while no way has been chosen.
    pushes: Rc<[Push]>,
}

/// Where a solution is cut into hauls.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Grain {
    /// Where the player turns to another box.
    Box,
    /// At every turn, so that a box can be pushed part of its way in passing.
    Line,
}

/// The position before a haul, and the moves that the haul takes from there.
#[derive(Clone)]
struct Stage<B> {
    boxes: B,
    player: Spot,
    moves: u32,
}

/// A solution as hauls, each with its stage.
struct Tour<'a, B> {
    floor: &'a Floor,
    driver: Driver<'a>,
    hauls: Vec<Haul>,
    stages: Vec<Stage<B>>,
}

/// Replaces `pushes` with some that take fewer moves. Stopped by a limit, it leaves the best so far.
pub(crate) fn shorten_hauls(
    terrain: &Terrain,
    start: &State,
    pushes: &mut Vec<Push>,
    memory: usize,
    meter: &mut Meter,
) -> Metered {
    let spots = terrain.floor.spots();
    if spots > MAX_SPOTS || 2 * spots * spots * size_of::<u16>() > memory {
        return Ok(());
    }
    narrowly!(terrain.floor, |B| {
        for grain in [Grain::Box, Grain::Line] {
            let mut tour = Tour::<B>::new(terrain, start, pushes, grain, meter)?;
            let ended = tour.improve(grain, meter);
            *pushes = tour
                .hauls
                .iter()
                .flat_map(|haul| haul.pushes.iter().copied())
                .collect();
            ended?;
        }
        Ok(())
    })
}

impl Haul {
    fn between(from: Spot, to: Spot) -> Self {
        Self {
            from,
            to,
            pushes: Rc::default(),
        }
    }

    /// Where the player begins to push, or as near to that as is known.
    fn start(&self, floor: &Floor) -> Spot {
        self.pushes
            .first()
            .map_or(self.from, |push| push.stand(floor))
    }

    /// Where the player ends, or as near to that as is known.
    fn end(&self) -> Spot {
        self.pushes.last().map_or(self.to, |push| push.from())
    }
}

impl<'a, B: Bits> Tour<'a, B> {
    fn new(
        terrain: &'a Terrain,
        start: &State,
        pushes: &[Push],
        grain: Grain,
        meter: &mut Meter,
    ) -> Metered<Self> {
        let floor = &*terrain.floor;
        let mut tour = Self {
            floor,
            driver: Driver::new(terrain),
            hauls: Vec::new(),
            stages: Vec::new(),
        };
        let (mut boxes, mut player) = (B::of(&start.boxes), start.player);
        for pushes in pushes.chunk_by(|push, next| {
            push.to(floor) == next.from()
                && (grain == Grain::Box || push.direction == next.direction)
        }) {
            let haul = Haul {
                from: pushes[0].from(),
                to: pushes[pushes.len() - 1].to(floor),
                pushes: pushes.into(),
            };
            let moves = tour
                .driver
                .follow(&boxes, player, &haul, meter)?
                .expect("a solution can be played");
            let after = (boxes.with_move(haul.from, haul.to), haul.end());
            tour.stages.push(Stage {
                boxes,
                player,
                moves,
            });
            tour.hauls.push(haul);
            (boxes, player) = after;
        }
        Ok(tour)
    }

    /// Plays `hauls` in place of those in `range`, and keeps them if that saves moves.
    fn try_change(
        &mut self,
        mut range: Range<usize>,
        mut hauls: Vec<Haul>,
        meter: &mut Meter,
    ) -> Metered<bool> {
        meter.spend(1 + hauls.len() / 2)?;
        let Stage {
            mut boxes,
            mut player,
            ..
        } = self.stages[range.start].clone();
        if !boxes_are_at_hand(boxes.clone(), &hauls)
            || (hauls.is_empty() && range.len() == self.hauls.len())
        {
            return Ok(false);
        }
        let mut saved: i64 = self.stages[range.clone()]
            .iter()
            .map(|stage| i64::from(stage.moves))
            .sum();
        let mut stages = Vec::with_capacity(hauls.len() + 1);
        loop {
            let next_stage = self.stages.get(range.end);
            if stages.len() == hauls.len() {
                // The change reaches on until the player stands where they did before.
                let Some(stage) = next_stage.filter(|stage| stage.player != player) else {
                    break;
                };
                saved += i64::from(stage.moves);
                hauls.push(self.hauls[range.end].clone());
                range.end += 1;
            }
            let (haul, later) = hauls[stages.len()..]
                .split_first_mut()
                .expect("one is left");
            let next = later.first().or(self.hauls.get(range.end));
            let Some(moves) = self.driver.drive(&boxes, player, haul, next, meter)? else {
                return Ok(false);
            };
            saved -= i64::from(moves);
            let after = (boxes.with_move(haul.from, haul.to), haul.end());
            stages.push(Stage {
                boxes,
                player,
                moves,
            });
            (boxes, player) = after;
            if saved
                + self
                    .stages
                    .get(range.end)
                    .map_or(0, |stage| i64::from(stage.moves))
                <= 0
            {
                return Ok(false);
            }
        }
        if saved > 0 {
            self.hauls.splice(range.clone(), hauls);
            self.stages.splice(range, stages);
        }
        Ok(saved > 0)
    }
}

/// Whether each haul finds its box, and its last square free.
fn boxes_are_at_hand(mut boxes: impl Bits, hauls: &[Haul]) -> bool {
    hauls.iter().all(|haul| {
        let is_there = boxes.contains(haul.from);
        boxes.remove(haul.from);
        let is_free = !boxes.contains(haul.to);
        boxes.insert(haul.to);
        is_there && is_free
    })
}
