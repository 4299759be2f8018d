//! The first format, which had one line and one kept line.

use serde::{Deserialize, Serialize};

use super::file::{AttemptFile, Branch};

#[derive(Serialize, Deserialize)]
pub(super) struct LineTable {
    moves: String,
    gestures: String,
    helped: bool,
}

impl AttemptFile {
    /// Makes branches of the two lines. The line's moves keep their numbers, and so do the places.
    pub(super) fn upgrade(&mut self) {
        let Some(line) = self.line.take() else {
            return;
        };
        self.helped = line.helped;
        let mut branch = line.branch(0);
        if let Some(kept) = self.kept.take() {
            let pairs = line.moves.chars().zip(kept.moves.chars());
            let shared = pairs.take_while(|(a, b)| a == b).count();
            // What they share is helped only if both are.
            let [own, other] = [&kept, &line].map(|other| if other.helped { 0 } else { shared });
            branch = line.branch(own);
            self.left =
                Some(line.moves.len() + kept.moves.len()).filter(|_| !kept.moves.is_empty());
            self.branches.push(kept.branch(other));
        }
        self.branches.insert(0, branch);
    }
}

impl LineTable {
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
