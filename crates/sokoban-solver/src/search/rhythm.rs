//! A search that tries first the lines that surprise least: each push is near the last, or repeats
//! what was done a few pushes ago, one place further on.
//!
//! A sweep along a row of like boxes then costs little more than its first few pushes, however long
//! it is and however much worse the position looks on the way.

use sokoban_core::Direction;

use super::two_ended::{Expansion, OneEnded};
use crate::meter::Metered;
use crate::problem::{Front, Tools};
use crate::space::{Bits, Id, Queue, Set, Spot, State, Table, Terrain, bytes_of};

/// The longest pattern that is noticed, in pushes.
const MAX_PERIOD: usize = 6;
/// The odds of a push that goes on with a pattern, by how many have kept to it so far. Any other
/// has odds of 1 if the player stands ready, which fall with the square of the walk.
const REPEAT_ODDS: [u32; 4] = [0, 8, 64, 512];
/// Untried pushes may take this much more memory than the positions.
const SPARE_QUEUE_BYTES: usize = 2 << 20;

/// Surprise is counted in parts of a bit, and odds in parts of 1. Whole numbers come out the same
/// on every machine.
const BIT: u32 = 4;
const EVEN_ODDS: u32 = 1 << 12;

/// One push or pull.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct Stroke {
    from: u16,
    direction: Direction,
}

/// A stroke that is yet to be tried.
struct Edge {
    parent: Id,
    stroke: Stroke,
    /// Of the whole line.
    surprise: u32,
}

pub(super) struct Rhythm<'a> {
    front: &'a Front,
    /// What a box off the targets weighs, in bits.
    loose_box: u32,
    table: Table,
    /// For each position, the stroke that led to it, unless it is a root.
    strokes: Vec<Option<Stroke>>,
    queue: Queue<u32, Edge>,
}

impl Stroke {
    fn to(self, terrain: &Terrain) -> Spot {
        terrain.floor.next(self.from.into(), self.direction)
    }

    /// Where the player stands while the box is on `spot`.
    fn player(self, terrain: &Terrain, spot: Spot) -> Spot {
        (terrain.floor).next(spot, terrain.motion.player_side(self.direction))
    }
}

impl<'a> Rhythm<'a> {
    pub fn new(front: &'a Front, loose_box: u32, tools: &mut Tools) -> Metered<Self> {
        let floor = &*front.terrain.floor;
        let mut search = Self {
            front,
            loose_box,
            table: Table::new(floor, front.terrain.targets.len()),
            strokes: Vec::new(),
            queue: Queue::new(),
        };
        for root in &front.roots {
            let mut root = root.clone();
            let area = root.normalize(floor);
            if let Ok(id) = search.table.insert(&root, None) {
                search.strokes.push(None);
                if !tools.is_lost(&front.terrain, &root, &area, None)? {
                    search.expand(id, &root.boxes, &area, 0, tools)?;
                }
            }
        }
        Ok(search)
    }

    /// Drops the worse half of the untried strokes.
    pub fn thin_out(&mut self) {
        self.queue.drop_worse_half();
    }

    fn expand(
        &mut self,
        id: Id,
        boxes: &Set,
        area: &Set,
        surprise: u32,
        tools: &mut Tools,
    ) -> Metered {
        let terrain = &self.front.terrain;
        let options = self.odds(id, boxes, area);
        tools.meter.count_position();
        (tools.meter).spend(10 + 2 * terrain.floor.fill_cost() + 2 * options.len())?;
        let certainty = log(options.iter().map(|(_, odds)| odds).sum());
        let loose = (boxes - &terrain.targets).len() as u32;
        let on_target = |spot| u32::from(terrain.targets.contains(spot));
        for (stroke, odds) in options {
            let loose = loose + on_target(stroke.from.into()) - on_target(stroke.to(terrain));
            let edge = Edge {
                parent: id,
                stroke,
                surprise: surprise + certainty - log(odds),
            };
            (self.queue).push(edge.surprise + BIT * self.loose_box * loose, edge);
        }
        Ok(())
    }

