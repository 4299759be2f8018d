//! Places on the editor's paper, which has no edge: they stay put when a draft grows left or up.

use sokoban_core::{Board, Direction, Size, Square};

/// The cursor goes no further from the first square than a board could reach.
const REACH: i32 = Board::MAX_SIDE as i32;

/// One square of the paper.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Cell {
    pub x: i32,
    pub y: i32,
}

/// A rectangle of cells, which is never empty.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Block {
    pub first: Cell,
    pub last: Cell,
}

impl Cell {
    pub const fn new(x: i32, y: i32) -> Self {
        Self { x, y }
    }

    pub fn moved(self, x: i32, y: i32) -> Self {
        Self::new(self.x + x, self.y + y)
    }

    pub fn step(self, direction: Direction) -> Self {
        self.moved(direction.dx().into(), direction.dy().into())
    }

    pub fn within_reach(self) -> Self {
        Self::new(self.x.clamp(-REACH, REACH), self.y.clamp(-REACH, REACH))
    }

    /// The cell of `square`, on a board whose top left is here.
    pub fn at(self, square: Square) -> Self {
        self.moved(square.x().into(), square.y().into())
    }

    /// Its square on a board whose top left is `corner`, unless it lies left of that or above.
    pub fn square_from(self, corner: Self) -> Option<Square> {
        let (x, y) = (self.x - corner.x, self.y - corner.y);
        Some(Square::new(x.try_into().ok()?, y.try_into().ok()?))
    }

    /// The cells on the way to `end`, so that a fast mouse leaves no gap.
    pub fn line_to(self, end: Self) -> impl Iterator<Item = Self> {
        let (x, y) = (end.x - self.x, end.y - self.y);
        let steps = x.abs().max(y.abs());
        let along = move |length: i32, step: i32| (2 * length * step + steps).div_euclid(2 * steps);
        (1..=steps).map(move |step| self.moved(along(x, step), along(y, step)))
    }
}

impl Block {
    /// A `size` of nothing counts as one cell.
    pub fn new(first: Cell, size: Size) -> Self {
        let beyond = |length: u16| i32::from(length.saturating_sub(1));
        let last = first.moved(beyond(size.width()), beyond(size.height()));
        Self { first, last }
    }

    /// The smallest block that holds both.
    pub fn joined(self, other: impl Into<Self>) -> Self {
        let Self { first, last } = other.into();
        Self {
            first: Cell::new(self.first.x.min(first.x), self.first.y.min(first.y)),
            last: Cell::new(self.last.x.max(last.x), self.last.y.max(last.y)),
        }
    }

    pub fn with_margin(self) -> Self {
        Self {
            first: self.first.moved(-1, -1),
            last: self.last.moved(1, 1),
        }
    }

    pub fn size(self) -> Size {
        let length = |first: i32, last: i32| u16::try_from(last - first + 1).unwrap_or(u16::MAX);
        let Self { first, last } = self;
        Size::new(length(first.x, last.x), length(first.y, last.y))
    }

    pub fn contains(self, cell: Cell) -> bool {
        self.joined(cell) == self
    }
}

impl From<Cell> for Block {
    fn from(cell: Cell) -> Self {
        Self {
            first: cell,
            last: cell,
        }
    }
}
