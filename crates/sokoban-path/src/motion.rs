//! The two ways to move a box.

use sokoban_core::{Direction, Position, Square};

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Motion {
    Push,
    Pull,
}

impl Motion {
    /// The way that a box goes when the player moves it from `side`.
    #[inline]
    pub(crate) fn direction(self, side: Direction) -> Direction {
        match self {
            Self::Push => side.opposite(),
            Self::Pull => side,
        }
    }

    /// Whether `from` has a box that could move, if the player got to it.
    pub(crate) fn has_room(self, position: &Position, from: Square) -> bool {
        let size = position.level().size();
        let free = |square, way| {
            size.neighbour(square, way)
                .filter(|next| position.is_free(*next))
        };
        let has_room = |side: Direction| match self {
            Self::Push => free(from, side).and(free(from, side.opposite())),
            Self::Pull => free(free(from, side)?, side),
        };
        position.has_box(from)
            && Direction::ALL
                .into_iter()
                .any(|side| has_room(side).is_some())
    }
}
