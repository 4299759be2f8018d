//! What a move, an undo or a redo did.

use crate::{Direction, Move, Square};

/// What a move, an undo or a redo did: enough to animate it without knowing any rule.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Change {
    /// The player's way when `step` is played forwards.
    way: Shift,
    step: Move,
    backwards: bool,
    jump: bool,
    won: bool,
}

/// The player or a box, going from one square to the next.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Shift {
    from: Square,
    to: Square,
}

impl Change {
    #[inline]
    pub(crate) fn of_step(from: Square, step: Move) -> Self {
        let to = from.step(step.direction());
        Self {
            way: Shift { from, to },
            step,
            backwards: false,
            jump: false,
            won: false,
        }
    }

    pub(crate) fn of_jump(from: Square, to: Square) -> Self {
        let (way, step) = (Shift { from, to }, Move::walk(Direction::Down));
        Self {
            way,
            step,
            backwards: false,
            jump: true,
            won: false,
        }
    }

    #[inline]
    pub(crate) fn backwards(self) -> Self {
        Self {
            backwards: !self.backwards,
            ..self
        }
    }

    #[inline]
    pub(crate) fn winning(self, won: bool) -> Self {
        Self { won, ..self }
    }

    /// The move that was played or undone. A pull gives the push that it takes back, and
    /// a jump a walk downwards.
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
        self.as_played(self.way)
    }

    /// Which box went where, if one did, by a push or a pull.
    #[inline]
    pub fn pushed(self) -> Option<Shift> {
        let (from, to) = (self.way.to, self.way.to.step(self.facing()));
        self.step
            .is_push()
            .then(|| self.as_played(Shift { from, to }))
    }

    /// Whether the player jumped, as a reverse game allows, and may have gone any distance.
    #[inline]
    pub fn is_jump(self) -> bool {
        self.jump
    }

    /// Whether the game is won now.
    #[inline]
    pub fn is_won(self) -> bool {
        self.won
    }

    #[inline]
    fn as_played(self, Shift { from, to }: Shift) -> Shift {
        match self.backwards {
            true => Shift { from: to, to: from },
            false => Shift { from, to },
        }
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
