//! The shortest way through some arrangements of the boxes, by A* over pushes.

use sokoban_core::Direction;

use super::aim::{Aim, Cost};
use crate::Limit;
use crate::deadlock::Frozen;
use crate::meter::{Meter, Metered};
use crate::space::{Bits, Floor, Id, Push, Queue, Set, Spot, State, Terrain, bytes_of, narrowly};

/// Some pushes in a row of a solution, to be replaced by better ones.
pub(super) struct Stretch<'a> {
    pub start: &'a State,
    /// The direction of the push just before, unless the stretch comes first.
    pub heading: Option<Direction>,
    pub pushes: &'a [Push],
    pub aim: Aim,
    pub cost: Cost,
    /// Whether nothing follows, so that the player may end anywhere.
    pub is_last: bool,
}

/// The arrangements that a search may pass through, each with a number. The start has 0.
pub(super) trait Arrangements {
    /// The boxes of `id`, whose pushes are asked about next.
    /// Where there is too much to search, it fails with [`Limit::Memory`].
    fn open(&mut self, id: Id, meter: &Meter) -> Metered<Set>;

    /// Where `push` leads from `id`, which has `boxes`, if it is allowed.
    fn after(&mut self, id: Id, boxes: &Set, push: Push, meter: &mut Meter) -> Metered<Option<Id>>;

    fn is_end(&self, id: Id) -> bool;

    /// What is still to pay from `id`, with the player on `player`.
    fn estimate(&self, id: Id, player: Spot) -> Cost;
}

/// Each of `pushes` in turn played from `start`, which comes first.
pub(super) fn states_along(
    floor: &Floor,
    start: &State,
    pushes: &[Push],
) -> impl Iterator<Item = State> {
    let after = pushes.iter().scan(start.clone(), |state, push| {
        push.apply(floor, state);
        Some(state.clone())
    });
    [start.clone()].into_iter().chain(after)
}

const NONE: u32 = u32::MAX;
const ROOT: u32 = 0;

/// An arrangement, with the player where a push has left them.
struct Node {
    cost: Cost,
    arrangement: Id,
    push: Push,
    parent: u32,
    /// Another node with the same arrangement.
    sibling: u32,
    is_expanded: bool,
}

/// A push whose walk is yet to be measured.
struct Edge {
    push: Push,
    arrangement: Id,
    estimate: Cost,
}

struct Search<'a, A> {
    terrain: &'a Terrain,
    stretch: &'a Stretch<'a>,
    arrangements: &'a mut A,
    nodes: Vec<Node>,
    /// For each arrangement, one of its nodes.
    first_nodes: Vec<u32>,
    /// The nodes by their estimates of the whole cost.
    queue: Queue<Cost, u32>,
    edges: Vec<Edge>,
}

/// The cheapest pushes that do what `stretch` does, unless they cost more. A search that takes
/// more than `memory` ends with [`Limit::Memory`].
pub(super) fn search(
    terrain: &Terrain,
    stretch: &Stretch,
    arrangements: &mut impl Arrangements,
    memory: usize,
    meter: &mut Meter,
) -> Metered<Option<Vec<Push>>> {
    // The root is listed under no arrangement, so that a solution can return to it.
    let root = Node {
        cost: 0,
        arrangement: 0,
        push: Push::new(
            stretch.start.player,
            stretch.heading.unwrap_or(Direction::Left),
        ),
        parent: NONE,
        sibling: NONE,
        is_expanded: false,
    };
    let mut search = Search {
        terrain,
        stretch,
        arrangements,
        nodes: vec![root],
        first_nodes: Vec::new(),
        queue: Queue::new(),
        edges: Vec::new(),
    };
    search.queue.push(0, ROOT);
    narrowly!(terrain.floor, |B| search.run::<B>(memory, meter))
}

