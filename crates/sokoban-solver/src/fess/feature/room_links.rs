//! How many passages between rooms are blocked.
//!
//! A room is two or more overlapping 2×2 patches of floor. A link is the shortest way between
//! two rooms that passes through no third, with its doorways.

use sokoban_core::Direction::{Down, Right};

use crate::space::{Bits, Floor, Set, Spot};

/// Rooms further apart than this have no link, which bounds the search for one.
const LONGEST_LINK: usize = 64;

/// Some of the links, one bit each. A level with more has the rest left out.
type Links = u64;

pub(in crate::fess) struct RoomLinks {
    /// For each spot, the links that a box there blocks.
    links: Vec<Links>,
    blocked: Links,
    blocked_twice: Links,
}

impl RoomLinks {
    pub fn new(floor: &Floor) -> Self {
        let rooms = rooms(floor);
        let indoors = rooms.iter().fold(floor.empty_set(), |all, room| all | room);
        let mut links = vec![0; floor.spots()];
        let mut bits = (0..Links::BITS).map(|bit| 1 << bit);
        for (index, room) in rooms.iter().enumerate() {
            let rings = rings_around(floor, room, &indoors);
            for other in &rooms[index + 1..] {
                if let Some(way) = way_between(floor, &rings, other, &(&indoors - room))
                    && let Some(bit) = bits.next()
                {
                    way.into_iter().for_each(|spot| links[spot] |= bit);
                }
            }
        }
        Self {
            links,
            blocked: 0,
            blocked_twice: 0,
        }
    }

    pub fn load(&mut self, boxes: &Set) {
        (self.blocked, self.blocked_twice) = (0, 0);
        for spot in boxes.iter() {
            self.blocked_twice |= self.blocked & self.links[spot];
            self.blocked |= self.links[spot];
        }
    }

    pub fn now(&self) -> u8 {
        self.blocked.count_ones() as u8
    }

    pub fn after(&self, from: Spot, to: Spot) -> u8 {
        (self.blocked & !self.links[from] | self.blocked_twice | self.links[to]).count_ones() as u8
    }
}

fn rooms(floor: &Floor) -> Vec<Set> {
    let (right, down) = (floor.offset(Right), floor.offset(Down));
    let pairs = floor.squares.shifted(-right) & &floor.squares;
    let corners = pairs.shifted(-down) & &pairs;
    let patches = |corners: Set| {
        let pairs = corners.shifted(right) | &corners;
        pairs.shifted(down) | &pairs
    };
    let rooms = floor.parts(corners).filter(|corners| corners.len() > 1);
    rooms.take(Links::BITS as usize).map(patches).collect()
}

/// The room, then the squares one step from it, and so on, without passing through other rooms.
fn rings_around(floor: &Floor, room: &Set, indoors: &Set) -> Vec<Set> {
    let mut rings = vec![room.clone()];
    let (mut edge, mut unseen) = (room.clone(), &floor.squares - room);
    while !edge.is_empty() && rings.len() < LONGEST_LINK {
        let ring = floor.around(&edge) & &unseen;
        unseen -= &ring;
        edge = &ring - indoors;
        rings.push(ring);
    }
    rings
}

fn way_between(floor: &Floor, rings: &[Set], room: &Set, off_limits: &Set) -> Option<Vec<Spot>> {
    let length = rings.iter().position(|ring| ring.intersects(room))?;
    let mut way = vec![(&rings[length] & room).first()?];
    for ring in rings[..length].iter().rev() {
        let mut nearer = floor.neighbours(way[way.len() - 1]).into_iter();
        way.push(nearer.find(|spot| ring.contains(*spot) && !off_limits.contains(*spot))?);
    }
    Some(way)
}
