//! A solution as every command reports it.

use std::fmt::{self, Display};

use serde::Serialize;
use sokoban_core::Moves;
use sokoban_play::counted;

/// The JSON fields of a solution, which are null without one.
#[derive(Default, Serialize)]
pub struct SolutionFields {
    solution: Option<String>,
    moves: Option<usize>,
    pushes: Option<usize>,
}

impl From<&Moves> for SolutionFields {
    fn from(moves: &Moves) -> Self {
        Self {
            solution: Some(moves.to_string()),
            moves: Some(moves.score().moves()),
            pushes: Some(moves.score().pushes()),
        }
    }
}

/// As `3 moves and 2 pushes: rRR`.
impl Display for SolutionFields {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let moves = counted(self.moves.unwrap_or(0), "move");
        let pushes = counted(self.pushes.unwrap_or(0), "push");
        let solution = self.solution.as_deref().unwrap_or("");
        write!(f, "{moves} and {pushes}: {solution}")
    }
}
