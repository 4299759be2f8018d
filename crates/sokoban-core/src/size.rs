//! The extent of a board.

use core::fmt;

use crate::{Direction, Square};

/// The width and height of a grid, in squares.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Size {
    width: u16,
    height: u16,
}

impl Size {
    /// A grid of `width` columns and `height` rows.
    #[inline]
    pub const fn new(width: u16, height: u16) -> Self {
        Self { width, height }
    }

    /// The number of columns.
    #[inline]
    pub const fn width(self) -> u16 {
        self.width
    }

    /// The number of rows.
    #[inline]
    pub const fn height(self) -> u16 {
        self.height
    }

    /// The number of squares.
    #[inline]
    pub const fn area(self) -> usize {
        self.width as usize * self.height as usize
    }

    /// Whether `square` is on the grid.
    #[inline]
    pub const fn contains(self, square: Square) -> bool {
        square.x() < self.width && square.y() < self.height
    }

    /// The place of `square` in reading order, if it is on the grid.
    #[inline]
    pub fn index(self, square: Square) -> Option<usize> {
        self.contains(square)
            .then(|| usize::from(square.y()) * usize::from(self.width) + usize::from(square.x()))
    }

    /// The square one step from `square`, if that is on the grid.
    #[inline]
    pub fn neighbour(self, square: Square, direction: Direction) -> Option<Square> {
        let next = square.step(direction);
        (self.contains(square) && self.contains(next)).then_some(next)
    }

    /// Every square, in reading order.
    pub fn squares(self) -> impl Iterator<Item = Square> + Clone {
        (0..self.height).flat_map(move |y| (0..self.width).map(move |x| Square::new(x, y)))
    }
}

impl fmt::Display for Size {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}×{}", self.width, self.height)
    }
}
