//! The vicinity in which a few boxes stand a little elsewhere.

use hashbrown::HashMap;

use super::vicinity::Vicinity;
use crate::meter::{Meter, Metered};
use crate::space::{Bits, Set, Spot, State, Terrain};

/// Which boxes may be displaced, and how far.
pub(super) struct Reach {
    /// One of this many boxes nearest the player,
    boxes: usize,
    /// to one of this many squares nearest the box.
    squares: usize,
}

impl Reach {
    pub const fn new(boxes: usize, squares: usize) -> Self {
        Self { boxes, squares }
    }
}

/// For each spot asked about, the live squares nearest to it.
#[derive(Default)]
pub(super) struct Nearby(HashMap<Spot, Vec<u32>>);

impl Nearby {
    const MAX_SPOTS: usize = 2048;

    fn find(&mut self, terrain: &Terrain, spot: Spot, count: usize, meter: &mut Meter) -> Metered {
        if self.0.get(&spot).is_some_and(|known| known.len() > count) {
            return Ok(());
        }
        let (mut found, mut next) = (vec![spot as u32], 0);
        while next < found.len() && found.len() <= count {
            for near in terrain.floor.neighbours(found[next] as Spot) {
                if terrain.live.contains(near) && !found.contains(&(near as u32)) {
                    found.push(near as u32);
                }
            }
            next += 1;
        }
        // Where there are too few, the spot itself makes up the number, and is passed over.
        found.resize(found.len().max(count + 1), spot as u32);
        self.0.insert(spot, found);
        meter.spend(count)
    }

    fn of(&self, spot: Spot, count: usize) -> impl Iterator<Item = Spot> {
        self.0[&spot][1..=count].iter().map(|near| *near as Spot)
    }
}

/// Adds the arrangement of each of `states`, with one box displaced for each of `reaches` or fewer.
pub(super) fn collect(
    terrain: &Terrain,
    states: impl Iterator<Item = State>,
    reaches: &[Reach],
    nearby: &mut Nearby,
    vicinity: &mut Vicinity,
    meter: &mut Meter,
) -> Metered {
    let floor = &*terrain.floor;
    for state in states {
        let player = floor.square(state.player);
        let mut boxes: Vec<_> = state.boxes.iter().collect();
        meter.spend(boxes.len())?;
        boxes.sort_by_cached_key(|spot| floor.square(*spot).distance(player));
        boxes.truncate(Nearby::MAX_SPOTS);
        if nearby.0.len() > Nearby::MAX_SPOTS {
            nearby.0.clear();
        }
        for reach in reaches {
            for spot in boxes.iter().take(reach.boxes) {
                nearby.find(terrain, *spot, reach.squares, meter)?;
            }
        }
        displace(state.boxes, &boxes, reaches, nearby, vicinity, meter)?;
    }
    Ok(())
}

fn displace(
    boxes: Set,
    by_distance: &[Spot],
    reaches: &[Reach],
    nearby: &Nearby,
    vicinity: &mut Vicinity,
    meter: &mut Meter,
) -> Metered {
    if let [reach, further @ ..] = reaches {
        for &from in by_distance
            .iter()
            .take(reach.boxes)
            .filter(|from| boxes.contains(**from))
        {
            for to in nearby
                .of(from, reach.squares)
                .filter(|to| !boxes.contains(*to))
            {
                displace(
                    boxes.with_move(from, to),
                    by_distance,
                    further,
                    nearby,
                    vicinity,
                    meter,
                )?;
            }
        }
        return displace(boxes, by_distance, further, nearby, vicinity, meter);
    }
    vicinity.add(boxes, meter).map(drop)
}
