//! How many levels there are in any run of collections, and how many of them are won.

use std::hash::BuildHasher;
use std::ops::Range;
use std::sync::{Arc, Weak};

use super::{ScoreTable, Tree};

/// Counting takes a pass over every level, so it is kept until the tree or the wins change.
#[derive(Debug, Default)]
pub struct Tally {
    tree: Weak<Tree>,
    wins: u64,
    /// For each collection and for the end, how many come before.
    levels: Vec<usize>,
    solved: Vec<usize>,
}

impl Tally {
    pub(super) fn new(tree: &Arc<Tree>, scores: &ScoreTable) -> Self {
        let (mut levels, mut solved) = (vec![0], vec![0]);
        for (at, contents) in tree.collections.iter().enumerate() {
            let puzzles = contents.puzzles().flatten();
            let won = puzzles.filter(|puzzle| scores.contains_key(&puzzle.fingerprint));
            solved.push(solved[at] + won.count());
            levels.push(levels[at] + contents.len());
        }
        Self {
            tree: Arc::downgrade(tree),
            wins: digest(scores),
            levels,
            solved,
        }
    }

    pub(super) fn is_of(&self, tree: &Arc<Tree>, scores: &ScoreTable) -> bool {
        self.tree.as_ptr() == Arc::as_ptr(tree) && self.wins == digest(scores)
    }

    pub fn levels_in(&self, collections: &Range<usize>) -> usize {
        self.levels[collections.end] - self.levels[collections.start]
    }

    pub fn solved_in(&self, collections: &Range<usize>) -> usize {
        self.solved[collections.end] - self.solved[collections.start]
    }
}

/// Stands for which puzzles are won.
fn digest(scores: &ScoreTable) -> u64 {
    let hashes = scores.keys().map(|puzzle| scores.hasher().hash_one(puzzle));
    hashes.fold(0, u64::wrapping_add)
}
