//! How far the ends of two trails are from meeting, blame aside.

use std::sync::Arc;

use super::trail::Trail;
use super::{AREA, Both, FAR};
use crate::meter::Metered;
use crate::problem::Tools;
use crate::space::{Assignment, Bits, DistanceCache, Spot};

pub(super) struct Gap {
    /// The matching distance between the ends, with what the areas of their floors weigh.
    pub width: u32,
    /// How many boxes are astray, with the areas. Unlike the width, it does not grow with tolls.
    pub faults: usize,
    /// The boxes that only one end has, each with its match at the other.
    pub pairs: Vec<Both<Spot>>,
}

impl Gap {
    pub fn new(
        [pushed, pulled]: &Both<Trail>,
        pushes: &mut DistanceCache,
        tools: &mut Tools,
    ) -> Metered<Self> {
        let (terrain, floor) = (pushed.terrain, &*pushed.terrain.floor);
        let (boxes, places) = (&pushed.end.boxes, &pulled.end.boxes);
        let areas = floor.area_count(boxes) + floor.area_count(places);
        tools.meter.spend(areas * floor.fill_cost())?;
        let (astray, unfilled, area) = (boxes - places, places - boxes, floor.area(&pushed.end));
        let table = pushes.table(&unfilled, &mut tools.meter)?;
        let mut assignment = Assignment::new(Some(Arc::new(table)));
        let distance = assignment.update(terrain, &astray, &area, &mut tools.meter)?;
        let farthest = u32::from(FAR) * astray.len() as u32;
        let pairs = assignment.owners().zip(unfilled.iter());
        Ok(Self {
            width: distance.unwrap_or(farthest) + AREA * areas as u32,
            faults: astray.len() + areas,
            pairs: pairs.map(Both::from).collect(),
        })
    }
}
