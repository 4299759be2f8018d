//! Tells, without a flood fill, which sides of a box the player can walk between.
//!
//! Walls and boxes that touch, also by a corner, form *islands*. A box cuts the floor in two
//! exactly where it touches one island twice, so a look at its eight neighbours is enough.

use sokoban_core::Direction;

use super::ring::{RINGS, Ring};
use super::{Bits, Floor, Set, Sides, Spot};
use crate::meter::{Meter, Metered};

/// A floor with boxes on it, one of which may be lifted off.
#[derive(Clone)]
pub(crate) struct Scene {
    offsets: [isize; 8],
    /// For each spot, the bits of its neighbours that are walls or boxes.
    rings: Vec<u8>,
    /// For each wall its island, and for each box a number after those of the islands.
    labels: Vec<u32>,
    wall_islands: u32,
    boxes: Set,
    box_count: u32,
    /// The pairs of labels that touch.
    contacts: Vec<[u32; 2]>,
    /// The lifted box, if it may have held an island together.
    bridge: Option<u32>,
    /// A union-find forest over the labels, and the bridge that it leaves out.
    parents: Vec<u32>,
    parents_without: Option<Option<u32>>,
}

/// What a box does to the floor around it.
#[derive(Clone, Copy)]
pub(crate) struct Cut {
    /// The sides that the player can walk to.
    pub sides: Sides,
    /// How many separate areas touch the box.
    pub areas: u8,
}

const UNLABELLED: u32 = u32::MAX;

impl Scene {
    /// The floor with no box on it.
    pub fn new(floor: &Floor, meter: &mut Meter) -> Metered<Self> {
        let [l, u, r, d] = Direction::ALL.map(|direction| floor.offset(direction));
        let offsets = [l, l + u, u, u + r, r, r + d, d, d + l];
        let is_wall = |spot| spot < floor.spots() && !floor.squares.contains(spot);
        let mut rings = vec![0; floor.spots()];
        let mut labels = vec![UNLABELLED; floor.spots()];
        let (mut wall_islands, mut pending) = (0, Vec::new());
        for first in (0..floor.spots()).filter(|spot| is_wall(*spot)) {
            if labels[first] != UNLABELLED {
                continue;
            }
            labels[first] = wall_islands;
            pending.push(first);
            while let Some(wall) = pending.pop() {
                meter.spend(1)?;
                for (number, offset) in offsets.into_iter().enumerate() {
                    let next = wall.wrapping_add_signed(offset);
                    if let Some(ring) = rings.get_mut(next) {
                        *ring |= 1 << (number ^ 4);
                    }
                    if is_wall(next) && labels[next] == UNLABELLED {
                        labels[next] = wall_islands;
                        pending.push(next);
                    }
                }
            }
            wall_islands += 1;
        }
        Ok(Self {
            offsets,
            rings,
            labels,
            wall_islands,
            boxes: floor.empty_set(),
            box_count: 0,
            contacts: Vec::new(),
            bridge: None,
            parents: Vec::new(),
            parents_without: None,
        })
    }

    /// Replaces the boxes.
    pub fn load(&mut self, boxes: &Set) {
        let changed = (&self.boxes - boxes) | &(boxes - &self.boxes);
        changed.iter().for_each(|spot| self.toggle(spot));
        self.boxes.clone_from(boxes);
        self.contacts.clear();
        self.box_count = 0;
        for spot in boxes.iter() {
            let label = self.wall_islands + self.box_count;
            self.labels[spot] = label;
            self.box_count += 1;
            let (mut obstacles, mut previous) = (self.rings[spot], UNLABELLED);
            while obstacles != 0 {
                let next = self.neighbour(spot, obstacles.trailing_zeros() as u8);
                obstacles &= obstacles - 1;
                // A later box has no label yet, and will note the contact itself.
                if (next < spot || !boxes.contains(next)) && self.labels[next] != previous {
                    previous = self.labels[next];
                    self.contacts.push([label, previous]);
                }
            }
        }
        self.parents_without = None;
    }

    /// Calls `look` while the box at `spot` is off the floor.
    #[inline]
    pub fn without<T>(&mut self, spot: Spot, look: impl FnOnce(&mut Self) -> T) -> T {
        self.toggle(spot);
        self.bridge = (self.ring(spot).arcs > 1).then_some(self.labels[spot]);
        let seen = look(self);
        self.bridge = None;
        self.toggle(spot);
        seen
    }

    /// The sides of `spot` that have neither wall nor box.
    #[inline]
    pub fn open_sides(&self, spot: Spot) -> Sides {
        self.ring(spot).open
    }

    /// What a box on the free `spot` would do, for a player on its open `side`.
    #[inline]
    pub fn cut(&mut self, spot: Spot, side: Direction) -> Cut {
        let ring = self.ring(spot);
        match ring.arcs {
            0 | 1 => Cut {
                sides: ring.open,
                areas: 1,
            },
            _ => self.cut_between_arcs(spot, side, ring),
        }
    }

    fn cut_between_arcs(&mut self, spot: Spot, side: Direction, ring: &Ring) -> Cut {
        if self.parents_without != Some(self.bridge) {
            self.join_islands();
        }
        let (mut sides, mut areas, mut islands) = (ring.open, 1, [0; 4]);
        for arc in 0..usize::from(ring.arcs) {
            islands[arc] = self.root(self.labels[self.neighbour(spot, ring.obstacle[arc])]);
            if let Some(earlier) = (0..arc).rfind(|earlier| islands[*earlier] == islands[arc]) {
                let enclosed = Sides(ring.before[arc] & !ring.before[earlier]);
                sides.0 &= if enclosed.contains(side) {
                    enclosed.0
                } else {
                    !enclosed.0
                };
                areas += 1;
            }
        }
        Cut { sides, areas }
    }

    /// The work of loading the scene, or of lifting a box.
    #[inline]
    pub fn cost(&self) -> usize {
        2 + (self.wall_islands / 16 + self.box_count / 2) as usize
    }

    fn join_islands(&mut self) {
        self.parents.clear();
        self.parents.extend(0..self.wall_islands + self.box_count);
        let lifted = self.bridge.unwrap_or(UNLABELLED);
        for index in 0..self.contacts.len() {
            let [a, b] = self.contacts[index];
            if a != lifted && b != lifted {
                let (a, b) = (self.root(a), self.root(b));
                self.parents[a.max(b) as usize] = a.min(b);
            }
        }
        self.parents_without = Some(self.bridge);
    }

    #[inline]
    fn root(&mut self, mut label: u32) -> u32 {
        loop {
            let parent = self.parents[label as usize];
            let grandparent = self.parents[parent as usize];
            if parent == grandparent {
                return parent;
            }
            self.parents[label as usize] = grandparent;
            label = grandparent;
        }
    }

    #[inline]
    fn ring(&self, spot: Spot) -> &'static Ring {
        &RINGS[usize::from(self.rings[spot])]
    }

    #[inline]
    fn neighbour(&self, spot: Spot, number: u8) -> Spot {
        spot.wrapping_add_signed(self.offsets[usize::from(number % 8)])
    }

    #[inline]
    fn toggle(&mut self, spot: Spot) {
        for number in 0..8 {
            let next = self.neighbour(spot, number);
            self.rings[next] ^= 1 << (number ^ 4);
        }
    }
}
