//! Adding the walls that a draft lacks, and removing those that it does not need.

use alloc::{vec, vec::Vec};

use super::Draft;
use crate::board::checked_side;
use crate::{BoardError, Direction, Rectangle, Size, Square, Tile};

impl Draft {
    /// Shuts the playing area in with walls, corners included. A gap in a wall is closed
    /// where it is, and where there is no wall one is drawn round the boxes, goals and player.
    ///
    /// The draft grows as needed. Returns where the old top left square now is.
    ///
    /// # Errors
    /// If the draft would grow too large.
    pub fn wall_in(&mut self) -> Result<Square, BoardError> {
        let inside = self.inside();
        if inside.is_empty() {
            return Ok(Square::default());
        }
        let first = Rectangle::around(inside.iter().copied()).top_left();
        let shift = Square::new(u16::from(first.x() == 0), u16::from(first.y() == 0));
        let shifted = |at: &Square| Square::new(at.x() + shift.x(), at.y() + shift.y());
        let inside: Vec<_> = inside.iter().map(shifted).collect();

        let side = |length: u16, shift: u16, place: fn(Square) -> u16| {
            let past_wall = inside.iter().map(|at| place(*at) + 2).max().unwrap_or(0);
            checked_side(past_wall.max(length + shift).into())
        };
        let width = side(self.size().width(), shift.x(), Square::x)?;
        let height = side(self.size().height(), shift.y(), Square::y)?;
        *self = self.moved(shift, Size::new(width, height));
        for square in inside.iter().flat_map(|square| ring(*square)) {
            if self.tile(square) == Tile::Floor && inside.binary_search(&square).is_err() {
                self.0.set(square, Tile::Wall);
            }
        }
        Ok(shift)
    }

    /// Clears each wall that does not touch the playing area, even at a corner.
    /// With no playing area yet, all stay.
    pub fn remove_needless_walls(&mut self) {
        let floor = self.floor();
        let is_floor = |square: &Square| floor.binary_search(square).is_ok();
        let needless: Vec<_> = (self.squares_where(|tile| tile == Tile::Wall))
            .filter(|wall| !floor.is_empty() && !ring(*wall).iter().any(is_floor))
            .collect();
        needless
            .into_iter()
            .for_each(|wall| self.0.set(wall, Tile::Floor));
    }

    /// The floor that the author means to be played on, though no wall may say so.
    fn inside(&self) -> Vec<Square> {
        let size = self.size();
        let things = Rectangle::around(self.squares_where(|t| t != Tile::Floor && t != Tile::Wall));
        // From the first drawn square to the last, in each row and each column.
        let mut rows = vec![(u16::MAX, 0); size.height().into()];
        let mut columns = vec![(u16::MAX, 0); size.width().into()];
        for square in self.squares_where(|tile| tile != Tile::Floor) {
            let (x, y) = (square.x(), square.y());
            for (span, at) in [
                (&mut rows[usize::from(y)], x),
                (&mut columns[usize::from(x)], y),
            ] {
                *span = (span.0.min(at), span.1.max(at));
            }
        }
        let is_flanked = |square: Square| {
            let (x, y) = (square.x(), square.y());
            let within = |(first, last), at| first <= at && at <= last;
            size.contains(square)
                && (within(rows[usize::from(y)], x) || within(columns[usize::from(x)], y))
        };
        self.spread(|square| {
            things.contains(square)
                || Direction::ALL
                    .iter()
                    .all(|way| is_flanked(square.step(*way)))
        })
    }
}

/// The eight squares round `square`.
fn ring(square: Square) -> [Square; 8] {
    core::array::from_fn(|place| match square.step(Direction::ALL[place / 2]) {
        side if place % 2 == 0 => side,
        side => side.step(Direction::ALL[(place / 2 + 1) % 4]),
    })
}
