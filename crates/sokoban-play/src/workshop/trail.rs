//! The pushes of a line, by where the boxes are between them.

use sokoban_core::{Level, Move, Square};

use crate::coach::Arrangement;

pub(super) struct Footprint {
    /// How many moves come before the push.
    pub index: usize,
    /// Where the player stands for it.
    pub from: Square,
    pub before: Arrangement,
    /// The whole position that it leads to.
    pub after: (Arrangement, Square),
}

/// `moves` are legal, with their true pushes marked.
pub(super) fn pushes(level: &Level, moves: &[Move]) -> impl Iterator<Item = Footprint> {
    let (mut boxes, mut player) = (Arrangement::of(&level.start()), level.player());
    let size = level.size();
    moves.iter().enumerate().filter_map(move |(index, step)| {
        let (from, before) = (player, boxes);
        player = size.neighbour(from, step.direction())?;
        let target = size
            .neighbour(player, step.direction())
            .filter(|_| step.is_push())?;
        boxes = boxes.toggled(player).toggled(target);
        let after = (boxes, player);
        Some(Footprint {
            index,
            from,
            before,
            after,
        })
    })
}