    /// The strokes that can be made in position `id`, each with its odds.
    fn odds(&self, id: Id, boxes: &Set, area: &Set) -> Vec<(Stroke, u32)> {
        let terrain = &self.front.terrain;
        let line = std::iter::successors(Some(id), |id| self.table.parent(*id));
        let past = line.map_while(|id| self.strokes[id as usize]);
        let past: Vec<_> = past.take(MAX_PERIOD + REPEAT_ODDS.len()).collect();
        let repeats: Vec<_> = repeats(&past).collect();
        let player = (past.first()).map(|last| last.player(terrain, last.to(terrain)));
        let with_odds = |stroke: Stroke| {
            let stand = stroke.player(terrain, stroke.from.into());
            let walk = player.map_or(0, |player| terrain.floor.distance(player, stand));
            let repeated = repeats.iter().filter(|(repeat, _)| *repeat == stroke);
            let run = repeated.map(|(_, run)| *run).max().unwrap_or(0);
            let repeat_odds = REPEAT_ODDS[run.min(REPEAT_ODDS.len() - 1)];
            let odds = EVEN_ODDS.div_ceil((1 + walk).pow(2)) + EVEN_ODDS * repeat_odds;
            (stroke, odds)
        };
        let movable = terrain.movable_each_way(boxes, area);
        let strokes = (Direction::ALL.into_iter().zip(&movable)).flat_map(|(direction, boxes)| {
            let spots = boxes.iter().map(|spot| spot as u16);
            spots.map(move |from| Stroke { from, direction })
        });
        let is_live = |stroke: &Stroke| {
            let side = terrain.motion.player_side(stroke.direction);
            terrain.is_live(stroke.to(terrain), side)
        };
        strokes.filter(is_live).map(with_odds).collect()
    }
}

impl OneEnded for Rhythm<'_> {
    fn step(&mut self, tools: &mut Tools) -> Metered<Expansion> {
        if self.queue.memory() > self.table.memory() + SPARE_QUEUE_BYTES {
            self.thin_out();
        }
        let Some(edge) = self.queue.pop() else {
            return Ok(Expansion::Exhausted);
        };
        let (terrain, stroke) = (&self.front.terrain, edge.stroke);
        let (before, to) = (self.table.state(edge.parent), stroke.to(terrain));
        let mut state = State {
            boxes: before.boxes.with_move(stroke.from.into(), to),
            player: stroke.player(terrain, to),
        };
        let area = state.normalize(&terrain.floor);
        tools.meter.spend(8 + terrain.floor.fill_cost())?;
        if self.front.is_finished(&state.boxes, &area) {
            return Ok(Expansion::Finished(state, edge.parent));
        }
        if self.table.id(&state).is_some() || tools.is_lost(terrain, &state, &area, Some(to))? {
            return Ok(Expansion::Skipped);
        }
        let (Ok(id) | Err(id)) = self.table.insert(&state, Some(edge.parent));
        self.strokes.push(Some(stroke));
        self.expand(id, &state.boxes, &area, edge.surprise, tools)?;
        Ok(Expansion::Reached(id, state))
    }

    fn table(&self) -> &Table {
        &self.table
    }

    fn memory(&self) -> usize {
        self.table.memory() + bytes_of(&self.strokes) + self.queue.memory()
    }
}

/// Each stroke that would go on with a pattern in the `past`, which begins with the latest. With it
/// comes the number of strokes that have kept to that pattern.
fn repeats(past: &[Stroke]) -> impl Iterator<Item = (Stroke, usize)> {
    (1..past.len().min(MAX_PERIOD + 1)).filter_map(|period| {
        let shift = past[0].from.wrapping_sub(past[period].from);
        let shifted = move |stroke: &Stroke| Stroke {
            from: stroke.from.wrapping_add(shift),
            ..*stroke
        };
        let pairs = past.iter().zip(&past[period..]);
        let run = pairs.take_while(|(late, early)| **late == shifted(early));
        Some((shifted(&past[period - 1]), run.count())).filter(|(_, run)| *run > 0)
    })
}

/// The logarithm of `odds`, in parts of a bit.
fn log(odds: u32) -> u32 {
    u128::from(odds).pow(BIT).checked_ilog2().unwrap_or(0)
}

#[cfg(test)]
mod tests {
    use sokoban_core::Direction::{Left, Right, Up};

    use super::*;

    fn expected(line: &[(u16, Direction)]) -> Vec<((u16, Direction), usize)> {
        let stroke = |&(from, direction)| Stroke { from, direction };
        let past: Vec<_> = line.iter().rev().map(stroke).collect();
        let plain = |(next, run): (Stroke, _)| ((next.from, next.direction), run);
        repeats(&past).map(plain).collect()
    }

    #[test]
    fn a_pattern_is_expected_to_go_on_one_place_further() {
        let stairs = [(90, Up), (91, Right), (81, Up), (82, Right), (72, Up)];
        assert_eq!(expected(&stairs[..3]), [((82, Right), 1)]);
        assert!(expected(&stairs).contains(&((73, Right), 3)));
    }

    #[test]
    fn nothing_is_expected_of_strokes_that_all_differ() {
        assert_eq!(expected(&[(90, Up), (91, Right), (50, Left)]), []);
    }
}
