//! A small level as sets of bits, and the way to and from a real level.

use sokoban_core::{Board, Direction, Level, Move, Moves, Position, Size, Square, Tile};

use super::bits::Bits;

/// A level without its start.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) struct Room {
    pub(super) floor: Bits,
    pub(super) goals: Bits,
}

/// The boxes, and the squares that the player can walk to among them.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) struct State {
    pub(super) boxes: Bits,
    pub(super) reach: Bits,
}

/// One or more pushes of one box in one direction.
#[derive(Clone, Copy, Debug)]
pub(super) struct Line {
    pub(super) from: Bits,
    pub(super) to: Bits,
    pub(super) direction: Direction,
}

impl Line {
    pub(super) fn len(self) -> u32 {
        self.from.square().distance(self.to.square())
    }

    /// Where the player ends.
    pub(super) fn player(self) -> Bits {
        self.to.step(self.direction.opposite())
    }

    /// Where `boxes` end.
    pub(super) fn moved(self, boxes: Bits) -> Bits {
        boxes ^ self.from ^ self.to
    }
}

impl Room {
    pub(super) fn state(self, boxes: Bits, player: Bits) -> State {
        let reach = player.flood(self.floor - boxes);
        State { boxes, reach }
    }

    /// The single pushes that can be made.
    pub(super) fn pushes(self, state: State) -> impl Iterator<Item = Line> {
        let free = self.floor - state.boxes;
        Direction::ALL.into_iter().flat_map(move |direction| {
            let movable =
                state.boxes & state.reach.step(direction) & free.step(direction.opposite());
            movable.iter().map(move |from| Line {
                from,
                to: from.step(direction),
                direction,
            })
        })
    }

    /// The lines that can be pushed, of every length.
    pub(super) fn lines(self, state: State) -> impl Iterator<Item = Line> {
        let free = self.floor - state.boxes;
        self.pushes(state).flat_map(move |push| {
            std::iter::successors(Some(push), move |line| {
                let to = line.to.step(line.direction) & free;
                (!to.is_empty()).then_some(Line { to, ..*line })
            })
        })
    }

    /// What the square `here` shows, if it is part of the floor.
    pub(super) fn tile(self, here: Bits, boxes: Bits, player: Bits) -> Option<Tile> {
        match [self.floor, self.goals, boxes, player].map(|set| set.meets(here)) {
            [false, ..] => None,
            [_, true, true, _] => Some(Tile::BoxOnGoal),
            [_, true, _, true] => Some(Tile::PlayerOnGoal),
            [_, true, ..] => Some(Tile::Goal),
            [_, _, true, _] => Some(Tile::Box),
            [.., true] => Some(Tile::Player),
            _ => Some(Tile::Floor),
        }
    }

    /// The level with this room's floor, walled in.
    pub(super) fn level(self, boxes: Bits, player: Bits) -> Option<Level> {
        let size = Size::new(Bits::SIZE.width() + 2, Bits::SIZE.height() + 2);
        let bit = |x: u16, y: u16| Bits::at(Square::new(x.wrapping_sub(1), y.wrapping_sub(1)));
        let tile = |square: Square| self.tile(bit(square.x(), square.y()), boxes, player);

        let mut rows = vec![vec![Tile::Floor; size.width().into()]; size.height().into()];
        for square in (self.floor | self.holes()).iter().map(Bits::square) {
            for row in &mut rows[square.y().into()..][..3] {
                row[square.x().into()..][..3].fill(Tile::Wall);
            }
        }
        for square in size.squares() {
            if let Some(tile) = tile(square) {
                rows[usize::from(square.y())][usize::from(square.x())] = tile;
            }
        }
        Level::new(&Board::from_rows(&rows).ok()?).ok()
    }

    /// The walls that the floor surrounds.
    pub(super) fn holes(self) -> Bits {
        let grid = Bits::rectangle(Bits::SIZE);
        let inner = (Direction::ALL.into_iter()).fold(grid, |inner, way| inner & grid.step(way));
        let walls = grid - self.floor;
        walls - (walls - inner).flood(walls)
    }
}

/// Matches the squares of a level with bits.
#[derive(Clone, Copy)]
pub(super) struct Frame {
    /// What is added to a bit's column and row to give the level's, wrapping.
    right: u16,
    down: u16,
}

impl Frame {
    /// The frame in which `square` is the first of `bits`.
    pub(super) fn matching(square: Square, bits: Bits) -> Self {
        Self {
            right: square.x().wrapping_sub(bits.square().x()),
            down: square.y().wrapping_sub(bits.square().y()),
        }
    }

    /// The frame and room of `level`, if its playing area is small enough.
    pub(super) fn around(level: &Level) -> Option<(Self, Room)> {
        Self::fitting(level.floor(), level.goals())
    }

    /// The frame and room of these `squares` of floor, if they are few enough.
    pub(super) fn fitting(
        squares: impl Iterator<Item = Square> + Clone,
        goals: impl Iterator<Item = Square>,
    ) -> Option<(Self, Room)> {
        let frame = Self {
            right: squares.clone().map(Square::x).min()?,
            down: squares.clone().map(Square::y).min()?,
        };
        let (floor, goals) = (frame.bits(squares.clone()), frame.bits(goals));
        (floor.len() as usize == squares.count()).then_some((frame, Room { floor, goals }))
    }

    pub(super) fn bits(self, squares: impl IntoIterator<Item = Square>) -> Bits {
        let shifted = |square: Square| {
            let x = square.x().wrapping_sub(self.right);
            Square::new(x, square.y().wrapping_sub(self.down))
        };
        squares.into_iter().map(shifted).map(Bits::at).collect()
    }

    pub(super) fn square(self, bit: Bits) -> Square {
        let (x, y) = (bit.square().x(), bit.square().y());
        Square::new(x.wrapping_add(self.right), y.wrapping_add(self.down))
    }

    /// The moves that play `lines`, with shortest walks between them.
    pub(super) fn moves(self, mut position: Position, lines: &[Line]) -> Option<Moves> {
        let mut moves = Vec::<Move>::new();
        for line in lines {
            let behind = self.square(line.from.step(line.direction.opposite()));
            let pushes = std::iter::repeat_n(line.direction, line.len() as usize);
            for direction in sokoban_path::walk(&position, behind)?
                .into_iter()
                .chain(pushes)
            {
                moves.push(position.step(direction).ok()?);
            }
        }
        Some(moves.into())
    }
}
