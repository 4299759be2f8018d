//! Chooses where two arrangements of the boxes are to be brought closer next.

use std::ops::RangeInclusive;

use rand::RngExt;
use rand_pcg::Pcg32;

use crate::meter::{Meter, Metered};
use crate::space::{Bits, Floor, Set, Spot, State};

/// How many boxes a site holds. Fewer often leave out the one that matters, and more are slow.
const SITE_BOXES: RangeInclusive<usize> = 2..=10;
/// The chances that a site is at any box, as a fault's cause may lie elsewhere, and that it
/// covers the whole way of a box to its place.
const ANYWHERE: f64 = 0.1;
const WHOLE_WAY: f64 = 0.7;
/// The chance that it is as near to the player's area as a fault lies. In a lattice, most faults
/// are out of reach for a long time.
const AT_HAND: f64 = 0.7;

pub(super) struct Site {
    /// The squares whose boxes may move.
    pub squares: Set,
    /// Those of them in the middle, where earlier moves may be taken out.
    pub core: Set,
}

impl Site {
    /// A site of random size around something that keeps `own` from `other`.
    pub fn new(
        floor: &Floor,
        [own, other]: [&State; 2],
        rng: &mut Pcg32,
        meter: &mut Meter,
    ) -> Metered<Self> {
        let centre = fault(floor, [own, other], rng, meter)?;
        let boxes = rng.random_range(SITE_BOXES).min(own.boxes.len());
        let mut grown = |mut squares: Set, boxes: usize| {
            while (&squares & &own.boxes).len() < boxes {
                meter.spend(floor.fill_cost())?;
                squares = floor.widened(&squares);
            }
            Ok(squares)
        };
        let core = grown(centre, rng.random_range(1..=boxes))?;
        let squares = grown(core.clone(), boxes)?;
        Ok(Self { squares, core })
    }
}

/// A square that the player cannot reach, or the way from one that only one arrangement fills to
/// the nearest that only the other fills.
fn fault(
    floor: &Floor,
    [own, other]: [&State; 2],
    rng: &mut Pcg32,
    meter: &mut Meter,
) -> Metered<Set> {
    meter.spend(4 * floor.fill_cost())?;
    let (astray, unfilled) = (&own.boxes - &other.boxes, &other.boxes - &own.boxes);
    let shut = floor.shut(own);
    let kind = [&astray, &unfilled, &shut][rng.random_range(0..3)];
    let faults = [kind, &astray].into_iter().find(|kind| !kind.is_empty());
    let faults = faults.filter(|_| !rng.random_bool(ANYWHERE));
    let mut faults = faults.unwrap_or(&own.boxes).clone();
    if rng.random_bool(AT_HAND) {
        let mut near = floor.widened(&floor.widened(&floor.area(own)));
        while !near.intersects(&faults) {
            meter.spend(floor.fill_cost())?;
            near = floor.widened(&near);
        }
        faults &= &near;
    }
    let spots: Vec<_> = faults.iter().collect();
    let spot = spots[rng.random_range(0..spots.len())];
    let way = if astray.contains(spot) {
        way(floor, spot, &unfilled, meter)?
    } else if unfilled.contains(spot) {
        way(floor, spot, &astray, meter)?
    } else {
        vec![spot]
    };
    Ok(if rng.random_bool(WHOLE_WAY) {
        floor.set_of(way)
    } else {
        floor.set_of([way[rng.random_range(0..way.len())]])
    })
}

/// A shortest walk on the empty floor between `start` and any of `ends`.
fn way(floor: &Floor, start: Spot, ends: &Set, meter: &mut Meter) -> Metered<Vec<Spot>> {
    let mut within = vec![floor.set_of([start])];
    while let Some(near) = within.last().filter(|near| !near.intersects(ends)) {
        meter.spend(floor.fill_cost())?;
        within.push(floor.widened(near));
    }
    let (mut way, mut next) = (Vec::new(), ends.clone());
    for near in within.iter().rev() {
        way.extend((next & near).first());
        next = floor.around(&floor.set_of(way.last().copied()));
    }
    Ok(way)
}
