//! The best route for one box, by pushes or by moves.

use alloc::{collections::BinaryHeap, vec, vec::Vec};
use core::cmp::Reverse;

use sokoban_core::{Direction, Move, Moves, Position, Square};

use crate::area::{Area, NOWHERE};
use crate::spread::{Spread, Stance};
use crate::{Motion, Searcher};

/// The moves, walks included, that take the box on `from` to `to` while all other boxes
/// stay put. They have the fewest pushes, and then the fewest moves.
///
/// `None` if `from` holds no box or there is no route. The route to `from` itself is empty.
pub fn box_route(position: &Position, from: Square, to: Square) -> Option<Moves> {
    route(position, from, to, Motion::Push)
}

/// As [`box_route`], but with the fewest moves, and then the fewest pushes.
pub fn box_route_by_moves(position: &Position, from: Square, to: Square) -> Option<Moves> {
    if from == to || !position.is_free(to) {
        return box_route(position, from, to);
    }
    let area = Area::around(position, from, Motion::Push)?;
    let Spread { stances, depths } = Spread::new(&area, None);
    let mut walker = Walker {
        position,
        area: &area,
        searcher: Searcher::new(),
    };
    // The box may come back to its first stance with the player elsewhere, so the start is apart.
    let start = depths.len();
    let mut by_index = vec![Stance::first(&area); start + 1];
    (stances.iter()).for_each(|stance| by_index[stance.index()] = *stance);

    // Dijkstra's search, at a cost of moves and then pushes.
    let mut arrivals: Vec<Option<Arrival>> = vec![None; start + 1];
    let mut queue = BinaryHeap::from([Reverse(((0, 0), start))]);
    let mut end = loop {
        let Reverse((cost, from)) = queue.pop()?;
        let stance = by_index[from];
        if area.square(stance.spot()) == to {
            break from;
        }
        if arrivals[from].is_some_and(|best| best.cost < cost) {
            continue;
        }
        for side in Direction::ALL {
            if let Some(next) = stance.move_from(side, &area) {
                let steps = walker.round_from(stance, side, from == start)?.len();
                let cost = (cost.0 + steps + 1, cost.1 + 1);
                if arrivals[next.index()].is_none_or(|best| cost < best.cost) {
                    arrivals[next.index()] = Some(Arrival { cost, from, side });
                    queue.push(Reverse((cost, next.index())));
                }
            }
        }
    };

    let mut backwards = Vec::new();
    while let Some(Arrival { from, side, .. }) = arrivals[end] {
        let walk = walker.round_from(by_index[from], side, from == start)?;
        backwards.push(Move::push(Motion::Push.direction(side)));
        backwards.extend(walk.iter().rev().copied().map(Move::walk));
        end = from;
    }
    Some(backwards.into_iter().rev().collect())
}

/// The cheapest way yet to a stance.
#[derive(Clone, Copy)]
struct Arrival {
    /// Moves, and pushes.
    cost: (usize, usize),
    /// The index of the stance before.
    from: usize,
    side: Direction,
}

/// The moves marked as pushes are those that move the box, though they may be pulls.
pub(crate) fn route(
    position: &Position,
    from: Square,
    to: Square,
    motion: Motion,
) -> Option<Moves> {
    if from == to || !position.is_free(to) {
        return (from == to && position.has_box(from)).then(Moves::new);
    }
    let area = Area::around(position, from, motion)?;
    let Spread { stances, depths } = Spread::new(&area, Some(to));
    let mut walker = Walker {
        position,
        area: &area,
        searcher: Searcher::new(),
    };

    // Working back from the target means that only walks on a best route are ever measured.
    let mut plans: Vec<Option<Plan>> = vec![None; depths.len()];
    for &stance in stances.iter().rev() {
        if area.square(stance.spot()) == to {
            plans[stance.index()] = Some(Plan::ARRIVED);
            continue;
        }
        for side in Direction::ALL {
            if let Some(next) = stance.move_from(side, &area)
                && let Some(rest) = plans[next.index()]
                && depths[next.index()] == depths[stance.index()] + 1
            {
                let steps = rest
                    .steps
                    .saturating_add(walker.round(stance, side)?.len() as u32);
                if plans[stance.index()].is_none_or(|best| steps < best.steps) {
                    let side = Some(side);
                    plans[stance.index()] = Some(Plan { steps, side });
                }
            }
        }
    }

    let (mut stance, mut moves) = (Stance::first(&area), Moves::new());
    while let Some(side) = plans[stance.index()]?.side {
        let walk = walker.round(stance, side)?;
        moves.extend(walk.iter().copied().map(Move::walk));
        moves.push(Move::push(motion.direction(side)));
        stance = stance.move_from(side, &area)?;
    }
    Some(moves)
}

/// The best way on from a stance.
#[derive(Clone, Copy)]
struct Plan {
    /// The moves still to come that are not pushes.
    steps: u32,
    /// The side from which to move the box next.
    side: Option<Direction>,
}

impl Plan {
    const ARRIVED: Self = Self {
        steps: 0,
        side: None,
    };
}

struct Walker<'a> {
    position: &'a Position,
    area: &'a Area,
    searcher: Searcher,
}

/// The two steps round a corner of the box, by the side left and the side reached.
static CORNERS: [[[Direction; 2]; 4]; 4] = {
    let mut corners = [[[Direction::Left; 2]; 4]; 4];
    let mut pair = 0;
    while pair < 16 {
        let (from, to) = (pair / 4, pair % 4);
        corners[from][to] = [Direction::ALL[to], Direction::ALL[from].opposite()];
        pair += 1;
    }
    corners
};

impl Walker<'_> {
    /// A shortest walk from `stance` to another side of the box.
    fn round(&mut self, stance: Stance, side: Direction) -> Option<&[Direction]> {
        self.round_from(stance, side, stance == Stance::first(self.area))
    }

    fn round_from(
        &mut self,
        stance: Stance,
        side: Direction,
        is_start: bool,
    ) -> Option<&[Direction]> {
        let (area, position, spot) = (self.area, self.position, stance.spot());
        let start = if is_start {
            position.player()
        } else if side == stance.side() {
            return Some(&[]);
        } else {
            let beside = area.neighbour(spot, stance.side());
            if ![NOWHERE, spot].contains(&area.neighbour(beside, side)) {
                return Some(&CORNERS[stance.side() as usize][side as usize]);
            }
            area.square(beside)
        };
        let (origin, pushed) = (area.square(area.origin), area.square(spot));
        let is_walkable = |s| s != pushed && (s == origin || position.is_free(s));
        let goal = area.square(area.neighbour(spot, side));
        (self.searcher).find(position.level().size(), start, goal, is_walkable)
    }
}
