//! The vicinity that a few pulls lead to. All of it can be won, which in a crowded level is rare.

use std::sync::Arc;

use sokoban_core::Direction;

use super::shortest::{Stretch, states_along};
use super::vicinity::Vicinity;
use crate::deadlock::Frozen;
use crate::meter::{Meter, Metered};
use crate::space::{Bits, Floor, Id, Motion, Scene, State, Table, Terrain, narrowly};

/// Adds arrangements for about `work`, those nearest to `stretch` first. Returns whether they are
/// all that any way to its end can pass through.
pub(super) fn collect(
    floor: &Arc<Floor>,
    scene: &mut Scene,
    stretch: &Stretch,
    work: u64,
    vicinity: &mut Vicinity,
    meter: &mut Meter,
) -> Metered<bool> {
    let (boxes, last_work) = (&stretch.start.boxes, meter.work() + work);
    let terrain = Terrain::new(Arc::clone(floor), scene, Motion::Pull, boxes.clone(), meter)?;
    let (mut seen, mut end) = (Table::new(floor, boxes.len()), boxes.clone());
    for mut state in states_along(floor, stretch.start, stretch.pushes) {
        meter.spend(floor.fill_cost())?;
        state.normalize(floor);
        seen.insert(&state, None).ok();
        end = state.boxes;
    }
    if stretch.is_last {
        for player in floor
            .parts(&floor.squares - &end)
            .filter_map(|area| area.first())
        {
            meter.spend(floor.fill_cost())?;
            let boxes = end.clone();
            seen.insert(&State { boxes, player }, None).ok();
        }
    }
    let mut next = 0;
    while next < seen.len() && meter.work() < last_work && seen.memory() < vicinity.memory {
        let state = seen.state(next as Id);
        narrowly!(floor, |B| add_pulls::<B>(
            &terrain, &state, &mut seen, meter
        ))?;
        vicinity.add(state.boxes, meter)?;
        next += 1;
    }
    Ok(next == seen.len())
}

fn add_pulls<B: Bits>(
    terrain: &Terrain,
    state: &State,
    seen: &mut Table,
    meter: &mut Meter,
) -> Metered {
    let (floor, boxes) = (&*terrain.floor, B::of(&state.boxes));
    let movable = terrain.movable_each_way(&boxes, &floor.area_among(&boxes, state.player));
    for (direction, movable) in Direction::ALL.into_iter().zip(movable) {
        for from in movable.iter() {
            let to = floor.next(from, direction);
            let boxes = boxes.with_move(from, to);
            let area = floor.area_among(&boxes, floor.next(to, direction));
            meter.spend(4 + floor.fill_cost())?;
            if let Some(player) = area.first()
                && !Frozen::is_jammed_by(terrain, &boxes, &area, to, meter)?
            {
                let boxes = boxes.to_set(floor);
                seen.insert(&State { boxes, player }, None).ok();
            }
        }
    }
    Ok(())
}
