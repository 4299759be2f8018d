//! The untried moves of a search, filed by cell, and the order in which they are played.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet, BinaryHeap};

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
struct Pile {
    moves: BinaryHeap<Reverse<Untried>>,
    visits: u32,
}

/// It holds only cells that have untried moves.
#[derive(Default)]
pub(super) struct Cells {
    piles: BTreeMap<Cell, Pile>,
    by_visits: BTreeSet<(u32, Cell)>,
    is_turn_of_best: bool,
    capacity: usize,
}

impl Cells {
    pub fn file(&mut self, cell: Cell, untried: Untried) {
        let moves = &mut self.piles.entry(cell).or_default().moves;
        if moves.is_empty() {
            self.by_visits.insert((0, cell));
        }
        self.capacity -= moves.capacity();
        moves.push(Reverse(untried));
        self.capacity += moves.capacity();
    }

    /// The lightest move of the next cell. Every other turn goes to the best cell, and the rest to
    /// the least visited, so that a new cell soon catches up with the old ones.
    pub fn next(&mut self) -> Option<Untried> {
        self.is_turn_of_best = !self.is_turn_of_best;
        let cell = if self.is_turn_of_best {
            *self.piles.first_key_value()?.0
        } else {
            self.by_visits.first()?.1
        };
        let pile = self.piles.get_mut(&cell)?;
        let Reverse(untried) = pile.moves.pop()?;
        self.by_visits.remove(&(pile.visits, cell));
        if pile.moves.is_empty() {
            self.capacity -= pile.moves.capacity();
            self.piles.remove(&cell);
        } else {
            pile.visits = pile.visits.saturating_add(1);
            self.by_visits.insert((pile.visits, cell));
        }
        Some(untried)
    }

    /// Every cell keeps a move at least.
    pub fn drop_heavier_half(&mut self) {
        for Pile { moves, .. } in self.piles.values_mut() {
            let mut lightest_first = std::mem::take(moves).into_vec();
            lightest_first.sort_unstable_by(|a, b| b.cmp(a));
            lightest_first.truncate(lightest_first.len().div_ceil(2));
            lightest_first.shrink_to_fit();
            *moves = lightest_first.into();
        }
        self.capacity = self.piles.values().map(|pile| pile.moves.capacity()).sum();
    }

    pub fn memory(&self) -> usize {
        self.capacity * size_of::<Untried>() + self.piles.len() * 128
    }
}
