//! A best-first search that weighs the distance left against how [rare](Rarity) a position
//! is. A move takes one box anywhere it can go. Running out is a proof unless it was thinned.

use sokoban_core::Direction;

use super::two_ended::{Expansion, OneEnded};
use crate::meter::Metered;
use crate::problem::{Auditor, Front, Rarity, Tools};
use crate::space::{Assignment, Bits, Id, Queue, Set, Spot, State, Stop, Table};

/// Untried moves may take this much more memory than the positions. Most are never played.
const SPARE_QUEUE_BYTES: usize = 4 << 20;
/// In a crowded level boxes must often go the wrong way first, so distance counts for little
/// in a rank, and a box off the targets for more.
const PUSHES_PER_RANK: u32 = 3;
const LOOSE_BOX: u32 = 3;
/// The states of an audit. Many shallow ones find more than a few deep ones.
const AUDIT_STATES: usize = 64;
/// Audits get one part in so many of the work, once this much is done: easy levels need none.
const AUDIT_SHARE: i64 = 20;
const FIRST_AUDIT: i64 = 20_000;
/// An audit that finds a pattern is charged one part in so many, so they go on while they pay.
const AUDIT_REBATE: i64 = 4;

/// What counts in the rank of a position, beside the distance and the boxes off the targets.
#[derive(Clone, Copy)]
pub(crate) struct Weights {
    /// Each step of familiarity.
    pub familiarity: u32,
    /// Each separate area of floor.
    pub area: u32,
    /// A box goes further than this only to reach a target.
    pub reach: u32,
    /// Whether pairs are counted apart for each number of boxes off the targets.
    pub has_classes: bool,
}

/// A move that is yet to be tried.
#[derive(Clone, Copy)]
struct Edge {
    parent: Id,
    from: u16,
    to: u16,
    /// Pairs are counted apart for each class of position.
    class: u16,
    estimate: u16,
    side: Direction,
    areas: u8,
    /// As it was when the edge was filed. It can only grow.
    familiarity: u8,
}

pub(super) struct Explorer<'a> {
    front: &'a Front,
    weights: Weights,
    table: Table,
    queue: Queue<u32, Edge>,
    assignment: Assignment,
    rarity: Rarity,
    auditor: Auditor<'a>,
    /// The work that audits may still take.
    audit_credit: i64,
    /// Whether untried moves were dropped to save memory.
    pub is_thinned: bool,
}

impl<'a> Explorer<'a> {
    pub fn new(front: &'a Front, weights: Weights, tools: &mut Tools) -> Metered<Self> {
        let floor = &*front.terrain.floor;
        let mut search = Self {
            front,
            weights,
            table: Table::new(floor, front.terrain.targets.len()),
            queue: Queue::new(),
            assignment: Assignment::new(front.distances.clone()),
            rarity: Rarity::new(floor, front.lessons.memory / 4),
            auditor: Auditor::new(&front.terrain),
            audit_credit: -FIRST_AUDIT,
            is_thinned: false,
        };
        for root in &front.roots {
            let mut root = root.clone();
            let area = root.normalize(floor);
            if let Ok(id) = search.table.insert(&root, None)
                && !tools.is_lost(&front.terrain, &root, &area, None)?
            {
                let areas = floor
                    .parts(&floor.squares - &root.boxes)
                    .take(u8::MAX.into())
                    .count();
                search.rarity.load(&root.boxes);
                search.expand(id, &root, &area, areas as u8, None, tools)?;
            }
        }
        Ok(search)
    }

    fn file(&mut self, edge: Edge) {
        let rank =
            u32::from(edge.estimate) + self.weights.familiarity * u32::from(edge.familiarity);
        self.queue.push(rank, edge);
    }

    fn try_edge(&mut self, edge: Edge, tools: &mut Tools) -> Metered<Expansion> {
        let (terrain, floor) = (&self.front.terrain, &*self.front.terrain.floor);
        let (from, to) = (Spot::from(edge.from), Spot::from(edge.to));
        let mut state = State {
            boxes: self.table.state(edge.parent).boxes.with_move(from, to),
            player: floor.next(to, edge.side),
        };
        self.rarity.load(&state.boxes);
        tools.meter.spend(3 + 2 * self.rarity.cost())?;
        let familiarity = self.rarity.familiarity(edge.class, to, to);
        if familiarity > edge.familiarity {
            self.file(Edge {
                familiarity,
                ..edge
            });
            return Ok(Expansion::Skipped);
        }
        let area = state.normalize(floor);
        tools.meter.spend(5 + floor.fill_cost())?;
        if self.front.is_finished(&state.boxes, &area) {
            return Ok(Expansion::Finished(state, edge.parent));
        }
        let Ok(id) = self.table.insert(&state, Some(edge.parent)) else {
            return Ok(Expansion::Skipped);
        };
        if tools.is_lost(terrain, &state, &area, Some(to))? || self.fails_audit(&state, tools) {
            return Ok(Expansion::Skipped);
        }
        self.rarity.count(edge.class, to);
        self.expand(id, &state, &area, edge.areas, Some(&edge), tools)?;
        Ok(Expansion::Reached(id, state))
    }

