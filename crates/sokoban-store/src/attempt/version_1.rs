//! The first format, which had one line and one kept line.

use serde::{Deserialize, Serialize};

use super::branch::Branch;

#[derive(Serialize, Deserialize)]
pub(super) struct LineTable {
    moves: String,
    gestures: String,
    pub helped: bool,
}

impl LineTable {
    /// This line and then the `kept` one, so that its moves keep their numbers.
    pub fn branches(&self, kept: Option<&Self>) -> Vec<Branch> {
        let Some(kept) = kept else {
            return vec![self.branch(0)];
        };
        let pairs = self.moves.chars().zip(kept.moves.chars());
        let shared = pairs.take_while(|(a, b)| a == b).count();
        // What they share is helped only if both are.
        let first_helped = if self.helped && kept.helped {
            0
        } else {
            shared
        };
        vec![self.branch(first_helped), kept.branch(first_helped)]
    }

    /// The number of the last move of `kept`, among the branches.
    pub fn end_of(&self, kept: &Self) -> Option<usize> {
        (!kept.moves.is_empty()).then(|| self.moves.len() + kept.moves.len())
    }

    /// If it is helped, that is from the move with the index `first_helped`.
    fn branch(&self, first_helped: usize) -> Branch {
        let marked = (self.moves.len().checked_sub(1)).filter(|_| self.helped);
        Branch {
            after: 0,
            moves: self.moves.clone(),
            gestures: self.gestures.clone(),
            helped: marked
                .map(|last| first_helped.min(last).to_string())
                .unwrap_or_default(),
            played_at: 0,
        }
    }
}
