//! Forwards by pushes or backwards by pulls: all that differs between the two.

use sokoban_core::Direction;

use super::{Floor, Set};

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

    /// The spots from which a player who can walk in `area` can move a box in `direction`,
    /// onto a spot of `landing`.
    #[inline]
    pub fn movable(self, floor: &Floor, direction: Direction, area: &Set, landing: &Set) -> Set {
        let offset = floor.offset(direction);
        match self {
            Self::Push => area.shifted(offset) & &landing.shifted(-offset),
            Self::Pull => (area.shifted(-offset) & area & landing).shifted(-offset),
        }
    }
}
