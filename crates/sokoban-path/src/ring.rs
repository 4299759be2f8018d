//! The eight squares round a box, and the sides of it that obstacles there keep apart.

use sokoban_core::Direction;

/// Some of the squares round a box, as three rows of three bits.
#[derive(Clone, Copy)]
pub(crate) struct Ring(u16);

/// Some sides of a box, with a bit for each in the order LURD.
pub(crate) type Sides = u8;

/// The bits of a ring clockwise from the left, so that every other one is a side.
const CLOCKWISE: [u16; 8] = [3, 0, 1, 2, 5, 8, 7, 6];
const ALL: u16 = 0b111_101_111;

/// For each ring and side, the other sides to which both ways round pass a square of the ring.
static PARTED: [[Sides; 4]; ALL as usize + 1] = {
    let mut table = [[0; 4]; ALL as usize + 1];
    let mut case = 0;
    while case < table.len() * 16 {
        let (ring, from, to) = (case / 16, case / 4 % 4, case % 4);
        if is_between(ring, from, to) && is_between(ring, to, from) {
            table[ring][from] |= 1 << to;
        }
        case += 1;
    }
    table
};

/// Whether `ring` has a square on the way clockwise from one side to another.
const fn is_between(ring: usize, from: usize, to: usize) -> bool {
    let mut place = 2 * from + 1;
    while from != to && place % 8 != 2 * to {
        if ring >> CLOCKWISE[place % 8] & 1 != 0 {
            return true;
        }
        place += 1;
    }
    false
}

impl Ring {
    /// From the three lowest bits of each row.
    #[inline]
    pub(crate) fn from_rows([above, level, below]: [u64; 3]) -> Self {
        Self((above & 7 | (level & 5) << 3 | (below & 7) << 6) as u16)
    }

    #[inline]
    pub(crate) fn rows(self) -> [u64; 3] {
        [0, 3, 6].map(|shift| u64::from(self.0 >> shift & 7))
    }

    /// The sides that are in the ring.
    #[inline]
    pub(crate) fn sides(self) -> Sides {
        let bit = |side: usize| (self.0 >> CLOCKWISE[2 * side] & 1) << side;
        (bit(0) | bit(1) | bit(2) | bit(3)) as Sides
    }

    /// The sides that the ring would keep from `side`, if all of it were one clump.
    #[inline]
    pub(crate) fn parted_from(self, side: Direction) -> Sides {
        PARTED[usize::from(self.0 & ALL)][side as usize]
    }

    #[inline]
    pub(crate) fn without(self, other: Self) -> Self {
        Self(self.0 & !other.0)
    }

    /// One of its squares.
    #[inline]
    pub(crate) fn any_one(self) -> Self {
        Self(self.0 & self.0.wrapping_neg())
    }
}

#[inline]
pub(crate) fn each(mut sides: Sides) -> impl Iterator<Item = Direction> {
    core::iter::from_fn(move || {
        let side = *Direction::ALL.get(sides.trailing_zeros() as usize)?;
        sides &= sides - 1;
        Some(side)
    })
}
