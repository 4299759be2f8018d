//! Tells the moves that the last one made possible from those that were there all along.
//!
//! The way out of a tight spot is mostly a chain in which each move opens the next. Trying such
//! fresh moves first saves trying every mix of moves that have nothing to do with each other.

use hashbrown::HashMap;

use super::rating::Choice;
use crate::space::{Id, Spot};

/// For each anchor and move, the position that first offered it.
#[derive(Default)]
pub(super) struct Freshness {
    first_offers: HashMap<(Id, u16, u16), Id>,
    stale: Vec<Choice>,
}

impl Freshness {
    /// Brings to the front those `choices` of position `id` that no earlier one with the same
    /// `anchor` offered, and returns their number. Moves of the box just `moved` are never fresh.
    pub fn put_fresh_first(
        &mut self,
        anchor: Id,
        id: Id,
        moved: Option<Spot>,
        choices: &mut Vec<Choice>,
    ) -> usize {
        choices.retain(|choice| {
            let key = (anchor, choice.from() as u16, choice.to() as u16);
            let is_fresh =
                *self.first_offers.entry(key).or_insert(id) == id && Some(choice.from()) != moved;
            if !is_fresh {
                self.stale.push(*choice);
            }
            is_fresh
        });
        let fresh = choices.len();
        choices.append(&mut self.stale);
        fresh
    }

    /// The memory in use, and that which the table needs while it doubles.
    pub fn memory(&self) -> usize {
        2 * self.first_offers.allocation_size()
    }
}
