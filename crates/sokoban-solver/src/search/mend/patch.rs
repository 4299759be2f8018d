//! A short best-first search that moves only a few boxes, to bring them nearer to an arrangement.

use std::sync::Arc;

use super::blame::Blame;
use super::trail::Haul;
use crate::meter::Metered;
use crate::problem::{Front, Tools};
use crate::space::{
    Assignment, Bits, DistanceCache, Id, Queue, Scene, Set, State, Table, bytes_of,
};

/// What each doubling of the visits to a square weighs, so that a patch tries other squares.
const REVISIT: u32 = 2;

/// How a patch is searched for.
#[derive(Clone, Copy)]
pub(super) struct Style {
    /// What each separate area of floor weighs, in pushes.
    pub area: u32,
    /// A box goes further than this only to get nearer.
    pub reach: u32,
    /// How many positions it may look at, counted from the best.
    pub patience: usize,
}

/// What a patch has to do with, so that its work does not grow with the level.
pub(super) struct Scope {
    /// The boxes that stay where they are.
    pub fixed: Set,
    /// Those of them whose distance counts, and the places for these and the free boxes.
    pub bystanders: Set,
    pub places: Set,
}

/// A move that is yet to be tried.
#[derive(Clone, Copy)]
struct Edge {
    parent: Id,
    haul: Haul,
    areas: u8,
    /// The distance, with the blame and what the areas weigh.
    cost: u32,
    /// How often a box had been brought to that square when the edge was filed.
    visits: u8,
}

pub(super) struct Patch<'a> {
    front: &'a Front,
    style: Style,
    aim: State,
    scope: Scope,
    /// The floor with the fixed boxes as walls.
    scene: Scene,
    table: Table,
    /// For each position but the first, the haul that led to it.
    hauls: Vec<Haul>,
    queue: Queue<u32, Edge>,
    assignment: Assignment,
    /// For each spot, how often a box has been brought there.
    visits: Vec<u8>,
    /// The least cost so far, and the position that has it.
    best: (u32, Id),
}

impl<'a> Patch<'a> {
    /// A search from `root` towards `aim`.
    pub fn new(
        front: &'a Front,
        [root, aim]: [&State; 2],
        scope: Scope,
        style: Style,
        blame: &Blame,
        distances: &mut DistanceCache,
        tools: &mut Tools,
    ) -> Metered<Self> {
        let floor = &*front.terrain.floor;
        let table = distances.table(&scope.places, &mut tools.meter)?;
        let mut open = floor.clone();
        open.squares -= &scope.fixed;
        let mut patch = Self {
            front,
            style,
            aim: aim.clone(),
            scope,
            scene: Scene::new(&open, &mut tools.meter)?,
            table: Table::new(floor, root.boxes.len()),
            hauls: Vec::new(),
            queue: Queue::new(),
            assignment: Assignment::new(Some(Arc::new(table))),
            visits: vec![0; floor.spots()],
            best: (u32::MAX, 0),
        };
        let (Ok(id) | Err(id)) = patch.table.insert(root, None);
        let areas = floor.area_count(&root.boxes).min(u8::MAX.into());
        tools.meter.spend(areas * floor.fill_cost())?;
        patch.expand(id, root, &floor.area(root), areas as u8, blame, tools)?;
        Ok(patch)
    }

    /// Tries one move. Returns whether the search goes on.
    pub fn step(&mut self, blame: &Blame, tools: &mut Tools) -> Metered<bool> {
        let terrain = &self.front.terrain;
        let Some(edge) = self.queue.pop().filter(|_| self.is_patient()) else {
            return Ok(false);
        };
        let to = usize::from(edge.haul.to);
        if self.visits[to].checked_ilog2() > edge.visits.checked_ilog2() {
            self.file(edge);
            return Ok(true);
        }
        let mut state = self.table.state(edge.parent);
        let area = edge.haul.play(terrain, &mut state);
        tools.meter.spend(8 + terrain.floor.fill_cost())?;
        let Ok(id) = self.table.insert(&state, Some(edge.parent)) else {
            return Ok(true);
        };
        self.hauls.push(edge.haul);
        if state == self.aim || self.front.is_finished(&state.boxes, &area) {
            self.best = (0, id);
            return Ok(false);
        }
        self.visits[to] = self.visits[to].saturating_add(1);
        if !tools.is_lost(terrain, &state, &area, Some(to))? {
            self.expand(id, &state, &area, edge.areas, blame, tools)?;
        }
        Ok(true)
    }

