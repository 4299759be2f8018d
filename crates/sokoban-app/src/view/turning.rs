//! A board that is turned or mirrored on the screen.

use sokoban_core::{Direction, Orientation, Size, Square};

/// How the squares of a board map to those that are shown.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Turning {
    pub orientation: Orientation,
    /// The size of the board itself.
    size: Size,
}

impl Turning {
    pub fn new(orientation: Orientation, size: Size) -> Self {
        Self { orientation, size }
    }

    pub fn shown_size(self) -> Size {
        self.orientation.turn_size(self.size)
    }

    pub fn shown(self, square: Square) -> Square {
        (self.orientation.turn_square(square, self.size)).unwrap_or(square)
    }

    /// The square of the board that is shown at `square`. Beyond the edge, that is beyond the edge.
    #[inline]
    pub fn source(self, square: Square) -> Square {
        if self.orientation == Orientation::default() {
            return square;
        }
        let source = (self.orientation.inverse()).turn_square(square, self.shown_size());
        source.unwrap_or(Square::new(u16::MAX, u16::MAX))
    }

    pub fn shown_direction(self, direction: Direction) -> Direction {
        self.orientation.turn(direction)
    }

    pub fn source_direction(self, direction: Direction) -> Direction {
        self.orientation.inverse().turn(direction)
    }
}
