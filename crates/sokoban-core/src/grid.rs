//! One byte of flags a square, inside a border of walls that saves every edge test.

use alloc::{boxed::Box, vec, vec::Vec};

use crate::bits::Bits;
use crate::{Board, Direction, Size, Square, Tile};

pub(crate) const WALL: u8 = 1;
pub(crate) const GOAL: u8 = 2;
pub(crate) const BOX: u8 = 4;
/// The square is in the playing area.
pub(crate) const AREA: u8 = 8;

#[derive(Clone, PartialEq, Eq, Hash)]
pub(crate) struct Grid {
    size: Size,
    flags: Box<[u8]>,
}

impl Grid {
    pub(crate) fn new(board: &Board) -> Self {
        let size = board.size();
        let stride = usize::from(size.width()) + 2;
        let mut flags = vec![WALL; stride * (usize::from(size.height()) + 2)].into_boxed_slice();
        for (row, tiles) in flags.chunks_mut(stride).skip(1).zip(board.rows()) {
            for (flags, tile) in row[1..].iter_mut().zip(tiles) {
                *flags = match tile {
                    Tile::Floor | Tile::Player => 0,
                    Tile::Wall => WALL,
                    Tile::Goal | Tile::PlayerOnGoal => GOAL,
                    Tile::Box => BOX,
                    Tile::BoxOnGoal => BOX | GOAL,
                };
            }
        }
        Self { size, flags }
    }

    /// Marks as [`AREA`] all that can be walked to from `start` with no box in the way.
    pub(crate) fn mark_area(&mut self, start: Square) {
        let stride = self.stride();
        let mut pending = Vec::with_capacity(32);
        pending.push(self.index(start));
        let is_new = |flags: &u8| flags & (WALL | AREA) == 0;
        // A stretch of a row at a time, leaving one square of each stretch that it touches.
        while let Some(index) = pending.pop() {
            if !is_new(&self.flags[index]) {
                continue;
            }
            let mut left = index;
            while is_new(&self.flags[left - 1]) {
                left -= 1;
            }
            let (mut above, mut below) = (false, false);
            for index in left.. {
                if !is_new(&self.flags[index]) {
                    break;
                }
                self.flags[index] |= AREA;
                for (was_new, next) in [(&mut above, index - stride), (&mut below, index + stride)]
                {
                    let new = is_new(&self.flags[next]);
                    if new && !*was_new {
                        pending.push(next);
                    }
                    *was_new = new;
                }
            }
        }
    }

    #[inline]
    pub(crate) fn size(&self) -> Size {
        self.size
    }

    #[inline]
    pub(crate) fn stride(&self) -> usize {
        usize::from(self.size.width()) + 2
    }

    #[inline]
    pub(crate) fn index(&self, square: Square) -> usize {
        (usize::from(square.y()) + 1) * self.stride() + usize::from(square.x()) + 1
    }

    /// The square at `index`, which must not be in the border.
    #[inline]
    pub(crate) fn square(&self, index: usize) -> Square {
        let (index, stride) = (index as u32, self.stride() as u32);
        Square::new((index % stride - 1) as u16, (index / stride - 1) as u16)
    }

    /// One more than the last index.
    #[inline]
    pub(crate) fn len(&self) -> usize {
        self.flags.len()
    }

    #[inline]
    pub(crate) fn flags(&self, index: usize) -> u8 {
        self.flags[index]
    }

    /// The squares of the playing area that have none of `flags`.
    pub(crate) fn area_without(&self, flags: u8) -> Bits {
        Bits::from_bytes(&self.flags, |found| found & (AREA | flags) == AREA)
    }

    /// What a step in `direction` adds to an index.
    pub(crate) fn offset(&self, direction: Direction) -> isize {
        isize::from(direction.dy()) * self.stride() as isize + isize::from(direction.dx())
    }

    /// Whether `square` has all of `flags`. Beyond the edge there is only wall.
    #[inline]
    pub(crate) fn has(&self, square: Square, flags: u8) -> bool {
        self.at(square) & flags == flags
    }

    #[inline]
    pub(crate) fn at(&self, square: Square) -> u8 {
        if self.size.contains(square) {
            self.flags[self.index(square)]
        } else {
            WALL
        }
    }

    /// How many squares have all of `flags`.
    pub(crate) fn count(&self, flags: u8) -> usize {
        // Sums that fit a byte are added many at a time.
        let count = |chunk: &[u8]| {
            chunk
                .iter()
                .map(|f| u8::from(f & flags == flags))
                .sum::<u8>()
        };
        self.flags.chunks(240).map(count).map(usize::from).sum()
    }

    /// The squares that have all of `flags`, in reading order.
    pub(crate) fn squares_with(&self, flags: u8) -> impl Iterator<Item = Square> + Clone {
        (self.flags.iter().enumerate())
            .filter(move |(_, found)| *found & flags == flags)
            .map(|(index, _)| self.square(index))
    }
}

/// What a square with `flags` shows.
#[inline]
pub(crate) fn tile(flags: u8, has_player: bool) -> Tile {
    match (flags & !AREA, has_player) {
        (0, false) => Tile::Floor,
        (0, true) => Tile::Player,
        (GOAL, false) => Tile::Goal,
        (GOAL, true) => Tile::PlayerOnGoal,
        (BOX, _) => Tile::Box,
        (WALL, _) => Tile::Wall,
        _ => Tile::BoxOnGoal,
    }
}