impl<A: Arrangements> Search<'_, A> {
    fn run<B: Bits>(&mut self, memory: usize, meter: &mut Meter) -> Metered<Option<Vec<Push>>> {
        while let Some(index) = self.queue.pop() {
            if std::mem::replace(&mut self.nodes[index as usize].is_expanded, true) {
                continue;
            }
            if self.is_end(index) {
                return Ok(Some(self.pushes_to(index)));
            }
            self.expand::<B>(index, meter)?;
            let queued = self.queue.memory();
            if bytes_of(&self.nodes) + bytes_of(&self.first_nodes) + queued > memory {
                return Err(Limit::Memory);
            }
        }
        Ok(None)
    }

    fn is_end(&self, index: u32) -> bool {
        let (node, stretch) = (&self.nodes[index as usize], self.stretch);
        let ends_alike = |last: &Push| self.is_alike(node.push, *last);
        // A win takes a push.
        (index != ROOT || stretch.heading.is_some())
            && self.arrangements.is_end(node.arrangement)
            && (stretch.is_last || stretch.pushes.last().is_some_and(ends_alike))
    }

    /// Whether what follows costs the same after either push.
    fn is_alike(&self, one: Push, other: Push) -> bool {
        one.from() == other.from() && (self.stretch.aim != Aim::BoxLines || one == other)
    }

    fn expand<B: Bits>(&mut self, index: u32, meter: &mut Meter) -> Metered {
        let (floor, node) = (&*self.terrain.floor, &self.nodes[index as usize]);
        let (id, cost, player) = (node.arrangement, node.cost, node.push.from());
        let heading = if index == ROOT {
            self.stretch.heading
        } else {
            Some(node.push.direction)
        };
        let (aim, moved) = (self.stretch.aim, node.push.to(floor));
        let cost_after = |push: Push, walk: u32| {
            let is_new_line = walk > 0 || heading != Some(push.direction);
            cost + aim.price(walk + 1, 1, is_new_line.into())
        };
        let arrangement = self.arrangements.open(id, meter)?;
        let boxes = B::of(&arrangement);
        let area = floor.area_among(&boxes, player);
        meter.count_position();
        meter.spend(4 + floor.fill_cost())?;

        if index != ROOT && Frozen::is_jammed_by(self.terrain, &boxes, &area, moved, meter)? {
            return Ok(());
        }
        let (mut edges, mut stands) = (std::mem::take(&mut self.edges), B::none(floor));
        let movable = self.terrain.movable_each_way(&boxes, &area);
        for (direction, movable) in Direction::ALL.into_iter().zip(movable) {
            for push in movable.iter().map(|from| Push::new(from, direction)) {
                let Some(next) = self.arrangements.after(id, &arrangement, push, meter)? else {
                    continue;
                };
                // Most pushes lose even to the crow's flight, and need no walk.
                let least = cost_after(push, floor.distance(player, push.stand(floor)));
                let estimate = self.arrangements.estimate(next, push.from());
                if least + estimate <= self.stretch.cost
                    && self
                        .node_of(next, push)
                        .is_none_or(|known| least < self.nodes[known].cost)
                {
                    stands.insert(push.stand(floor));
                    edges.push(Edge {
                        push,
                        arrangement: next,
                        estimate,
                    });
                }
            }
        }
        let (mut reached, mut walk) = (B::none(floor), 0);
        reached.insert(player);
        while !edges.is_empty() {
            if reached.intersects(&stands) {
                stands -= &reached;
                for edge in edges.extract_if(.., |edge| reached.contains(edge.push.stand(floor))) {
                    self.relax(index, &edge, cost_after(edge.push, walk));
                }
            }
            (reached, walk) = (floor.around(&reached) & &area | &reached, walk + 1);
            if walk % 4 == 0 {
                meter.spend(1 + reached.words().len() / 4)?;
            }
        }
        self.edges = edges;
        Ok(())
    }

    fn node_of(&self, arrangement: Id, push: Push) -> Option<usize> {
        let mut index = *self.first_nodes.get(arrangement as usize)?;
        while index != NONE && !self.is_alike(self.nodes[index as usize].push, push) {
            index = self.nodes[index as usize].sibling;
        }
        (index != NONE).then_some(index as usize)
    }

    fn relax(&mut self, parent: u32, edge: &Edge, cost: Cost) {
        let Edge {
            push,
            arrangement,
            estimate,
        } = *edge;
        let mut node = Node {
            cost,
            arrangement,
            push,
            parent,
            sibling: NONE,
            is_expanded: false,
        };
        let index = match self.node_of(arrangement, push) {
            _ if cost + estimate > self.stretch.cost => return,
            Some(index) if cost >= self.nodes[index].cost => return,
            Some(index) => {
                node.sibling = self.nodes[index].sibling;
                self.nodes[index] = node;
                index as u32
            }
            None => {
                let (index, id) = (self.nodes.len() as u32, arrangement as usize);
                self.first_nodes
                    .resize(self.first_nodes.len().max(id + 1), NONE);
                node.sibling = std::mem::replace(&mut self.first_nodes[id], index);
                self.nodes.push(node);
                index
            }
        };
        self.queue.push(cost + estimate, index);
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
