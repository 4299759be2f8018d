//! Forwards by pushes or backwards by pulls: all that differs between the two.

use sokoban_core::Direction;

use super::{Bits, Floor};

/// Which way a search runs through time.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Motion {
    /// From the start towards the goals.
    Push,
    /// From the goals towards the start.
    Pull,
}

impl Motion {
    pub fn reversed(self) -> Self {
        match self {
            Self::Push => Self::Pull,
            Self::Pull => Self::Push,
        }
    }

    /// The side of a box where the player stands, before and after moving it in `direction`.
    #[inline]
    pub fn player_side(self, direction: Direction) -> Direction {
        match self {
            Self::Push => direction.opposite(),
            Self::Pull => direction,
        }
    }

    /// For each direction, the spots from which a player who can walk in `area` can move a box
    /// that way, onto a spot of `landing`.
    #[inline(always)]
    pub fn movable<B: Bits>(self, floor: &Floor, area: &B, landing: &B) -> [B; 4] {
        let [left, up, right, down] = floor.towards(area);
        match self {
            Self::Push => {
                let [to_left, to_up, to_right, to_down] = floor.towards(landing);
                [
                    to_left & &right,
                    to_up & &down,
                    to_right & &left,
                    to_down & &up,
                ]
            }
            Self::Pull => {
                let (landing, row) = (area.within(landing), floor.offset(Direction::Down).max(1));
                [
                    (left & &landing).shifted(1),
                    (up & &landing).shifted(row),
                    (right & &landing).shifted(-1),
                    (down & &landing).shifted(-row),
                ]
            }
        }
    }
}
