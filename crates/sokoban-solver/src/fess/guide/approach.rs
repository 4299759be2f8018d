//! Heads for one arrangement of all the boxes, keeping the floor open on the way.
//! It drops no move that could be needed.

use std::sync::Arc;

use super::Guide;
use crate::fess::advisor::{self, Advisor};
use crate::fess::choice::Choice;
use crate::fess::feature::{Connectivity, RoomLinks};
use crate::fess::rating::{Lead, Rating};
use crate::meter::Metered;
use crate::problem::Tools;
use crate::space::{Assignment, Bits, Distances, Id, Set, State, Terrain};

/// How progress is measured. The matching distance to the arrangement breaks ties.
pub(crate) enum Gauge {
    /// By the boxes that are still on these squares.
    BoxesOn(Set),
    /// By that distance, in steps of this many pushes.
    Distance(u16),
}

pub(crate) struct Approach<'a> {
    terrain: &'a Terrain,
    gauge: Gauge,
    lead: Lead,
    links: RoomLinks,
    assignment: Assignment,
}

impl<'a> Approach<'a> {
    pub fn new(
        terrain: &'a Terrain,
        arrangement: &Set,
        gauge: Gauge,
        lead: Lead,
        tools: &mut Tools,
    ) -> Metered<Self> {
        // The problem has a table of the same size, so this one fits too.
        let distances = Distances::new(
            terrain,
            arrangement,
            &mut tools.scene,
            usize::MAX,
            &mut tools.meter,
        )?;
        Ok(Self {
            terrain,
            gauge,
            lead,
            links: RoomLinks::new(&terrain.floor),
            assignment: Assignment::new(distances.map(Arc::new)),
        })
    }
}

impl Gauge {
    fn count(&self, spot: usize) -> u16 {
        matches!(self, Self::BoxesOn(squares) if squares.contains(spot)).into()
    }

    /// Where the arrangement is out of reach there is no distance, which is worse than any.
    fn rating(
        &self,
        count: u16,
        distance: Option<u32>,
        areas: u8,
        in_the_way: u8,
        lead: Lead,
    ) -> Rating {
        let Some(distance) = distance.and_then(|distance| u16::try_from(distance).ok()) else {
            return Rating {
                lead: u8::MAX,
                left: u16::MAX,
                areas,
                ..Rating::default()
            };
        };
        let rating = Rating {
            left: match self {
                Self::BoxesOn(_) => count,
                Self::Distance(step) => distance / step,
            },
            areas,
            in_the_way,
            tie_break: distance,
            ..Rating::default()
        };
        rating.led_by(lead)
    }
}

impl Guide for Approach<'_> {
    const ADVISORS: &'static [Advisor] = &[
        advisor::ADVANCE_TASK,
        advisor::JOIN_AREAS,
        advisor::UNBLOCK,
        advisor::OPEN_SQUARES,
        advisor::COME_NEARER,
    ];

    fn rate(
        &mut self,
        _: Id,
        state: &State,
        area: &Set,
        choices: &mut Vec<Choice>,
        tools: &mut Tools,
    ) -> Metered<Rating> {
        let (terrain, floor, boxes) = (self.terrain, &*self.terrain.floor, &state.boxes);
        tools.meter.spend(3 * floor.fill_cost())?;
        self.links.load(boxes);
        let connectivity = Connectivity::new(floor, boxes, area);
        let count = boxes.iter().map(|spot| self.gauge.count(spot)).sum();
        let distance = self
            .assignment
            .update(terrain, boxes, area, &mut tools.meter)?;

        tools.each_box(terrain, boxes, area, |here, stops, meter| {
            let from = here.spot();
            self.assignment.lift(terrain, from, meter)?;
            for stop in stops.iter().filter(|stop| stop.spot() != from) {
                let rating = self.gauge.rating(
                    count - self.gauge.count(from) + self.gauge.count(stop.spot()),
                    self.assignment.total_at(terrain, stop),
                    connectivity.after(here, stop),
                    self.links.after(from, stop.spot()),
                    self.lead,
                );
                choices.push(Choice::new(from, stop, rating));
            }
            Ok(())
        })?;
        Ok(self.gauge.rating(
            count,
            distance,
            connectivity.now(),
            self.links.now(),
            self.lead,
        ))
    }

    fn memory(&self) -> usize {
        self.assignment.table_memory()
    }
}
