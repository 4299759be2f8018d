//! What the game points out on a board.

use std::collections::HashMap;

use sokoban_core::{Direction, Orientation, Square};
use sokoban_path::SquareSet;

/// What the game points out about a square. Those of one screen each need a shape of their own.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Mark {
    /// No box can reach a goal from here.
    Dead,
    /// The box that is picked up can be taken here.
    Destination,
    /// A click would walk, or take the box, over this square.
    Path,
    /// This box is picked up.
    Held,
    /// This box, goal or floor is why the game is lost.
    Stuck,
    /// A hint says to move this box.
    Hint,
    /// A hint says to take the box here.
    HintTarget,
    /// An idea, or the purpose of a hint, speaks of this.
    Star,
    /// An idea says to fill this goal before the [second](Self::Second).
    First,
    Second,
    /// Pushing this box this way lost the game.
    LosingPush(Direction),
    /// No wall shuts a draft in here.
    Opening,
    /// A draft's solution never comes here.
    Unused,
    /// A draft's solution never moves this box.
    Idle,
    /// An offered change to a draft is here.
    Offered,
}

/// All that is pointed out on a board.
#[derive(Clone, Debug, Default)]
pub struct Marks<'a> {
    squares: HashMap<Square, Mark>,
    pub(crate) destinations: Option<&'a SquareSet>,
    /// In reading order.
    pub(crate) dead: &'a [Square],
    pub(crate) cursor: Option<Square>,
}

impl Mark {
    pub(super) fn turned(self, orientation: Orientation) -> Self {
        match self {
            Self::LosingPush(direction) => Self::LosingPush(orientation.turn(direction)),
            other => other,
        }
    }
}

impl Marks<'_> {
    /// A later mark covers an earlier one.
    pub(crate) fn add(&mut self, squares: impl IntoIterator<Item = Square>, mark: Mark) {
        self.squares
            .extend(squares.into_iter().map(|square| (square, mark)));
    }

    /// The squares that are pointed out one by one.
    pub(super) fn singled_out(&self) -> impl Iterator<Item = (Square, Mark)> {
        self.squares.iter().map(|(at, mark)| (*at, *mark))
    }

    pub(super) fn at(&self, square: Square) -> Option<Mark> {
        let is_destination = || self.destinations.is_some_and(|set| set.contains(square));
        (self.squares.get(&square).copied())
            .or_else(|| is_destination().then_some(Mark::Destination))
            .or_else(|| self.dead.binary_search(&square).ok().map(|_| Mark::Dead))
    }
}
