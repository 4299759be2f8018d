//! The untried moves of a search, filed by cell, and the order in which they are played.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BinaryHeap};

use super::choice::Choice;
use super::rating::Rating;
use crate::space::Id;

/// The positions with the same main features, that come from the same root.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Cell {
    pub rating: Rating,
    /// With a cell of its own, a root that starts badly is not buried under the others.
    pub root: u16,
}

#[derive(PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Untried {
    /// How far the way here strays from what the advisors recommend.
    pub weight: u16,
    pub choice: Choice,
    pub parent: Id,
    /// Whether the parent has further moves to file once this one is played.
    pub ends_batch: bool,
}

#[derive(Default)]
pub(super) struct Cells {
    /// Only cells that have untried moves.
    cells: BTreeMap<Cell, BinaryHeap<Reverse<Untried>>>,
    last_visited: Cell,
    is_turn_of_best: bool,
    capacity: usize,
}

impl Cells {
    pub fn file(&mut self, cell: Cell, untried: Untried) {
        let moves = self.cells.entry(cell).or_default();
        self.capacity -= moves.capacity();
        moves.push(Reverse(untried));
        self.capacity += moves.capacity();
    }

    /// The lightest move of the next cell. Every other turn goes to the best cell.
    pub fn next(&mut self) -> Option<Untried> {
        self.is_turn_of_best = !self.is_turn_of_best;
        let cell = if self.is_turn_of_best {
            *self.cells.first_key_value()?.0
        } else {
            let better = self.cells.range(..self.last_visited).next_back();
            self.last_visited = *better.or(self.cells.last_key_value())?.0;
            self.last_visited
        };
        let moves = self.cells.get_mut(&cell)?;
        let Reverse(untried) = moves.pop()?;
        if moves.is_empty() {
            self.capacity -= moves.capacity();
            self.cells.remove(&cell);
        }
        Some(untried)
    }

    /// Every cell keeps a move at least.
    pub fn drop_heavier_half(&mut self) {
        for moves in self.cells.values_mut() {
            let mut lightest_first = std::mem::take(moves).into_vec();
            lightest_first.sort_unstable_by(|a, b| b.cmp(a));
            lightest_first.truncate(lightest_first.len().div_ceil(2));
            lightest_first.shrink_to_fit();
            *moves = lightest_first.into();
        }
        self.capacity = self.cells.values().map(BinaryHeap::capacity).sum();
    }

    pub fn memory(&self) -> usize {
        self.capacity * size_of::<Untried>() + self.cells.len() * 64
    }
}
