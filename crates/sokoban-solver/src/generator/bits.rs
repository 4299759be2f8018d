//! Sets of squares in one machine number, which makes searching small rooms quick.

use std::iter;
use std::ops::{BitAnd, BitOr, BitXor, Sub};

use rand::RngExt;
use rand_pcg::Pcg64;
use sokoban_core::{Direction, Size, Square};

/// Squares of a grid of [`Bits::SIZE`]. One square is a set of one.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(super) struct Bits(u128);

/// Each row ends in a spare bit, so that a step sideways never lands in the next row.
const STRIDE: u16 = Bits::SIZE.width() + 1;

impl Bits {
    pub(super) const SIZE: Size = Size::new(11, 10);
    pub(super) const NONE: Self = Self(0);

    /// The set of `square`, which is empty if that is off the grid.
    pub(super) fn at(square: Square) -> Self {
        match Self::SIZE.contains(square) {
            true => Self(1 << (square.y() * STRIDE + square.x())),
            false => Self::NONE,
        }
    }

    /// A rectangle in the top left corner.
    pub(super) fn rectangle(size: Size) -> Self {
        size.squares().map(Self::at).collect()
    }

    /// The first square in reading order, of a set that is not empty.
    pub(super) fn square(self) -> Square {
        let index = self.0.trailing_zeros() as u16;
        Square::new(index % STRIDE, index / STRIDE)
    }

    pub(super) fn first(self) -> Self {
        Self(self.0 & self.0.wrapping_neg())
    }

    pub(super) fn is_empty(self) -> bool {
        self.0 == 0
    }

    pub(super) fn meets(self, other: Self) -> bool {
        self.0 & other.0 != 0
    }

    pub(super) fn len(self) -> u32 {
        self.0.count_ones()
    }

    pub(super) fn iter(mut self) -> impl Iterator<Item = Self> {
        iter::from_fn(move || {
            let first = self.first();
            self = self ^ first;
            (!first.is_empty()).then_some(first)
        })
    }

    /// One of the squares, unless there are none.
    pub(super) fn pick(self, rng: &mut Pcg64) -> Self {
        let place = rng.random_range(0..self.len().max(1));
        self.iter().nth(place as usize).unwrap_or_default()
    }

    /// Every square moved one step. Mask the result: it may hold spare bits.
    #[inline(always)]
    pub(super) fn step(self, direction: Direction) -> Self {
        Self(match direction {
            Direction::Left => self.0 >> 1,
            Direction::Up => self.0 >> STRIDE,
            Direction::Right => self.0 << 1,
            Direction::Down => self.0 << STRIDE,
        })
    }

    /// The squares and their neighbours. Mask the result, as for [`Self::step`].
    #[inline]
    pub(super) fn grown(self) -> Self {
        (Direction::ALL.into_iter()).fold(self, |all, direction| all | self.step(direction))
    }

    /// All that can be walked to from these squares, which are part of `open`.
    #[inline]
    pub(super) fn flood(mut self, open: Self) -> Self {
        loop {
            let next = (self.grown() & open).grown() & open;
            if next == self {
                return self;
            }
            self = next;
        }
    }

    pub(super) fn is_connected(self) -> bool {
        self.first().flood(self) == self
    }

    /// The same on every machine, unlike the standard hasher.
    #[inline]
    pub(super) fn scrambled(self) -> u64 {
        const ODD: u64 = 0x9e37_79b9_7f4a_7c15;
        let mixed = (self.0 as u64).wrapping_mul(ODD) ^ (self.0 >> 64) as u64;
        (mixed ^ mixed >> 32).wrapping_mul(ODD)
    }
}

impl BitAnd for Bits {
    type Output = Self;

    fn bitand(self, other: Self) -> Self {
        Self(self.0 & other.0)
    }
}

impl BitOr for Bits {
    type Output = Self;

    fn bitor(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }
}

impl BitXor for Bits {
    type Output = Self;

    fn bitxor(self, other: Self) -> Self {
        Self(self.0 ^ other.0)
    }
}

impl Sub for Bits {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        Self(self.0 & !other.0)
    }
}

impl FromIterator<Self> for Bits {
    fn from_iter<I: IntoIterator<Item = Self>>(sets: I) -> Self {
        sets.into_iter().fold(Self::NONE, BitOr::bitor)
    }
}
