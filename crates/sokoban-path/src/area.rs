//! The squares open to the player and one box, and which sides of each are joined.
//!
//! With the box on a square, the player can get from one side of it to another just
//! when the two steps off that square lie on a common loop: in the same *block*, or
//! biconnected component. One depth-first search finds the blocks for every square
//! (Hopcroft and Tarjan, 1973), so no push needs a search of its own.

use alloc::{vec, vec::Vec};

use sokoban_core::{Direction, Position, Square};

use crate::Motion;

/// A square of an [`Area`], numbered in the order found.
pub(crate) type Spot = u32;

/// Stands for every square that is not in the area.
pub(crate) const NOWHERE: Spot = 0;
const PLAYER: Spot = 1;

pub(crate) struct Area {
    nodes: Vec<Node>,
    /// Where the box is.
    pub(crate) origin: Spot,
    pub(crate) motion: Motion,
}

#[derive(Clone, Copy)]
struct Node {
    square: Square,
    neighbours: [Spot; 4],
    /// The way back to the spot from which this one was found.
    back: Direction,
    /// The earliest spot next to this one or to any found through it.
    low: Spot,
    /// Names the block of the step back.
    block: Spot,
}

impl Node {
    fn new(square: Square, back: Direction) -> Self {
        Self {
            square,
            neighbours: [NOWHERE; 4],
            back,
            low: Spot::MAX,
            block: NOWHERE,
        }
    }

    fn parent(&self) -> Spot {
        self.neighbours[self.back as usize]
    }
}

impl Area {
    /// The area for the box on `from`, or `None` if there is no box that could move.
    pub(crate) fn around(position: &Position, from: Square, motion: Motion) -> Option<Self> {
        if !motion.has_room(position, from) {
            return None;
        }
        let mut area = Self::explore(position, from, motion)?;
        area.name_blocks();
        Some(area)
    }

    fn explore(position: &Position, from: Square, motion: Motion) -> Option<Self> {
        let size = position.level().size();
        let mut spots = vec![NOWHERE; size.area()];
        let mut nodes = Vec::with_capacity(size.area().min(256));
        nodes.push(Node::new(from, Direction::Left));

        let mut pending = Vec::with_capacity(size.area().min(256));
        pending.push((position.player(), Direction::Left));
        while let Some((square, back)) = pending.pop() {
            let index = size.index(square)?;
            if spots[index] != NOWHERE {
                continue;
            }
            let spot = nodes.len() as Spot;
            spots[index] = spot;
            let mut node = Node::new(square, back);
            for direction in Direction::ALL {
                let Some(next) = size.neighbour(square, direction) else {
                    continue;
                };
                let known = spots[size.index(next)?];
                if known != NOWHERE {
                    node.neighbours[direction as usize] = known;
                    node.low = node.low.min(known);
                    nodes[known as usize].neighbours[direction.opposite() as usize] = spot;
                } else if position.is_free(next) || next == from {
                    pending.push((next, direction.opposite()));
                }
            }
            nodes.push(node);
        }
        let origin = spots[size.index(from)?];
        (origin != NOWHERE).then_some(Self {
            nodes,
            origin,
            motion,
        })
    }

    fn name_blocks(&mut self) {
        let nodes = &mut self.nodes[..];
        let found = PLAYER as usize + 1..nodes.len();
        for spot in found.clone().rev() {
            let (parent, low) = (nodes[spot].parent() as usize, nodes[spot].low);
            nodes[parent].low = nodes[parent].low.min(low);
        }
        for spot in found {
            let parent = nodes[spot].parent();
            let loops_past_parent = nodes[spot].low < parent;
            nodes[spot].block = match loops_past_parent {
                true => nodes[parent as usize].block,
                false => spot as Spot,
            };
        }
    }

    /// One more than the last spot.
    pub(crate) fn len(&self) -> usize {
        self.nodes.len()
    }

    pub(crate) fn square(&self, spot: Spot) -> Square {
        self.nodes[spot as usize].square
    }

    pub(crate) fn neighbour(&self, spot: Spot, direction: Direction) -> Spot {
        self.nodes[spot as usize].neighbours[direction as usize]
    }

    /// A side of the box that the player can walk to before any push.
    pub(crate) fn first_side(&self) -> Direction {
        self.nodes[self.origin as usize].back
    }

    /// Whether the player can walk from one side of a box on `spot` to another.
    pub(crate) fn joins(&self, spot: Spot, from: Direction, to: Direction) -> bool {
        // A step belongs to the block of whichever end was found later.
        let block = |side| self.nodes[self.neighbour(spot, side).max(spot) as usize].block;
        self.neighbour(spot, to) != NOWHERE && block(from) == block(to)
    }
}
