//! What a move, an undo or a redo did.

use crate::{Direction, Move, Square};

/// What a move, an undo or a redo did: enough to animate it without knowing any rule.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Change {
    /// Where the player stands before the move is played, or after it is undone.
    pub(crate) origin: Square,
    pub(crate) step: Move,
    pub(crate) undone: bool,
    pub(crate) won: bool,
}

/// The player or a box, going from one square to the next.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Shift {
    from: Square,
    to: Square,
}

impl Change {
    /// The move that was played or undone.
    #[inline]
    pub fn step(self) -> Move {
        self.step
    }

    /// The way the player faces, which an undo does not turn round.
    #[inline]
    pub fn facing(self) -> Direction {
        self.step.direction()
    }

    /// Where the player went.
    #[inline]
    pub fn player(self) -> Shift {
        self.shift_from(self.origin)
    }

    /// Which box went where, if one did.
    #[inline]
    pub fn pushed(self) -> Option<Shift> {
        let ahead = self.origin.step(self.facing());
        self.step.is_push().then(|| self.shift_from(ahead))
    }

    /// Whether the game is won now.
    #[inline]
    pub fn is_won(self) -> bool {
        self.won
    }

    #[inline]
    fn shift_from(self, near: Square) -> Shift {
        let far = near.step(self.facing());
        let (from, to) = if self.undone {
            (far, near)
        } else {
            (near, far)
        };
        Shift { from, to }
    }
}

impl Shift {
    /// The square it left.
    #[inline]
    pub fn from(self) -> Square {
        self.from
    }

    /// The square it is on now.
    #[inline]
    pub fn to(self) -> Square {
        self.to
    }
}
