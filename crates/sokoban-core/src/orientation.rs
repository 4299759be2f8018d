//! The eight ways to lay a board on the table.

use crate::{Board, Direction, Move, Moves, Size, Square};

/// One of the eight ways to rotate and mirror a board. The default changes nothing.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Orientation {
    /// Rows and columns swap first; the flips act on the result.
    transpose: bool,
    flip_x: bool,
    flip_y: bool,
}

impl Orientation {
    /// All eight, the one that changes nothing first.
    pub const ALL: [Self; 8] = {
        let mut all = [Self::from_bits(0); 8];
        let mut bits = 1;
        while bits < all.len() {
            all[bits] = Self::from_bits(bits);
            bits += 1;
        }
        all
    };

    /// A quarter turn clockwise.
    pub const CLOCKWISE: Self = Self::from_bits(0b101);
    /// A quarter turn anticlockwise.
    pub const ANTICLOCKWISE: Self = Self::from_bits(0b110);
    /// A half turn.
    pub const HALF_TURN: Self = Self::from_bits(0b011);
    /// Left and right change places.
    pub const MIRROR_LEFT_RIGHT: Self = Self::from_bits(0b001);
    /// Top and bottom change places.
    pub const MIRROR_TOP_BOTTOM: Self = Self::from_bits(0b010);

    const fn from_bits(bits: usize) -> Self {
        Self {
            flip_x: bits & 1 != 0,
            flip_y: bits & 2 != 0,
            transpose: bits & 4 != 0,
        }
    }

    /// The orientation that turns back what this one turned.
    #[must_use]
    pub const fn inverse(self) -> Self {
        if self.transpose {
            Self {
                transpose: true,
                flip_x: self.flip_y,
                flip_y: self.flip_x,
            }
        } else {
            self
        }
    }

    /// The orientation that turns as this one and then `next` do.
    #[must_use]
    pub const fn then(self, next: Self) -> Self {
        let (flip_x, flip_y) = match next.transpose {
            true => (self.flip_y, self.flip_x),
            false => (self.flip_x, self.flip_y),
        };
        Self {
            transpose: self.transpose != next.transpose,
            flip_x: flip_x != next.flip_x,
            flip_y: flip_y != next.flip_y,
        }
    }

    /// Where `square` lands when a board of `size` is turned, if it is on that board.
    pub fn turn_square(self, square: Square, size: Size) -> Option<Square> {
        size.contains(square)
            .then(|| self.inverse().source(square, size))
    }

    /// Where `direction` points once the board is turned.
    pub fn turn(self, direction: Direction) -> Direction {
        // In LURD order, a transpose swaps neighbours: left with up, right with down.
        let direction = Direction::ALL[direction as usize ^ usize::from(self.transpose)];
        let horizontal = direction.dy() == 0;
        if (horizontal && self.flip_x) || (!horizontal && self.flip_y) {
            direction.opposite()
        } else {
            direction
        }
    }

    /// The moves that do on the turned board what `moves` did before.
    pub fn turn_moves(self, moves: &[Move]) -> Moves {
        let turned = Direction::ALL.map(|direction| self.turn(direction));
        (moves.iter())
            .map(|step| match turned[step.direction() as usize] {
                direction if step.is_push() => Move::push(direction),
                direction => Move::walk(direction),
            })
            .collect()
    }

    /// The turned board.
    pub fn turn_board(self, board: &Board) -> Board {
        let size = self.turn_size(board.size());
        Board::from_fn(size, |square| board.tile(self.source(square, size)))
    }

    /// The size of the turned board.
    pub fn turn_size(self, size: Size) -> Size {
        if self.transpose {
            Size::new(size.height(), size.width())
        } else {
            size
        }
    }

    /// The square that lands on `square` of a turned board of size `turned`.
    pub(crate) fn source(self, square: Square, turned: Size) -> Square {
        let flipped = |flip, at, length: u16| if flip { length - 1 - at } else { at };
        let x = flipped(self.flip_x, square.x(), turned.width());
        let y = flipped(self.flip_y, square.y(), turned.height());
        if self.transpose {
            Square::new(y, x)
        } else {
            Square::new(x, y)
        }
    }
}
