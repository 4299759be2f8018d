//! The kind of a level, which decides how the strategies share the work.

use crate::space::{Bits, Floor};
use crate::tuning::shares::{GOALS_PER_ROOM, MAX_ROOMS, SMALL_FLOOR};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Layout {
    /// Little floor, so that traps are everywhere and the two ends can meet.
    Crowded,
    /// The goals lie together, and must be filled in some order.
    GoalRooms,
    Scattered,
}

impl Layout {
    pub fn of(floor: &Floor) -> Self {
        let most_rooms = (floor.goals.len() / GOALS_PER_ROOM).min(MAX_ROOMS);
        if floor.squares.len() <= SMALL_FLOOR {
            Self::Crowded
        } else if floor.parts(floor.goals.clone()).nth(most_rooms).is_none() {
            Self::GoalRooms
        } else {
            Self::Scattered
        }
    }
}
