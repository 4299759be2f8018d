//! A best-first search by single pushes or pulls, guided by the matching distance.

use sokoban_core::{Direction, Metric};

use super::two_ended::{Expansion, OneEnded};
use crate::meter::Metered;
use crate::problem::{Front, Tools};
use crate::space::{Assignment, Bits, Id, Queue, Set, Spot, State, Stop, Table, Walker, bytes_of};

/// What the search is after.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Wanted {
    /// Any solution, soon. Each separate area of floor counts as this many pushes still to make.
    Greedy { area_penalty: u32 },
    /// A shortest solution. With moves, the search must run forwards.
    Fewest(Metric),
}

/// A push or pull that is yet to be tried.
struct Edge {
    parent: Id,
    from: u32,
    direction: Direction,
    /// How many more areas the floor has than at the root.
    areas: i16,
    cost: u32,
}

/// The estimate of the whole cost, then of the rest.
type Rank = (u32, u32);

pub(super) struct BestFirst<'a> {
    front: &'a Front,
    wanted: Wanted,
    table: Table,
    costs: Vec<u32>,
    queue: Queue<Rank, Edge>,
    assignment: Assignment,
    walker: Option<Walker>,
}

impl<'a> BestFirst<'a> {
    pub fn new(
        front: &'a Front,
        roots: &[State],
        wanted: Wanted,
        tools: &mut Tools,
    ) -> Metered<Self> {
        let floor = &*front.terrain.floor;
        let mut search = Self {
            front,
            wanted,
            table: Table::new(floor, front.terrain.targets.len()),
            costs: Vec::new(),
            queue: Queue::new(),
            assignment: Assignment::new(front.distances.clone()),
            walker: (wanted == Wanted::Fewest(Metric::Moves)).then(|| Walker::new(floor)),
        };
        for root in roots {
            let mut root = root.clone();
            let area = search.settle(&mut root);
            if let Ok(id) = search.table.insert(&root, None) {
                search.costs.push(0);
                if !tools.is_lost(&front.terrain, &root, &area, None)? {
                    search.expand(id, &root, &area, 0, tools)?;
                }
            }
        }
        Ok(search)
    }

    pub fn cost(&self, id: Id) -> u32 {
        self.costs[id as usize]
    }

    /// When aiming for the fewest: no solution that is still to be found costs less than this.
    pub fn lower_bound(&self) -> u32 {
        self.queue.least_rank().map_or(u32::MAX, |(whole, _)| whole)
    }

    /// Returns the player's area, and forgets the exact square unless moves are counted.
    fn settle(&self, state: &mut State) -> Set {
        match self.walker {
            Some(_) => self.front.terrain.floor.area(state),
            None => state.normalize(&self.front.terrain.floor),
        }
    }

    fn expand(
        &mut self,
        id: Id,
        state: &State,
        area: &Set,
        areas: i16,
        tools: &mut Tools,
    ) -> Metered {
        let (terrain, floor) = (&self.front.terrain, &*self.front.terrain.floor);
        let movable = match &mut self.walker {
            Some(walker) => {
                let movable = terrain.movable(&state.boxes, area);
                let stands = floor.around(&movable) & area;
                walker.explore(floor, area, state.player, &stands, &mut tools.meter)?;
                movable
            }
            None => tools.boxes_to_move(terrain, &state.boxes, area)?,
        };
        if !tools.prepare_moves(terrain, &state.boxes, area, &movable, &mut self.assignment)? {
            return Ok(());
        }
        let Tools {
            meter,
            scene,
            router,
            ..
        } = tools;
        for from in movable.iter() {
            let [here, stops @ ..] = router.stops(terrain, scene, from, area, 1, meter)? else {
                continue;
            };
            self.assignment.lift(terrain, from, meter)?;
            for stop in stops {
                let Some(rest) = self.assignment.total_at(terrain, stop) else {
                    continue;
                };
                let edge = Edge {
                    parent: id,
                    from: from as u32,
                    direction: terrain.motion.player_side(stop.side),
                    areas: areas.saturating_add(i16::from(stop.areas) - i16::from(here.areas)),
                    cost: self.cost(id).saturating_add(1 + self.walk(from, stop)),
                };
                self.queue.push(self.rank(&edge, rest), edge);
            }
        }
        Ok(())
    }

    /// The moves that count on the way to pushing the box at `from`.
    fn walk(&self, from: Spot, stop: &Stop) -> u32 {
        let stand = self.front.terrain.floor.next(from, stop.side);
        self.walker
            .as_ref()
            .and_then(|walker| walker.steps_to(stand))
            .unwrap_or(0)
    }

    fn rank(&self, edge: &Edge, rest: u32) -> Rank {
        match self.wanted {
            Wanted::Fewest(_) => (edge.cost.saturating_add(rest), rest),
            Wanted::Greedy { area_penalty } => {
                let areas = u32::from(edge.areas.abs_diff(i16::MIN));
                (rest.saturating_add(area_penalty * areas), edge.cost)
            }
        }
    }
}

impl OneEnded for BestFirst<'_> {
    fn step(&mut self, tools: &mut Tools) -> Metered<Expansion> {
        let Some(edge) = self.queue.pop() else {
            return Ok(Expansion::Exhausted);
        };
        let (terrain, floor) = (&self.front.terrain, &*self.front.terrain.floor);
        let to = floor.next(edge.from as Spot, edge.direction);
        let mut state = State {
            boxes: self
                .table
                .state(edge.parent)
                .boxes
                .with_move(edge.from as Spot, to),
            player: floor.next(to, terrain.motion.player_side(edge.direction)),
        };
        let area = self.settle(&mut state);
        tools.meter.spend(8 + floor.fill_cost())?;
        if self.front.is_finished(&state.boxes, &area) {
            return Ok(Expansion::Finished(state, edge.parent));
        }
        let id = match self.table.insert(&state, Some(edge.parent)) {
            Ok(id) => {
                self.costs.push(edge.cost);
                id
            }
            // The estimate may fall by more than one in a step, so a cheaper way can turn up late.
            Err(id) if matches!(self.wanted, Wanted::Fewest(_)) && edge.cost < self.cost(id) => {
                self.costs[id as usize] = edge.cost;
                self.table.set_parent(id, Some(edge.parent));
                id
            }
            Err(_) => return Ok(Expansion::Skipped),
        };
        if tools.is_lost(terrain, &state, &area, Some(to))? {
            return Ok(Expansion::Skipped);
        }
        self.expand(id, &state, &area, edge.areas, tools)?;
        Ok(Expansion::Reached(id, state))
    }

    fn table(&self) -> &Table {
        &self.table
    }

    fn memory(&self) -> usize {
        self.table.memory() + bytes_of(&self.costs) + self.queue.memory() + self.assignment.memory()
    }
}
