//! The kind of a level, which decides how the strategies share the work.

use crate::space::{Bits, Floor};

/// A floor of up to this many squares is crowded. Novelty solves most such levels first.
const SMALL_FLOOR: usize = 90;
/// Goals lie in rooms if they form a few groups, of this many on average.
const GOALS_PER_ROOM: usize = 3;
const MAX_ROOMS: usize = 8;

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