    /// Audits a sample of the positions. One that finds a pattern pays for part of the next.
    fn fails_audit(&mut self, state: &State, tools: &mut Tools) -> bool {
        if self.audit_credit < 0 {
            return false;
        }
        let before = tools.meter.work();
        let is_lost = matches!(self.auditor.audit(state, AUDIT_STATES, tools), Ok(Some(_)));
        let work = (tools.meter.work() - before) as i64;
        self.audit_credit -= if is_lost { work / AUDIT_REBATE } else { work };
        is_lost
    }

    fn expand(
        &mut self,
        id: Id,
        state: &State,
        area: &Set,
        areas: u8,
        by: Option<&Edge>,
        tools: &mut Tools,
    ) -> Metered {
        let terrain = &self.front.terrain;
        let movable = tools.boxes_to_move(terrain, &state.boxes, area)?;
        if !tools.prepare_moves(terrain, &state.boxes, area, &movable, &mut self.assignment)? {
            return Ok(());
        }
        let Tools {
            meter,
            scene,
            router,
            ..
        } = tools;
        let loose = (&state.boxes - &terrain.targets).len() as u16;
        let is_target = |spot| terrain.targets.contains(spot);
        let reach = self.weights.reach;
        for from in movable.iter() {
            let [here, stops @ ..] = router.stops(terrain, scene, from, area, u32::MAX, meter)?
            else {
                continue;
            };
            // The position before offered all other places of the box that was just moved.
            let came_from = by
                .filter(|by| Spot::from(by.to) == from && reach == u32::MAX)
                .map(|by| Spot::from(by.from));
            let is_wanted = |stop: &&Stop| match came_from {
                Some(spot) => stop.spot() == spot,
                None => stop.spot() != from && (stop.steps <= reach || is_target(stop.spot())),
            };
            let mut stops = stops.iter().filter(is_wanted).peekable();
            if stops.peek().is_some() {
                self.assignment.lift(terrain, from, meter)?;
            }
            for stop in stops {
                meter.spend(2 * self.rarity.cost())?;
                let Some(rest) = self.assignment.total_at(terrain, stop) else {
                    continue;
                };
                let areas = areas.saturating_add(stop.areas).saturating_sub(here.areas);
                let loose = loose + u16::from(is_target(from)) - u16::from(is_target(stop.spot()));
                let class = if self.weights.has_classes { loose } else { 0 };
                let estimate = rest / PUSHES_PER_RANK
                    + LOOSE_BOX * u32::from(loose)
                    + self.weights.area * u32::from(areas);
                self.file(Edge {
                    parent: id,
                    from: from as u16,
                    to: stop.spot() as u16,
                    class,
                    estimate: u16::try_from(estimate).unwrap_or(u16::MAX),
                    side: stop.side,
                    areas,
                    familiarity: self.rarity.familiarity(class, from, stop.spot()),
                });
            }
        }
        Ok(())
    }

    /// Drops the worse half of the untried moves. Running out is then no proof.
    pub fn thin_out(&mut self) {
        self.queue.drop_worse_half();
        self.is_thinned = true;
    }
}

impl OneEnded for Explorer<'_> {
    fn step(&mut self, tools: &mut Tools) -> Metered<Expansion> {
        if self.queue.memory() > self.table.memory() + SPARE_QUEUE_BYTES {
            self.thin_out();
        }
        let Some(edge) = self.queue.pop() else {
            return Ok(Expansion::Exhausted);
        };
        let before = tools.meter.work();
        let step = self.try_edge(edge, tools)?;
        self.audit_credit += (tools.meter.work() - before) as i64 / AUDIT_SHARE;
        Ok(step)
    }

    fn table(&self) -> &Table {
        &self.table
    }

    fn memory(&self) -> usize {
        self.table.memory()
            + self.queue.memory()
            + self.rarity.memory()
            + self.auditor.memory()
            + self.assignment.memory()
    }
}
