//! Tiles in a rectangle, before any rule is checked.

use alloc::{string::String, vec, vec::Vec};
use core::{fmt, str::FromStr};

use crate::{Size, Square, Tile};

/// Tiles in a rectangle. It need not be playable: [`Level::new`](crate::Level::new) checks that.
///
/// As text it is XSB rows joined by newlines, without trailing spaces.
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Board {
    size: Size,
    tiles: Vec<Tile>,
}

/// Why there is no board.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum BoardError {
    /// A side is longer than [`Board::MAX_SIDE`].
    #[error(
        "the board is larger than the limit of {0} × {0} squares",
        Board::MAX_SIDE
    )]
    TooLarge,
    /// The text holds a character that is no tile.
    #[error("{character:?} at {square} is not one of #@+$*. or a space")]
    #[non_exhaustive]
    UnknownTile {
        /// The character.
        character: char,
        /// Where it stands in the text.
        square: Square,
    },
}

impl Board {
    /// The most rows, and the most columns, that a board can have.
    pub const MAX_SIDE: u16 = 1000;

    /// The smallest board that holds all of `rows` but their blank margins.
    /// Rows may differ in length.
    ///
    /// # Errors
    /// [`BoardError::TooLarge`] if that board would be.
    pub fn from_rows<R: AsRef<[Tile]>>(rows: &[R]) -> Result<Self, BoardError> {
        let filled = |tile: &Tile| *tile != Tile::Floor;
        let (mut left, mut right, mut top, mut bottom) = (usize::MAX, 0, usize::MAX, 0);
        for (y, row) in rows.iter().map(AsRef::as_ref).enumerate() {
            if let Some(last) = row.iter().rposition(filled) {
                left = left.min(row.iter().position(filled).unwrap_or(last));
                right = right.max(last + 1);
                top = top.min(y);
                bottom = y + 1;
            }
        }
        let (width, height) = (right.saturating_sub(left), bottom.saturating_sub(top));
        let size = Size::new(checked_side(width)?, checked_side(height)?);

        let mut tiles = vec![Tile::Floor; size.area()];
        for (y, row) in rows.iter().skip(top).take(height).enumerate() {
            let row = row.as_ref();
            let kept = row.get(left..right.min(row.len())).unwrap_or_default();
            tiles[y * width..][..kept.len()].copy_from_slice(kept);
        }
        Ok(Self { size, tiles })
    }

    /// Neither trims nor checks the size, so the caller keeps the squares' places.
    pub(crate) fn from_fn(size: Size, tile: impl FnMut(Square) -> Tile) -> Self {
        let mut tiles = Vec::with_capacity(size.area());
        tiles.extend(size.squares().map(tile));
        Self { size, tiles }
    }

    /// The width and height.
    pub fn size(&self) -> Size {
        self.size
    }

    /// What `square` shows. Beyond the edge, that is a wall.
    #[inline]
    pub fn tile(&self, square: Square) -> Tile {
        self.size
            .index(square)
            .map_or(Tile::Wall, |index| self.tiles[index])
    }

    /// Does nothing beyond the edge.
    pub(crate) fn set(&mut self, square: Square, tile: Tile) {
        if let Some(index) = self.size.index(square) {
            self.tiles[index] = tile;
        }
    }

    /// Where players stand, in reading order.
    pub(crate) fn players(&self) -> impl Iterator<Item = Square> {
        const BLOCK: usize = 16;
        let width = usize::from(self.size.width());
        // A whole block is tested at once, and nearly all have no player.
        let has_player = |block: &[Tile]| {
            block
                .iter()
                .fold(false, |any, tile| any | tile.has_player())
        };
        (self.tiles.chunks(BLOCK).zip((0..).step_by(BLOCK)))
            .filter(move |(block, _)| has_player(block))
            .flat_map(|(block, start)| block.iter().zip(start..))
            .filter(|(tile, _)| tile.has_player())
            .map(move |(_, index): (_, usize)| {
                Square::new((index % width) as u16, (index / width) as u16)
            })
    }

    /// The rows from the top, each of the full width.
    pub fn rows(&self) -> impl ExactSizeIterator<Item = &[Tile]> + Clone {
        self.tiles.chunks(usize::from(self.size.width()).max(1))
    }
}

pub(crate) fn checked_side(length: usize) -> Result<u16, BoardError> {
    u16::try_from(length)
        .ok()
        .filter(|side| *side <= Board::MAX_SIDE)
        .ok_or(BoardError::TooLarge)
}

/// The tiles of each line of XSB text.
pub(crate) fn parse_rows(text: &str) -> Result<Vec<Vec<Tile>>, BoardError> {
    let place = |index| u16::try_from(index).map_err(|_| BoardError::TooLarge);
    let mut rows = Vec::new();
    for (y, line) in text.lines().enumerate() {
        let y = place(y)?;
        let row = line.chars().enumerate().map(|(x, character)| {
            let square = Square::new(place(x)?, y);
            Tile::from_char(character).ok_or(BoardError::UnknownTile { character, square })
        });
        rows.push(row.collect::<Result<Vec<_>, _>>()?);
    }
    Ok(rows)
}

impl FromStr for Board {
    type Err = BoardError;

    fn from_str(text: &str) -> Result<Self, BoardError> {
        Self::from_rows(&parse_rows(text)?)
    }
}

impl fmt::Display for Board {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut line = String::new();
        for (y, row) in self.rows().enumerate() {
            line.clear();
            line.extend((y > 0).then_some('\n'));
            line.extend(row.iter().map(|tile| tile.to_char()));
            f.write_str(line.trim_end_matches(' '))?;
        }
        Ok(())
    }
}

impl fmt::Debug for Board {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Board(\n{self}\n)")
    }
}
