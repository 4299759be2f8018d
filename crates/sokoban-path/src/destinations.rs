//! Everywhere that one box can be taken.
//!
//! The player cannot walk from one side of a box to another just when one *clump* of
//! obstacles, joined at edges or corners, touches the box on both ways round. The eight squares
//! round the box mostly show that none does. Otherwise the clump is flooded on a bit-board.

use alloc::vec::Vec;

use sokoban_core::{Direction, Position, Size, Square};

use crate::area::Area;
use crate::bit_board::BitBoard;
use crate::ring::{Sides, each};
use crate::spread::Spread;
use crate::{Motion, SquareSet};

/// The squares that the box on `from` can be taken to while all other boxes stay put.
///
/// `from` itself is left out. If it holds no box, the set is empty.
pub fn box_destinations(position: &Position, from: Square) -> SquareSet {
    destinations(position, from, Motion::Push)
}

pub(crate) fn destinations(position: &Position, from: Square, motion: Motion) -> SquareSet {
    if !position.has_box(from) {
        return SquareSet::new();
    }
    on_bit_board::<4>(position, from, motion)
        .or_else(|| on_bit_board::<6>(position, from, motion))
        .or_else(|| on_bit_board::<16>(position, from, motion))
        .or_else(|| square_by_square(position, from, motion))
        .unwrap_or_default()
}

/// For large boards, in time that follows the area however it winds.
fn square_by_square(position: &Position, from: Square, motion: Motion) -> Option<SquareSet> {
    let area = Area::around(position, from, motion)?;
    let mut found = SquareSet::with_size(position.level().size());
    let stances = Spread::new(&area, None).stances;
    found.extend(stances.iter().map(|stance| area.square(stance.spot())));
    found.remove(from);
    Some(found)
}

/// `None` if the board does not fit `N` words.
fn on_bit_board<const N: usize>(
    position: &Position,
    from: Square,
    motion: Motion,
) -> Option<SquareSet> {
    let size = position.level().size();
    let empty = BitBoard::<N>::new(size)?;
    let free = fill_rows(empty, size, |first| position.free_mask(first));
    let touches_box = |area: &BitBoard<N>| area.ring(from).sides() != 0;
    let area = empty.with(position.player()).walked(&free, touches_box);
    let mut obstacles = Obstacles {
        all: free.with(from).inverted(),
        outer: None,
        empty,
        size,
    };

    // A board of `N` words has room for no more squares.
    let mut seen = [[0 as Sides; u64::BITS as usize]; N];
    let seen = seen.as_flattened_mut();
    let mut found = SquareSet::with_size(size);
    let mut pending = Vec::with_capacity(32);
    pending.extend(
        each(area.ring(from).sides())
            .take(1)
            .map(|side| (from, side)),
    );
    while let Some((square, side)) = pending.pop() {
        let seen = &mut seen[size.index(square)?];
        let blocked = obstacles.all.ring(square).sides();
        // A pull needs room for the player, which is only now known.
        if (*seen | blocked) >> side as u8 & 1 != 0 {
            continue;
        }
        let sides = obstacles.sides_joined(square, side);
        *seen |= sides;
        found.insert(square);
        for side in each(sides) {
            let direction = motion.direction(side);
            if blocked >> direction as u8 & 1 == 0 {
                pending.push((size.neighbour(square, direction)?, side));
            }
        }
    }
    found.remove(from);
    Some(found)
}

#[inline]
fn fill_rows<const N: usize>(
    empty: BitBoard<N>,
    size: Size,
    bits: impl Fn(Square) -> u64,
) -> BitBoard<N> {
    let mut board = empty;
    for first in (0..size.height()).map(|y| Square::new(0, y)) {
        board.add(first, bits(first));
    }
    board
}

/// The walls and the other boxes.
struct Obstacles<const N: usize> {
    all: BitBoard<N>,
    /// The clump of the outer wall, once it has been needed.
    outer: Option<BitBoard<N>>,
    empty: BitBoard<N>,
    size: Size,
}

impl<const N: usize> Obstacles<N> {
    /// The sides of a box on `square` that the player can walk to from `side`.
    #[inline]
    fn sides_joined(&mut self, square: Square, side: Direction) -> Sides {
        let mut unknown = self.all.ring(square);
        let mut sides = !unknown.sides() & 0b1111;
        let mut outer_first = true;
        while sides & unknown.parted_from(side) != 0 {
            let clump = match core::mem::take(&mut outer_first) {
                true => self.outer().ring(square),
                false => (self
                    .empty
                    .with_ring(square, unknown.any_one())
                    .clump(&self.all))
                .ring(square),
            };
            sides &= !clump.parted_from(side);
            unknown = unknown.without(clump);
        }
        sides
    }

    fn outer(&mut self) -> &BitBoard<N> {
        self.outer.get_or_insert_with(|| {
            let board = fill_rows(self.empty, self.size, |_| (1 << self.size.width()) - 1);
            board.inverted().clump(&self.all)
        })
    }
}
