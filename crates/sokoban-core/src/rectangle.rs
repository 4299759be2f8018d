//! A part of a board.

use crate::{Size, Square};

/// A rectangle of squares. The default is empty.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Rectangle {
    top_left: Square,
    size: Size,
}

impl Rectangle {
    /// The rectangle of `size` from `top_left`, cut off where columns and rows run out.
    pub fn new(top_left: Square, size: Size) -> Self {
        let width = size.width().min(u16::MAX - top_left.x());
        let height = size.height().min(u16::MAX - top_left.y());
        Self {
            top_left,
            size: Size::new(width, height),
        }
    }

    /// The smallest rectangle that holds all of `squares`, such as two opposite corners.
    pub fn around(squares: impl IntoIterator<Item = Square>) -> Self {
        let (mut left, mut right, mut top, mut bottom) = (u16::MAX, 0, u16::MAX, 0);
        for square in squares {
            (left, right) = (
                left.min(square.x()),
                right.max(square.x().saturating_add(1)),
            );
            (top, bottom) = (
                top.min(square.y()),
                bottom.max(square.y().saturating_add(1)),
            );
        }
        match right > left && bottom > top {
            true => Self::new(
                Square::new(left, top),
                Size::new(right - left, bottom - top),
            ),
            false => Self::default(),
        }
    }

    /// The first square in reading order.
    pub const fn top_left(self) -> Square {
        self.top_left
    }

    /// The width and height.
    pub const fn size(self) -> Size {
        self.size
    }

    /// Whether `square` is inside.
    pub const fn contains(self, square: Square) -> bool {
        let x = square.x().wrapping_sub(self.top_left.x());
        let y = square.y().wrapping_sub(self.top_left.y());
        self.size.contains(Square::new(x, y))
    }

    /// Every square, in reading order.
    pub fn squares(self) -> impl Iterator<Item = Square> + Clone {
        self.size.squares().map(move |square| self.place(square))
    }

    /// The square that is `inner` when counted from the top left of the rectangle.
    pub(crate) const fn place(self, inner: Square) -> Square {
        Square::new(self.top_left.x() + inner.x(), self.top_left.y() + inner.y())
    }
}

impl From<Size> for Rectangle {
    fn from(size: Size) -> Self {
        Self::new(Square::default(), size)
    }
}
