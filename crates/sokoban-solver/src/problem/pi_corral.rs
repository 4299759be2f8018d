//! Finds a corral that may as well be dealt with now.
//!
//! Suppose an area must be opened sooner or later, that the first push on its fence can only
//! lead inwards, and that the player can make each such push now. Moving other boxes first then
//! gains nothing, so they need not be tried.

use sokoban_core::Direction;

use crate::meter::{Meter, Metered};
use crate::space::{Bits, Motion, Set, Spot, Terrain, narrowly};

/// The boxes that are worth moving: all that can move, or the fewest that such a corral leaves.
/// A corral must be opened unless its boxes are on just those of its squares that `must_fill` has.
pub(super) fn boxes_to_move(
    terrain: &Terrain,
    boxes: &Set,
    must_fill: &Set,
    area: &Set,
    meter: &mut Meter,
) -> Metered<Set> {
    meter.spend(terrain.floor.fill_cost())?;
    narrowly!(terrain.floor, |B| {
        let urgent = urgent_boxes(
            terrain,
            &B::of(boxes),
            &B::of(must_fill),
            &B::of(area),
            meter,
        )?;
        Ok(urgent.to_set(&terrain.floor))
    })
}

fn urgent_boxes<B: Bits>(
    terrain: &Terrain,
    boxes: &B,
    must_fill: &B,
    area: &B,
    meter: &mut Meter,
) -> Metered<B> {
    let floor = &*terrain.floor;
    let movable = terrain.movable(boxes, area);
    if terrain.motion == Motion::Pull {
        return Ok(movable);
    }
    let unreached = B::of(&floor.squares) - area - boxes;
    let mut best = movable.clone();
    for mut corral in floor.parts(unreached.clone()) {
        corral |= &(floor.around(&corral) & boxes);
        let is_closed = loop {
            meter.spend(2 * floor.fill_cost())?;
            match leak(terrain, boxes, area, &corral) {
                None => break true,
                Some(spot) if area.contains(spot) => break false,
                Some(spot) if boxes.contains(spot) => corral.insert(spot),
                Some(spot) => {
                    let next = floor.fill(&unreached, spot);
                    corral |= &(floor.around(&next) & boxes | &next);
                }
            }
        };
        if is_closed && corral.within(boxes) != corral.within(must_fill) {
            let urgent = corral & &movable;
            if urgent.len() < best.len() {
                best = urgent;
            }
        }
    }
    Ok(best)
}

/// A spot that spoils `corral`, which holds its fence too: one from which a first push could
/// be made only later, or one outside that it would lead to.
fn leak<B: Bits>(terrain: &Terrain, boxes: &B, area: &B, corral: &B) -> Option<Spot> {
    let floor = &*terrain.floor;
    let movable =
        terrain.movable_each_way(&corral.within(boxes), &(B::of(&floor.squares) - corral));
    let mut leak = None;
    for (direction, movable) in Direction::ALL.into_iter().zip(&movable) {
        for spot in movable.iter() {
            let (stand, to) = (
                floor.next(spot, direction.opposite()),
                floor.next(spot, direction),
            );
            if !area.contains(stand) {
                leak = Some(stand);
            } else if area.contains(to) {
                return Some(to);
            } else if !corral.contains(to) {
                leak = Some(to);
            }
        }
    }
    leak
}
