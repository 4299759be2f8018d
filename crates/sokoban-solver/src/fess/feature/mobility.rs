//! How few pushes the player can make.
//!
//! Unlike the other features it takes a flood fill, so it is known only once a move is played.

use sokoban_core::Direction;

use crate::fess::rating::small;
use crate::space::{Set, Terrain};

/// So many more pushes make a step of progress.
const STEP: usize = 3;

/// Less for a position with more pushes to choose from.
pub(in crate::fess) fn immobility(terrain: &Terrain, boxes: &Set, area: &Set) -> u8 {
    let landing = &terrain.live - boxes;
    let pushes = |direction| {
        (terrain
            .motion
            .movable(&terrain.floor, direction, area, &landing)
            & boxes)
            .len()
    };
    u8::MAX - small(Direction::ALL.into_iter().map(pushes).sum::<usize>() / STEP)
}
