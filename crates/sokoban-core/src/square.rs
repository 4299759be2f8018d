//! A place on a board.

use core::fmt;

use crate::Direction;

/// A place on a board, counted from 0 at the top left.
///
/// Squares are ordered as text is read: by row, then by column. They display
/// for people, counted from 1.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(from = "Fields", into = "Fields"))]
pub struct Square {
    /// The row above the column, so that a step is one addition.
    packed: u32,
}

impl Square {
    /// The square in column `x` of row `y`.
    #[inline]
    pub const fn new(x: u16, y: u16) -> Self {
        Self {
            packed: (y as u32) << 16 | x as u32,
        }
    }

    /// The column.
    #[inline]
    pub const fn x(self) -> u16 {
        self.packed as u16
    }

    /// The row.
    #[inline]
    pub const fn y(self) -> u16 {
        (self.packed >> 16) as u16
    }

    /// The number of steps to `other` on an empty board.
    #[inline]
    pub const fn distance(self, other: Self) -> u32 {
        self.x().abs_diff(other.x()) as u32 + self.y().abs_diff(other.y()) as u32
    }

    /// A step off the top or left wraps to a square that no [`Size`](crate::Size) contains.
    #[inline]
    pub(crate) const fn step(self, direction: Direction) -> Self {
        let offset = [-1, -1 << 16, 1, 1 << 16][direction as usize];
        Self {
            packed: self.packed.wrapping_add_signed(offset),
        }
    }
}

impl fmt::Debug for Square {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Square(x: {}, y: {})", self.x(), self.y())
    }
}

impl fmt::Display for Square {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (row, column) = (u32::from(self.y()) + 1, u32::from(self.x()) + 1);
        write!(f, "row {row}, column {column}")
    }
}

/// How a square is serialized.
#[cfg(feature = "serde")]
#[derive(serde::Serialize, serde::Deserialize)]
struct Fields {
    x: u16,
    y: u16,
}

#[cfg(feature = "serde")]
impl From<Fields> for Square {
    fn from(Fields { x, y }: Fields) -> Self {
        Self::new(x, y)
    }
}

#[cfg(feature = "serde")]
impl From<Square> for Fields {
    fn from(square: Square) -> Self {
        let (x, y) = (square.x(), square.y());
        Self { x, y }
    }
}
