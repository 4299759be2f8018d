//! Carries out a plan with all the boxes on the floor. It drops no move that could be needed.

use super::{Guide, route};
use crate::fess::PackingOrder;
use crate::fess::advisor::{self, Advisor, Obstacles};
use crate::fess::choice::Choice;
use crate::fess::feature::{Connectivity, Hotspots, Liking, Packing, RoomLinks};
use crate::fess::rating::{Lead, Rating};
use crate::meter::Metered;
use crate::problem::Tools;
use crate::space::{Id, Set, State, Terrain};

pub(crate) struct Follow<'a> {
    terrain: &'a Terrain,
    lead: Lead,
    packing: Packing,
    links: RoomLinks,
    hotspots: Hotspots,
    liking: Liking,
    obstacles: Option<Obstacles>,
}

impl<'a> Follow<'a> {
    pub fn new(
        terrain: &'a Terrain,
        plan: PackingOrder,
        lead: Lead,
        hotspots: Hotspots,
        liking: Liking,
    ) -> Self {
        Self {
            terrain,
            lead,
            packing: Packing::new(plan),
            links: RoomLinks::new(&terrain.floor),
            hotspots,
            liking,
            obstacles: None,
        }
    }
}

impl Guide for Follow<'_> {
    const ADVISORS: &'static [Advisor] = &[
        advisor::ADVANCE_TASK,
        advisor::JOIN_AREAS,
        advisor::UNBLOCK,
        advisor::RESCUE_STRANDED,
        advisor::CLEAR_HOTSPOT,
        advisor::OPEN_SQUARES,
        advisor::CLEAR_ROUTE,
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
        tools
            .meter
            .spend(self.packing.cost() + 3 * floor.fill_cost())?;
        self.packing.load(boxes);
        self.links.load(boxes);
        self.liking.load(boxes);
        let stage = self.packing.stage(state.player);
        self.hotspots
            .load(&(boxes - stage.map_or(self.packing.opening(), |stage| &stage.boxes)));
        self.obstacles = match stage {
            Some(stage) => route::obstacles(terrain, stage, boxes, &mut tools.meter)?,
            None => None,
        };
        let connectivity = Connectivity::new(floor, boxes, area);

        tools.each_box(terrain, boxes, area, |here, stops, _| {
            let from = here.spot();
            for stop in stops.iter().filter(|stop| stop.spot() != from) {
                let to = stop.spot();
                let packed = self.packing.after(from, to, floor.next(to, stop.side));
                let rating = Rating {
                    lead: 0,
                    left: packed.left,
                    out_of_plan: packed.out_of_plan,
                    areas: connectivity.after(here, stop),
                    in_the_way: self.links.after(from, to),
                    hotspots: self.hotspots.after(from, to),
                    tie_break: self.liking.after(from, Some(to)),
                };
                choices.push(Choice::new(from, stop, rating.led_by(self.lead)));
            }
            Ok(())
        })?;

        let packed = self.packing.now(state.player);
        let rating = Rating {
            lead: 0,
            left: packed.left,
            out_of_plan: packed.out_of_plan,
            areas: connectivity.now(),
            in_the_way: self.links.now(),
            hotspots: self.hotspots.now(),
            tie_break: self.liking.now(),
        };
        Ok(rating.led_by(self.lead))
    }

    fn obstacles(&self) -> Option<&Obstacles> {
        self.obstacles.as_ref()
    }

    fn memory(&self) -> usize {
        self.hotspots.memory()
    }
}
