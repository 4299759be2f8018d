//! What the coach asks its adviser, and what it is told.

use std::sync::Arc;

use serde::{Deserialize, Serialize};
use sokoban_core::{Game, Level, Moves, Position, Square};
use sokoban_solver::ideas::{Culprits, Idea};
use sokoban_solver::{Deadlock, Progress};

use super::plan::{Plan, Push};

/// What the adviser needs to know about a level.
#[derive(Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Brief {
    pub level: Level,
    /// Moves known to win from the start.
    pub solutions: Vec<Moves>,
}

#[derive(Debug, Serialize, Deserialize)]
pub struct Question {
    pub brief: Arc<Brief>,
    pub topic: Topic,
}

#[derive(Debug, Serialize, Deserialize)]
pub enum Topic {
    Verdict {
        position: Position,
        /// An earlier position of the game is proved lost.
        doomed: bool,
        effort: Effort,
    },
    /// It is answered by a verdict, unless the position can be won.
    Ideas {
        position: Position,
        doomed: bool,
        /// The player's own lines from it.
        failures: Vec<Moves>,
    },
    /// Which boxes lose this position, and how each way fails.
    Why(Position),
    Rewind(Game),
    /// What is known, or plain to see, about each of these.
    Recall(Vec<Placing>),
}

/// A position without its level, which takes memory for its boxes alone.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Placing {
    pub player: Square,
    /// In reading order.
    pub boxes: Vec<Square>,
}

/// How hard to think about a position.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Effort {
    /// Only what is known or plain to see.
    Glance,
    /// A short search that nobody is waiting for.
    Background,
    /// A long search.
    Asked,
    /// A long search, and then the solution is shortened.
    Hint,
}

#[derive(Debug, Serialize, Deserialize)]
pub enum Answer {
    /// Nothing is plain to see, and the real answer will follow.
    Thinking,
    /// How far the search has got.
    Progress(Progress),
    Verdict(Verdict),
    /// With the plan that shows that the position can be won.
    Ideas(Vec<Idea>, Plan),
    Why(Option<Culprits>),
    Rewind(Rewind),
    /// Whether each position can be won, where that is known.
    Recalled(Vec<Option<bool>>),
}

/// Whether a position can be won.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub enum Verdict {
    Winnable(Plan),
    Lost(Loss),
    Unknown,
}

/// The proof that a position is lost.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub enum Loss {
    /// Anyone can see it.
    Plain(Deadlock),
    /// It takes some thought.
    Deep(Deadlock),
    /// Only a full search shows it, of this position or of an earlier one.
    Searched,
    /// The same, once the player has asked: these boxes lose by themselves, if any were found to.
    Traced(Vec<Square>),
}

/// Where to take the player back to.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Rewind {
    /// The number of pushes to keep.
    pub pushes: usize,
    /// The number of pushes to take back.
    pub undone: usize,
    pub prospect: Prospect,
    /// The push that comes next, if it is proved to lose.
    pub losing_push: Option<Push>,
}

/// What is known of the position that a rewind goes to.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Prospect {
    Winnable,
    Unknown,
    /// It is the start, so the level has no solution.
    Lost,
}

impl Loss {
    /// The boxes and squares to mark.
    pub fn at_fault(&self) -> impl Iterator<Item = Square> {
        let (boxes, squares) = match self {
            Self::Plain(deadlock) | Self::Deep(deadlock) => (deadlock.boxes(), deadlock.squares()),
            Self::Searched => (&[][..], &[][..]),
            Self::Traced(boxes) => (&boxes[..], &[][..]),
        };
        boxes.iter().chain(squares).copied()
    }
}

impl Rewind {
    /// The place in the line of `game` just before the first push to take back.
    pub fn place_in(&self, game: &Game) -> usize {
        let played = game.played();
        let mut pushes = (0..played.len()).filter(|index| played[*index].is_push());
        pushes.nth(self.pushes).unwrap_or(played.len())
    }
}