    /// The hauls that lead to the best position, from the first.
    pub fn best_hauls(&self) -> Vec<Haul> {
        let line = std::iter::successors(Some(self.best.1), |id| self.table.parent(*id));
        let numbers = line.filter_map(|id| (id as usize).checked_sub(1));
        let mut hauls: Vec<_> = numbers.map(|number| self.hauls[number]).collect();
        hauls.reverse();
        hauls
    }

    pub fn memory(&self) -> usize {
        let matching = self.assignment.memory() + self.assignment.table_memory();
        self.table.memory() + bytes_of(&self.hauls) + self.queue.memory() + matching
    }

    fn is_patient(&self) -> bool {
        self.table.len() <= self.best.1 as usize + self.style.patience
    }

    fn file(&mut self, mut edge: Edge) {
        edge.visits = self.visits[usize::from(edge.haul.to)];
        let doublings = edge.visits.checked_ilog2().map_or(0, |log| log + 1);
        self.queue.push(edge.cost + REVISIT * doublings, edge);
    }

    fn expand(
        &mut self,
        id: Id,
        state: &State,
        area: &Set,
        areas: u8,
        blame: &Blame,
        tools: &mut Tools,
    ) -> Metered {
        let (terrain, style) = (&self.front.terrain, self.style);
        tools.meter.count_position();
        let free = &state.boxes - &self.scope.fixed;
        let matched = free.clone() | &self.scope.bystanders;
        let Some(distance) = (self.assignment).update(terrain, &matched, area, &mut tools.meter)?
        else {
            return Ok(());
        };
        let shut = &terrain.floor.squares - area - &state.boxes;
        let blamed = blame.of_differing(&state.boxes, &self.aim.boxes)
            + blame.of_shut(terrain.motion, &shut);
        let cost =
            |distance: u32, areas: u8, blame: u32| distance + style.area * u32::from(areas) + blame;
        // A change that costs nothing beats none: it lets the trails drift.
        let own = cost(distance, areas, blamed);
        if own < self.best.0 || self.best == (own, 0) {
            self.best = (own, id);
        }
        if !self.is_patient() {
            return Ok(());
        }

        let Tools { meter, router, .. } = tools;
        meter.spend(self.scene.cost() + terrain.floor.fill_cost())?;
        self.scene.load(&free);
        let mut movable = terrain.movable(&state.boxes, area) & &free;
        // The position before offered all places of the box that was just moved.
        if let Some(haul) = self.hauls.last().filter(|_| style.reach == u32::MAX) {
            movable.remove(haul.to.into());
        }
        for from in movable.iter() {
            let [here, stops @ ..] =
                router.stops(terrain, &mut self.scene, from, area, u32::MAX, meter)?
            else {
                continue;
            };
            self.assignment.lift(terrain, from, meter)?;
            meter.spend(stops.len())?;
            for stop in stops.iter().filter(|stop| stop.spot() != from) {
                let change = |spot| blame.of_filling(spot, &self.aim.boxes);
                let blamed = blamed.saturating_add_signed(change(stop.spot()) - change(from));
                let areas = areas.saturating_add(stop.areas).saturating_sub(here.areas);
                if let Some(rest) = self.assignment.total_at(terrain, stop)
                    && (stop.steps <= style.reach || rest < distance)
                {
                    self.file(Edge {
                        parent: id,
                        haul: Haul::new(from, stop),
                        areas,
                        cost: cost(rest, areas, blamed),
                        visits: 0,
                    });
                }
            }
        }
        Ok(())
    }
}
