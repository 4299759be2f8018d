//! The states seen from one end, with every single push between them, worked out once for all
//! the searches that pass.
//!
//! It leaves out only states that no solution holds, which stays right under any ban. It must not
//! prefer some moves to others as the solver does at a corral, for a ban may forbid just those.

use std::ops::Range;

use crate::meter::Metered;
use crate::problem::{Front, Tools};
use crate::space::{Assignment, Bits, Id, Motion, Push, Spot, State, Table, bytes_of};

pub(super) struct Graph<'a> {
    pub front: &'a Front,
    table: Table,
    nodes: Vec<Node>,
    edges: Vec<Edge>,
    roots: Range<Id>,
    assignment: Assignment,
}

pub(super) struct Node {
    /// The least pushes to the far end, by the matching.
    pub distance: u32,
    pub is_far_end: bool,
    /// Every box is on a goal, so no game goes on through it.
    pub is_solved: bool,
    /// Where a box had just come when it was first seen.
    moved: Option<u32>,
    edges: Option<Range<u32>>,
}

#[derive(Clone, Copy)]
pub(super) struct Edge {
    pub child: Id,
    /// The push that is made, or that a pull takes back.
    pub push: Push,
}

impl<'a> Graph<'a> {
    pub fn new(front: &'a Front) -> Self {
        let terrain = &front.terrain;
        let mut graph = Self {
            front,
            table: Table::new(&terrain.floor, terrain.targets.len()),
            nodes: Vec::new(),
            edges: Vec::new(),
            roots: 0..front.roots.len() as Id,
            assignment: Assignment::new(front.distances.clone()),
        };
        for root in &front.roots {
            graph.add(root.clone(), 0, None);
        }
        graph
    }

    pub fn roots(&self) -> Range<Id> {
        self.roots.clone()
    }

    pub fn len(&self) -> usize {
        self.nodes.len()
    }

    pub fn node(&self, id: Id) -> &Node {
        &self.nodes[id as usize]
    }

    /// The edges from a state that has been [expanded](Self::expand).
    pub fn edges(&self, id: Id) -> &[Edge] {
        let range = self.node(id).edges.clone().unwrap_or_default();
        &self.edges[range.start as usize..range.end as usize]
    }

    pub fn memory(&self) -> usize {
        self.table.memory() + bytes_of(&self.nodes) + bytes_of(&self.edges)
    }

    pub fn expand(&mut self, id: Id, tools: &mut Tools) -> Metered {
        if self.node(id).edges.is_none() {
            let first = self.edges.len() as u32;
            self.add_edges(id, tools)?;
            self.nodes[id as usize].edges = Some(first..self.edges.len() as u32);
        }
        Ok(())
    }

    fn add_edges(&mut self, id: Id, tools: &mut Tools) -> Metered {
        let (terrain, floor) = (&self.front.terrain, &*self.front.terrain.floor);
        let state = self.table.state(id);
        let area = floor.area(&state);
        let movable = terrain.movable(&state.boxes, &area);
        let moved = self.node(id).moved.map(|spot| spot as Spot);
        if tools.is_lost(terrain, &state, &area, moved)?
            || !tools.prepare_moves(terrain, &state.boxes, &area, &movable, &mut self.assignment)?
        {
            return Ok(());
        }
        let Tools {
            meter,
            scene,
            router,
            ..
        } = tools;
        for from in movable.iter() {
            let stops = router.stops(terrain, scene, from, &area, 1, meter)?;
            self.assignment.lift(terrain, from, meter)?;
            for stop in stops.iter().skip(1) {
                let Some(distance) = self.assignment.total_at(terrain, stop) else {
                    continue;
                };
                meter.spend(2 + floor.fill_cost())?;
                let to = stop.spot();
                let child = State {
                    boxes: state.boxes.with_move(from, to),
                    player: floor.next(to, stop.side),
                };
                let push = match terrain.motion {
                    Motion::Push => Push::new(from, floor.direction(from, to)),
                    Motion::Pull => Push::new(to, floor.direction(to, from)),
                };
                let child = self.add(child, distance, Some(to as u32));
                self.edges.push(Edge { child, push });
            }
        }
        Ok(())
    }

    fn add(&mut self, mut state: State, distance: u32, moved: Option<u32>) -> Id {
        let floor = &*self.front.terrain.floor;
        let area = state.normalize(floor);
        let added = self.table.insert(&state, None);
        if added.is_ok() {
            self.nodes.push(Node {
                distance,
                is_far_end: self.front.is_finished(&state.boxes, &area),
                is_solved: state.boxes == floor.goals,
                moved,
                edges: None,
            });
        }
        added.unwrap_or_else(|known| known)
    }
}
