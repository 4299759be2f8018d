//! Takes the finished position apart, to learn in what order it can be put together.
//!
//! A box that is brought to a *sink*, which is a square where one starts, leaves the floor.

use super::Guide;
use crate::fess::advisor::{self, Advisor};
use crate::fess::choice::Choice;
use crate::fess::feature::{Connectivity, Liking};
use crate::fess::rating::{Rating, small};
use crate::meter::Metered;
use crate::problem::{Front, Tools};
use crate::space::{Bits, Id, Set, State, Terrain};

/// Which of the squares where boxes start are sinks.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Sinks {
    /// Those that many boxes can be brought to while the finished position is in the way.
    Busiest,
    /// All of them.
    Every,
    /// Each of them, for one box.
    OneEach,
}

pub(crate) struct Unpack<'a> {
    terrain: &'a Terrain,
    /// The squares to be cleared.
    packed: &'a Set,
    kind: Sinks,
    first_sinks: Set,
    /// For each position, the sinks that are left.
    sinks: Vec<Set>,
    liking: Liking,
}

impl<'a> Unpack<'a> {
    pub fn new(front: &'a Front, kind: Sinks, liking: Liking, tools: &mut Tools) -> Metered<Self> {
        let (terrain, packed) = (&front.terrain, &front.roots[0].boxes);
        let starts = &terrain.targets - packed;
        Ok(Self {
            terrain,
            packed,
            kind,
            first_sinks: match kind {
                Sinks::Busiest => busiest(terrain, &starts, packed, tools)?,
                Sinks::Every | Sinks::OneEach => starts,
            },
            sinks: Vec::new(),
            liking,
        })
    }
}

fn busiest(terrain: &Terrain, starts: &Set, packed: &Set, tools: &mut Tools) -> Metered<Set> {
    let (floor, motion) = (&*terrain.floor, terrain.motion.reversed());
    tools.scene.load(packed);
    let mut traffic = Vec::new();
    for start in starts.iter() {
        let sources =
            tools
                .router
                .sources(floor, &mut tools.scene, motion, [start], &mut tools.meter)?;
        let feeders = floor.set_of(sources.iter().map(|stop| stop.spot())) & starts;
        traffic.push((start, feeders.len()));
    }
    let most = traffic
        .iter()
        .map(|(_, feeders)| *feeders)
        .max()
        .unwrap_or(0);
    let busy = traffic
        .into_iter()
        .filter(|(_, feeders)| 2 * feeders >= most);
    Ok(floor.set_of(busy.map(|(start, _)| start)))
}

impl Guide for Unpack<'_> {
    const ADVISORS: &'static [Advisor] = &[
        advisor::ADVANCE_TASK,
        advisor::JOIN_AREAS,
        advisor::UNBLOCK,
        advisor::OPEN_SQUARES,
    ];

    fn rate(
        &mut self,
        id: Id,
        state: &State,
        area: &Set,
        choices: &mut Vec<Choice>,
        tools: &mut Tools,
    ) -> Metered<Rating> {
        let (terrain, floor, boxes) = (self.terrain, &*self.terrain.floor, &state.boxes);
        tools.meter.spend(3 * floor.fill_cost())?;
        self.liking.load(boxes);
        let connectivity = Connectivity::new(floor, boxes, area);
        let now = Rating {
            left: boxes.len() as u16,
            areas: connectivity.now(),
            in_the_way: small((boxes & self.packed).len()),
            tie_break: self.liking.now(),
            ..Rating::default()
        };
        let is_packed = |spot| u8::from(self.packed.contains(spot));

        tools.each_box(terrain, boxes, area, |here, stops, _| {
            let from = here.spot();
            let still_packed = now.in_the_way.saturating_sub(is_packed(from));
            if let Some(stop) = stops
                .iter()
                .find(|stop| self.sinks[id as usize].contains(stop.spot()))
            {
                let rating = Rating {
                    left: now.left - 1,
                    areas: connectivity.without(here),
                    in_the_way: still_packed,
                    tie_break: self.liking.after(from, None),
                    ..now
                };
                choices.push(Choice::new(from, stop, rating).vanishing());
                return Ok(());
            }
            for stop in stops.iter().filter(|stop| stop.spot() != from) {
                let rating = Rating {
                    areas: connectivity.after(here, stop),
                    in_the_way: still_packed.saturating_add(is_packed(stop.spot())),
                    tie_break: self.liking.after(from, Some(stop.spot())),
                    ..now
                };
                choices.push(Choice::new(from, stop, rating));
            }
            Ok(())
        })?;
        Ok(now)
    }

    fn is_finished(&self, front: &Front, boxes: &Set, area: &Set) -> bool {
        boxes.is_subset(&self.terrain.targets) && front.home.is_none_or(|home| area.contains(home))
    }

    fn note(&mut self, origin: Option<(Id, Choice)>) {
        let mut sinks = origin
            .map_or(&self.first_sinks, |(parent, _)| {
                &self.sinks[parent as usize]
            })
            .clone();
        if let Some((_, choice)) =
            origin.filter(|(_, choice)| choice.vanishes() && self.kind == Sinks::OneEach)
        {
            sinks.remove(choice.to());
        }
        self.sinks.push(sinks);
    }

    fn memory(&self) -> usize {
        self.sinks.capacity() * self.first_sinks.memory()
    }
}
