//! Finds a corral that may as well be dealt with now.
//!
//! Suppose an area must be opened sooner or later, that the first push on its fence can only
//! lead inwards, and that the player can make each such push now. Moving other boxes first then
//! gains nothing, so they need not be tried.

use sokoban_core::Direction;

use crate::meter::{Meter, Metered};
use crate::space::{Set, Spot, Terrain};

/// The fewest of the `movable` boxes that such a corral leaves to try, if there is one.
/// A corral must be opened unless its boxes are on just those of its squares that `must_fill` has.
pub(super) fn urgent_boxes(
    terrain: &Terrain,
    boxes: &Set,
    must_fill: &Set,
    area: &Set,
    movable: &Set,
    meter: &mut Meter,
) -> Metered<Option<Set>> {
    let floor = &*terrain.floor;
    let unreached = &floor.squares - area - boxes;
    let mut best: Option<Set> = None;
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
        if is_closed && &corral & boxes != &corral & must_fill {
            let urgent = corral & movable;
            if best.as_ref().is_none_or(|best| urgent.len() < best.len()) {
                best = Some(urgent);
            }
        }
    }
    Ok(best)
}

/// A spot that spoils `corral`, which holds its fence too: one from which a first push could
/// be made only later, or one outside that it would lead to.
fn leak(terrain: &Terrain, boxes: &Set, area: &Set, corral: &Set) -> Option<Spot> {
    let floor = &*terrain.floor;
    let fence = corral & boxes;
    let (stands, landings) = (&floor.squares - corral, &terrain.live - &fence);
    let mut leak = None;
    for direction in Direction::ALL {
        for spot in (terrain.motion.movable(floor, direction, &stands, &landings) & &fence).iter() {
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
