//! How few pushes the player can make.
//!
//! Unlike the other features it takes a flood fill, so it is known only once a move is played.

use crate::fess::rating::small;
use crate::space::{Bits, Set, Terrain, narrowly};
use crate::tuning::features::MOBILITY_STEP;

/// Less for a position with more pushes to choose from.
pub(in crate::fess) fn immobility(terrain: &Terrain, boxes: &Set, area: &Set) -> u8 {
    let pushes = narrowly!(terrain.floor, |B| {
        let movable = terrain.movable_each_way(&B::of(boxes), &B::of(area));
        movable.iter().map(B::len).sum::<usize>()
    });
    u8::MAX - small(pushes / MOBILITY_STEP)
}
