//! Pushes that look like progress, and lose.

use std::collections::{HashSet, VecDeque};

use sokoban_core::{Direction, Level, Position, Size, Square};

use super::bits::Bits;
use super::room::{Frame, Room};
use crate::meter::{Meter, Metered};

/// Gathers the traps of the positions that it is shown.
pub(super) struct Traps {
    size: Size,
    /// The pushes from each square to the nearest goal, for a box on its own.
    pushes_to_goal: Vec<Option<u32>>,
    found: HashSet<(Square, Direction)>,
}

impl Traps {
    pub(super) fn new(level: &Level) -> Self {
        let size = level.size();
        let mut pushes_to_goal = vec![None; size.area()];
        let mut pending: VecDeque<_> = level.goals().map(|goal| (goal, 0)).collect();
        while let Some((square, pushes)) = pending.pop_front() {
            let Some(known @ None) = size.index(square).map(|i| &mut pushes_to_goal[i]) else {
                continue;
            };
            *known = Some(pushes);
            for direction in Direction::ALL {
                let step = |from| {
                    size.neighbour(from, direction)
                        .filter(|s| level.is_floor(*s))
                };
                let pulled_to = step(square).filter(|next| step(*next).is_some());
                pending.extend(pulled_to.map(|next| (next, pushes + 1)));
            }
        }
        Self {
            size,
            pushes_to_goal,
            found: HashSet::new(),
        }
    }

    pub(super) fn count(&self) -> u32 {
        self.found.len() as u32
    }

    pub(super) fn survey(
        &mut self,
        position: &Position,
        loses: impl Fn(&Position, Square, Square, &mut Meter) -> Metered<bool>,
        meter: &mut Meter,
    ) -> Metered {
        meter.spend(self.size.area() / 4)?;
        let reach = sokoban_path::reachable(position);
        for from in position.boxes() {
            for direction in Direction::ALL {
                if let Some(behind) = self.size.neighbour(from, direction.opposite())
                    && let Some(to) = self.size.neighbour(from, direction)
                    && reach.contains(behind)
                    && position.is_free(to)
                    && self.is_no_further(from, to)
                    && !self.found.contains(&(from, direction))
                    && !makes_dead_block(position, to, direction)
                    && loses(position, from, to, meter)?
                {
                    self.found.insert((from, direction));
                }
            }
        }
        Ok(())
    }

    fn is_no_further(&self, from: Square, to: Square) -> bool {
        let pushes = |square| self.pushes_to_goal[self.size.index(square)?];
        pushes(to).is_some() && pushes(to) <= pushes(from)
    }
}

/// Whether a box arriving on `to` fills a 2 × 2 block with a box off its goal in it.
/// Anyone sees that coming, so it is no trap.
fn makes_dead_block(position: &Position, to: Square, direction: Direction) -> bool {
    let level = position.level();
    let step = |from: Option<Square>, way| level.size().neighbour(from?, way);
    let mut sides =
        (Direction::ALL.into_iter()).filter(|s| ![*s, s.opposite()].contains(&direction));
    sides.any(|side| {
        let ahead = step(Some(to), direction);
        let block = [ahead, step(Some(to), side), step(ahead, side)];
        let mut others = block.into_iter().flatten();
        others.clone().all(|square| !position.is_free(square))
            && (!level.is_goal(to) || others.any(|s| position.has_box(s) && !level.is_goal(s)))
    })
}

/// Whether the push from `from` to `to` loses for a reason that lies within three squares.
///
/// Everything further off is taken for empty floor where boxes vanish. If even so the
/// nearby boxes can be neither placed nor pushed away, the real position is lost too.
pub(super) fn is_jammed(
    position: &Position,
    from: Square,
    to: Square,
    meter: &mut Meter,
) -> Metered<bool> {
    const POSITIONS: usize = 500;
    let frame = Frame::matching(to, Bits::at(Square::new(4, 4)));
    let near = (Bits::rectangle(Size::new(7, 7)).step(Direction::Right)).step(Direction::Down);
    let near_where = |test: &dyn Fn(Square) -> bool| -> Bits {
        near.iter().filter(|bit| test(frame.square(*bit))).collect()
    };
    let walls = near_where(&|square| !position.level().is_floor(square));
    let room = Room {
        floor: Bits::rectangle(Size::new(9, 9)) - walls,
        goals: near_where(&|square| position.level().is_goal(square)),
    };
    let boxes = near_where(&|square| position.has_box(square)) ^ frame.bits([from, to]);

    meter.spend(20)?;
    let start = room.state(boxes, frame.bits([from]));
    let (mut seen, mut pending) = (HashSet::from([start]), vec![start]);
    while let Some(state) = pending.pop() {
        if (state.boxes - room.goals).is_empty() || seen.len() > POSITIONS {
            return Ok(false);
        }
        meter.spend(20)?;
        let pushes = room.pushes(state);
        let onward = pushes.map(|push| room.state(push.moved(state.boxes) & near, push.player()));
        pending.extend(onward.filter(|next| seen.insert(*next)));
    }
    Ok(true)
}
