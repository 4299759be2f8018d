//! A deadlock as it is told to the caller.

use std::fmt;

use sokoban_core::Square;

/// A proof that a position is lost, with the boxes at fault.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Deadlock {
    kind: DeadlockKind,
    boxes: Vec<Square>,
    squares: Vec<Square>,
}

/// The kinds of [`Deadlock`]. Each displays as its reason, in a player's words.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub enum DeadlockKind {
    /// The boxes can never reach a goal: walls, or boxes frozen on goals, are in the way.
    DeadSquare,
    /// The boxes block each other for good, and not all are on goals.
    Frozen,
    /// The boxes shut off the squares, which can be neither opened nor filled.
    Corral,
    /// No box can reach the squares, which are empty goals. The boxes are those that bar the way.
    UnreachableGoal,
    /// The boxes can reach only the squares, which are too few goals for them.
    NoMatching,
}

impl Deadlock {
    pub(super) fn new(kind: DeadlockKind, mut boxes: Vec<Square>, squares: Vec<Square>) -> Self {
        boxes.sort_unstable();
        Self {
            kind,
            boxes,
            squares,
        }
    }

    /// What is wrong.
    pub fn kind(&self) -> DeadlockKind {
        self.kind
    }

    /// The boxes at fault, in reading order.
    pub fn boxes(&self) -> &[Square] {
        &self.boxes
    }

    /// The area or goals that the [kind](DeadlockKind) speaks of, if any, in reading order.
    pub fn squares(&self) -> &[Square] {
        &self.squares
    }
}

impl fmt::Display for DeadlockKind {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::DeadSquare => "this box can never reach a goal",
            Self::Frozen => "these boxes block each other",
            Self::Corral => "this area can no longer be opened",
            Self::UnreachableGoal => "no box can reach this goal",
            Self::NoMatching => "these boxes cannot all reach a goal",
        })
    }
}

impl fmt::Display for Deadlock {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.kind.fmt(f)
    }
}
