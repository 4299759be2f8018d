//! The shortest way through a vicinity, by Dijkstra's method over pushes.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use sokoban_core::{Direction, Metric};

use super::vicinity::Vicinity;
use crate::Limit;
use crate::meter::{Meter, Metered};
use crate::space::{Bits, Floor, Id, Push, State, Terrain, Walker, bytes_of};

/// Some pushes in a row of a solution, to be replaced by better ones.
pub(super) struct Stretch<'a> {
    pub start: &'a State,
    pub pushes: &'a [Push],
    /// Whether nothing follows, so that the player may end anywhere.
    pub is_last: bool,
    /// Whether the solution has a push elsewhere.
    pub may_be_empty: bool,
}

impl Stretch<'_> {
    /// The start, and the state after each push.
    pub fn states(&self, floor: &Floor) -> impl Iterator<Item = State> {
        let after = self.pushes.iter().scan(self.start.clone(), |state, push| {
            push.apply(floor, state);
            Some(state.clone())
        });
        [self.start.clone()].into_iter().chain(after)
    }
}

const NONE: u32 = u32::MAX;
const ROOT: u32 = 0;

/// An arrangement, with the player where a push has left them.
struct Node {
    /// The count that the metric puts first in the high half, the other in the low half.
    cost: u64,
    arrangement: Id,
    push: Push,
    parent: u32,
    /// Another node with the same arrangement.
    sibling: u32,
}

pub(super) struct Search<'a> {
    terrain: &'a Terrain,
    vicinity: &'a Vicinity,
    metric: Metric,
    memory: usize,
    nodes: Vec<Node>,
    /// For each arrangement, one of its nodes.
    first_nodes: Vec<u32>,
    queue: BinaryHeap<Reverse<(u64, u32)>>,
    edges: Vec<(Push, Id)>,
}

impl<'a> Search<'a> {
    pub fn new(
        terrain: &'a Terrain,
        vicinity: &'a Vicinity,
        metric: Metric,
        memory: usize,
    ) -> Self {
        Self {
            terrain,
            vicinity,
            metric,
            memory,
            nodes: Vec::new(),
            first_nodes: vec![NONE; vicinity.len()],
            queue: BinaryHeap::new(),
            edges: Vec::new(),
        }
    }

    /// The best pushes that do what `stretch` does.
    pub fn run(
        mut self,
        stretch: &Stretch,
        walker: &mut Walker,
        meter: &mut Meter,
    ) -> Metered<Vec<Push>> {
        let floor = &*self.terrain.floor;
        let mut end = stretch.start.clone();
        stretch
            .pushes
            .iter()
            .for_each(|push| push.apply(floor, &mut end));
        let (Some(first), Some(last)) = (
            self.vicinity.id(&stretch.start.boxes),
            self.vicinity.id(&end.boxes),
        ) else {
            return Ok(stretch.pushes.to_vec());
        };
        // The root is listed under no arrangement, so that a solution can return to it.
        self.nodes.push(Node {
            cost: 0,
            arrangement: first,
            push: Push::new(stretch.start.player, Direction::Left),
            parent: NONE,
            sibling: NONE,
        });
        self.queue.push(Reverse((0, ROOT)));

        while let Some(Reverse((cost, index))) = self.queue.pop() {
            let node = &self.nodes[index as usize];
            if cost > node.cost {
                continue;
            }
            if node.arrangement == last
                && (stretch.is_last || node.push.from() == end.player)
                && (stretch.may_be_empty || index != ROOT)
            {
                return Ok(self.pushes_to(index));
            }
            self.expand(index, walker, meter)?;
            let queued = self.queue.capacity() * size_of::<(u64, u32)>();
            if bytes_of(&self.nodes) + bytes_of(&self.first_nodes) + queued > self.memory {
                return Err(Limit::Memory);
            }
        }
        Ok(stretch.pushes.to_vec())
    }

    fn expand(&mut self, index: u32, walker: &mut Walker, meter: &mut Meter) -> Metered {
        let (floor, node) = (&*self.terrain.floor, &self.nodes[index as usize]);
        let (cost, player) = (node.cost, node.push.from());
        let boxes = self.vicinity.boxes(node.arrangement);
        let area = floor.fill(&(&floor.squares - &boxes), player);
        meter.count_position();
        meter.spend(2 * floor.fill_cost())?;

        let mut edges = std::mem::take(&mut self.edges);
        let movable = self.terrain.movable_each_way(&boxes, &area);
        for (direction, movable) in Direction::ALL.into_iter().zip(movable) {
            for from in movable.iter() {
                meter.spend(self.vicinity.cost)?;
                let push = Push::new(from, direction);
                let Some(next) = self.vicinity.id(&boxes.with_move(from, push.to(floor))) else {
                    continue;
                };
                // Most pushes lose even to the crow's flight, and need no walk.
                let flight = floor
                    .square(player)
                    .distance(floor.square(push.stand(floor)));
                let known = self
                    .node_of(next, push)
                    .map(|known| self.nodes[known as usize].cost);
                if known.is_none_or(|known| cost + self.price(flight) < known) {
                    edges.push((push, next));
                }
            }
        }
        let stands = floor.set_of(edges.iter().map(|(push, _)| push.stand(floor)));
        walker.explore(floor, &area, player, &stands, meter)?;
        for (push, next) in edges.drain(..) {
            if let Some(walk) = walker.steps_to(push.stand(floor)) {
                self.relax(index, push, next, cost + self.price(walk));
            }
        }
        self.edges = edges;
        Ok(())
    }

    /// The cost of a push after a walk of `walk` moves.
    fn price(&self, walk: u32) -> u64 {
        let moves = u64::from(walk) + 1;
        match self.metric {
            Metric::Moves => moves << 32 | 1,
            Metric::Pushes => 1 << 32 | moves,
        }
    }

    fn node_of(&self, arrangement: Id, push: Push) -> Option<u32> {
        let mut index = self.first_nodes[arrangement as usize];
        while index != NONE && self.nodes[index as usize].push.from() != push.from() {
            index = self.nodes[index as usize].sibling;
        }
        (index != NONE).then_some(index)
    }

    fn relax(&mut self, parent: u32, push: Push, arrangement: Id, cost: u64) {
        let index = match self.node_of(arrangement, push) {
            Some(index) if cost >= self.nodes[index as usize].cost => return,
            Some(index) => {
                let node = &mut self.nodes[index as usize];
                (node.cost, node.push, node.parent) = (cost, push, parent);
                index
            }
            None => {
                let index = self.nodes.len() as u32;
                let sibling = std::mem::replace(&mut self.first_nodes[arrangement as usize], index);
                self.nodes.push(Node {
                    cost,
                    arrangement,
                    push,
                    parent,
                    sibling,
                });
                index
            }
        };
        self.queue.push(Reverse((cost, index)));
    }

    fn pushes_to(&self, mut index: u32) -> Vec<Push> {
        let mut pushes = Vec::new();
        while index != ROOT {
            let node = &self.nodes[index as usize];
            pushes.push(node.push);
            index = node.parent;
        }
        pushes.reverse();
        pushes
    }
}
