//! The kind of a level, which decides how the strategies share the work.

use crate::space::{Bits, Floor};

/// Novelty wins nearly all hard levels of up to the first number of squares, and mending those
/// past the second.
const TINY_FLOOR: usize = 70;
const SMALL_FLOOR: usize = 90;
/// With no more boxes than this, a site for mending holds most of them, and keeps little.
const FEW_BOXES: usize = 16;
/// Goals lie in rooms if they form a few groups, of this many on average.
const GOALS_PER_ROOM: usize = 3;
const MAX_ROOMS: usize = 8;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Layout {
    /// So little floor that every box is in the way of every other, and the two ends can meet.
    Cramped,
    /// Traps are everywhere, but a place can be mended without upsetting all others.
    Crowded,
    /// Few boxes with a long way to go.
    Sparse,
    /// The goals lie together, and must be filled in some order.
    GoalRooms,
    Scattered,
}

impl Layout {
    pub fn of(floor: &Floor) -> Self {
        let most_rooms = (floor.goals.len() / GOALS_PER_ROOM).min(MAX_ROOMS);
        if floor.squares.len() <= TINY_FLOOR {
            Self::Cramped
        } else if floor.squares.len() <= SMALL_FLOOR {
            Self::Crowded
        } else if floor.goals.len() <= FEW_BOXES {
            Self::Sparse
        } else if floor.parts(floor.goals.clone()).nth(most_rooms).is_none() {
            Self::GoalRooms
        } else {
            Self::Scattered
        }
    }
}
