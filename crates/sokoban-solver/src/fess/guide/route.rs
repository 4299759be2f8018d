//! Finds the boxes that are in the way of the plan's next step.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use sokoban_core::Direction;

use crate::fess::advisor::Obstacles;
use crate::fess::order::Stage;
use crate::meter::{Meter, Metered};
use crate::space::{Bits, Motion, Set, Spot, Terrain};

/// A box in the way counts as this many steps of detour, which is about a way round a room.
const OBSTACLE_STEPS: u32 = 12;

/// The cheapest route of a box to the square that `stage` fills next, if loose boxes could be
/// passed at a price. It leaves aside how the player gets around the box.
pub(super) fn obstacles(
    terrain: &Terrain,
    stage: &Stage,
    boxes: &Set,
    meter: &mut Meter,
) -> Metered<Option<Obstacles>> {
    let floor = &*terrain.floor;
    let Some(target) = stage.next else {
        return Ok(None);
    };
    let mut open = &floor.squares - &stage.boxes;
    open.extend(stage.moved);
    let loose = boxes & &open;
    let stand = |from: Spot, direction: Direction| match terrain.motion {
        Motion::Push => floor.next(from, direction.opposite()),
        Motion::Pull => floor.next(floor.next(from, direction), direction),
    };
    let price = |spot| OBSTACLE_STEPS * u32::from(loose.contains(spot));

    let mut onwards = vec![None; floor.spots()];
    let mut queue = BinaryHeap::from([Reverse((0, target, Direction::Left))]);
    while let Some(Reverse((cost, spot, direction))) = queue.pop() {
        if onwards[spot].is_some() {
            continue;
        }
        onwards[spot] = Some(direction);
        meter.spend(2)?;
        if spot != target
            && stage
                .moved
                .map_or(loose.contains(spot), |moved| moved == spot)
        {
            let (mut route, mut at) = (floor.set_of([spot]), spot);
            while let Some(direction) = onwards[at].filter(|_| at != target) {
                route.insert(stand(at, direction));
                at = floor.next(at, direction);
                route.insert(at);
            }
            let mut boxes = loose & &route;
            boxes.remove(spot);
            return Ok(Some(Obstacles { route, boxes }));
        }
        for direction in Direction::ALL {
            let from = floor.next(spot, direction.opposite());
            if open.contains(from)
                && onwards[from].is_none()
                && open.contains(stand(from, direction))
            {
                queue.push(Reverse((
                    cost + 1 + price(stand(from, direction)),
                    from,
                    direction,
                )));
            }
        }
    }
    Ok(None)
}
