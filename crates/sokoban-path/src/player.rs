//! Where the player can go without pushing.

use alloc::{vec, vec::Vec};

use sokoban_core::{Direction, Position, Square};

use crate::{SquareSet, astar};

/// A shortest walk to `to` that pushes no box, or `None` if there is none.
///
/// The walk to the player's own square is empty.
pub fn walk(position: &Position, to: Square) -> Option<Vec<Direction>> {
    let size = position.level().size();
    astar(size, position.player(), to, |square| {
        position.is_free(square)
    })
}

/// The squares that the player can walk to without pushing, the player's own included.
pub fn reachable(position: &Position) -> SquareSet {
    let size = position.level().size();
    let mut found = SquareSet::with_size(size);
    found.insert(position.player());
    let mut pending = vec![position.player()];
    while let Some(square) = pending.pop() {
        for next in Direction::ALL.map(|direction| size.neighbour(square, direction)) {
            pending.extend(next.filter(|next| position.is_free(*next) && found.insert(*next)));
        }
    }
    found
}
