//! The eight neighbours of a square, and what they alone tell about walking around it.

use sokoban_core::Direction;

/// Some of the four sides of a box.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Sides(pub(super) u8);

impl Sides {
    pub const NONE: Self = Self(0);

    #[inline]
    pub fn contains(self, side: Direction) -> bool {
        self.0 >> side as u8 & 1 != 0
    }

    #[inline]
    pub fn with(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }

    #[inline]
    pub fn iter(self) -> impl Iterator<Item = Direction> {
        let mut bits = self.0;
        std::iter::from_fn(move || {
            let side = *Direction::ALL.get(bits.trailing_zeros() as usize)?;
            bits &= bits - 1;
            Some(side)
        })
    }
}

/// One pattern of obstacles among the eight neighbours.
///
/// The neighbours are numbered clockwise from the left one, so side `d` is number `2 * d`.
/// An *arc* is a run of obstacles that keeps two open sides from touching.
#[derive(Clone, Copy)]
pub(super) struct Ring {
    pub open: Sides,
    pub arcs: u8,
    /// A neighbour in each arc.
    pub obstacle: [u8; 4],
    /// The open sides that come before each arc.
    pub before: [u8; 4],
}

/// Every ring, by the bits of its obstacles.
pub(super) static RINGS: [Ring; 256] = {
    let mut rings = [Ring::new(0); 256];
    let mut bits = 0;
    while bits < rings.len() {
        rings[bits] = Ring::new(bits as u8);
        bits += 1;
    }
    rings
};

impl Ring {
    const fn new(obstacles: u8) -> Self {
        let mut ring = Self {
            open: Sides::NONE,
            arcs: 0,
            obstacle: [0; 4],
            before: [0; 4],
        };
        let mut side = 0;
        while side < 4 {
            if obstacles >> (2 * side) & 1 == 0 {
                ring.open.0 |= 1 << side;
                // An arc follows this side if the next corner or the next side is blocked.
                let ahead = obstacles.rotate_right(2 * side + 1) & 0b11;
                if ahead != 0 {
                    let arc = ring.arcs as usize;
                    ring.obstacle[arc] = ((2 * side + 1 + ahead.trailing_zeros()) % 8) as u8;
                    ring.before[arc] = ring.open.0;
                    ring.arcs += 1;
                }
            }
            side += 1;
        }
        ring
    }
}
