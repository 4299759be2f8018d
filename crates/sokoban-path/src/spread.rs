//! Everywhere that one box can be taken, in order of fewest pushes or pulls.

use alloc::{vec, vec::Vec};

use sokoban_core::{Direction, Square};

use crate::Motion;
use crate::area::{Area, NOWHERE, Spot};

/// The spot of the box, and the side of it on which the player stands.
#[derive(Clone, Copy, PartialEq)]
pub(crate) struct Stance(u32);

impl Stance {
    fn new(spot: Spot, side: Direction) -> Self {
        Self(spot * 4 + side as u32)
    }

    pub(crate) fn first(area: &Area) -> Self {
        Self::new(area.origin, area.first_side())
    }

    pub(crate) fn spot(self) -> Spot {
        self.0 / 4
    }

    pub(crate) fn side(self) -> Direction {
        Direction::ALL[self.index() % 4]
    }

    pub(crate) fn index(self) -> usize {
        self.0 as usize
    }

    /// The stance after walking round to `side` and moving the box, if that can be done.
    pub(crate) fn move_from(self, side: Direction, area: &Area) -> Option<Self> {
        let ahead = area.neighbour(self.spot(), area.motion.direction(side));
        let room = match area.motion {
            Motion::Push => ahead,
            Motion::Pull => area.neighbour(ahead, side),
        };
        (room != NOWHERE && area.joins(self.spot(), self.side(), side))
            .then(|| Self::new(ahead, side))
    }
}

/// The result of a breadth-first search over stances.
pub(crate) struct Spread {
    /// The stances reached, in order of fewest pushes.
    pub(crate) stances: Vec<Stance>,
    /// By the index of a stance, one more than its fewest pushes, or 0 if it was not reached.
    pub(crate) depths: Vec<u32>,
}

impl Spread {
    /// Stops once it has every stance that takes no more pushes than `target` does.
    pub(crate) fn new(area: &Area, target: Option<Square>) -> Self {
        let mut stances = Vec::with_capacity(area.len() * 4);
        let mut depths = vec![0; area.len() * 4];
        stances.push(Stance::first(area));
        depths[Stance::first(area).index()] = 1;

        let (mut done, mut limit) = (0, u32::MAX);
        while let Some(&stance) = stances.get(done) {
            done += 1;
            let depth = depths[stance.index()] + 1;
            if depth > limit {
                break;
            }
            for side in Direction::ALL {
                if let Some(next) = stance.move_from(side, area)
                    && depths[next.index()] == 0
                {
                    depths[next.index()] = depth;
                    stances.push(next);
                    if Some(area.square(next.spot())) == target {
                        limit = depth;
                    }
                }
            }
        }
        Self { stances, depths }
    }
}
