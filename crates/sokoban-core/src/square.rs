//! A place on a board.

use core::fmt;

use crate::Direction;

/// A place on a board, counted from 0 at the top left.
///
/// Squares are ordered as text is read: by row, then by column. They display
/// for people, counted from 1.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Square {
    y: u16,
    x: u16,
}

impl Square {
    /// The square in column `x` of row `y`.
    #[inline]
    pub const fn new(x: u16, y: u16) -> Self {
        Self { y, x }
    }

    /// The column.
    #[inline]
    pub const fn x(self) -> u16 {
        self.x
    }

    /// The row.
    #[inline]
    pub const fn y(self) -> u16 {
        self.y
    }

    /// The number of steps to `other` on an empty board.
    #[inline]
    pub const fn distance(self, other: Self) -> u32 {
        self.x.abs_diff(other.x) as u32 + self.y.abs_diff(other.y) as u32
    }

    /// A step off the top or left wraps to a square that no [`Size`](crate::Size) contains.
    #[inline]
    pub(crate) const fn step(self, direction: Direction) -> Self {
        Self::new(
            self.x.wrapping_add_signed(direction.dx()),
            self.y.wrapping_add_signed(direction.dy()),
        )
    }
}

impl fmt::Debug for Square {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Square(x: {}, y: {})", self.x, self.y)
    }
}

impl fmt::Display for Square {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (row, column) = (u32::from(self.y) + 1, u32::from(self.x) + 1);
        write!(f, "row {row}, column {column}")
    }
}
