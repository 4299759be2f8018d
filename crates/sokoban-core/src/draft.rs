//! A level while it is being drawn.

mod faults;
mod walls;

use core::fmt::{self, Write};
use core::str::FromStr;

use crate::board::{checked_side, parse_rows};
use crate::{Board, BoardError, Direction, Level, LevelError, Orientation, Rectangle};
use crate::{Size, Square, Tile};

pub use faults::Fault;

/// Tiles for an editor to change. They need not make a level.
///
/// Unlike a [`Board`] it keeps its blank margins, so that squares stay in their places,
/// and beyond its edge there is floor. Drawing there grows it to the right and downwards.
/// An edit that would pass [`Board::MAX_SIDE`] fails with [`BoardError::TooLarge`], and
/// changes nothing. As text it is XSB rows, each of the full width.
///
/// ```
/// use sokoban_core::{Draft, Square, Tile};
///
/// let mut draft: Draft = "@$".parse()?;
/// assert_eq!(draft.faults()[0].to_string(), "the board has 1 box but 0 goals");
///
/// draft.set(Square::new(3, 0), Tile::Goal)?;
/// draft.wall_in()?;
/// assert_eq!(draft.to_level()?.to_string(), "######\n#@$ .#\n######");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Draft(Board);

impl Draft {
    /// A draft with no squares.
    pub fn new() -> Self {
        Self::from_fn(Size::default(), |_| Tile::Floor)
    }

    fn from_fn(size: Size, tile: impl FnMut(Square) -> Tile) -> Self {
        let size = if size.area() == 0 {
            Size::default()
        } else {
            size
        };
        Self(Board::from_fn(size, tile))
    }

    /// The width and height, margins included.
    pub fn size(&self) -> Size {
        self.0.size()
    }

    /// What `square` shows. Beyond the edge, that is floor.
    #[inline]
    pub fn tile(&self, square: Square) -> Tile {
        match self.size().contains(square) {
            true => self.0.tile(square),
            false => Tile::Floor,
        }
    }

    /// The smallest rectangle that holds all but the blank margins.
    pub fn bounds(&self) -> Rectangle {
        Rectangle::around(self.squares_where(|tile| tile != Tile::Floor))
    }

    /// The board within the [bounds](Self::bounds). Its squares count from their top left.
    pub fn to_board(&self) -> Board {
        self.copy(self.bounds()).0
    }

    /// The level of [`to_board`](Self::to_board).
    ///
    /// # Errors
    /// Just when there are [faults](Self::faults).
    pub fn to_level(&self) -> Result<Level, LevelError> {
        Level::new(&self.to_board())
    }

    /// Makes `square` show `tile`, as typing does. Nothing else changes.
    ///
    /// # Errors
    /// If the draft would grow too large.
    pub fn set(&mut self, square: Square, tile: Tile) -> Result<(), BoardError> {
        self.reach(square, Size::new(1, 1))?;
        self.0.set(square, tile);
        Ok(())
    }

    /// Adds `tile` to `square`, as a brush does. A goal goes under a box or the player, and
    /// they go onto a goal. The player is taken from wherever else one stands.
    ///
    /// # Errors
    /// If the draft would grow too large.
    pub fn paint(&mut self, square: Square, tile: Tile) -> Result<(), BoardError> {
        self.reach(square, Size::new(1, 1))?;
        if tile.has_player() {
            for player in self.0.players().collect::<alloc::vec::Vec<_>>() {
                self.erase(player);
            }
        }
        let under = self.tile(square);
        let painted = match tile {
            Tile::Goal if under.has_box() => Tile::BoxOnGoal,
            Tile::Goal if under.has_player() => Tile::PlayerOnGoal,
            Tile::Box if under.has_goal() => Tile::BoxOnGoal,
            Tile::Player if under.has_goal() => Tile::PlayerOnGoal,
            _ => tile,
        };
        self.set(square, painted)
    }

    /// Takes the top thing off `square` and returns it: a box or the player before a goal.
    /// Returns [`Tile::Floor`] if there is nothing. To drag a thing, paint it elsewhere.
    pub fn erase(&mut self, square: Square) -> Tile {
        let (taken, left) = match self.tile(square) {
            Tile::BoxOnGoal => (Tile::Box, Tile::Goal),
            Tile::PlayerOnGoal => (Tile::Player, Tile::Goal),
            alone => (alone, Tile::Floor),
        };
        self.0.set(square, left);
        taken
    }

    /// Adds `count` blank columns or rows on `side`. On the left or top, all squares move.
    ///
    /// # Errors
    /// If the draft would grow too large.
    pub fn grow(&mut self, side: Direction, count: u16) -> Result<(), BoardError> {
        let on = |this_side| if side == this_side { count } else { 0 };
        let margin = Square::new(on(Direction::Left), on(Direction::Up));
        let longer = |length: u16, change: i16| {
            checked_side(usize::from(length) + if change == 0 { 0 } else { count.into() })
        };
        let width = longer(self.size().width(), side.dx())?;
        let height = longer(self.size().height(), side.dy())?;
        *self = self.moved(margin, Size::new(width, height));
        Ok(())
    }

    /// Cuts off the blank margins. Returns where the new top left square was.
    pub fn trim(&mut self) -> Square {
        let bounds = self.bounds();
        *self = self.copy(bounds);
        bounds.top_left()
    }

    /// The tiles of `part`, as far as a draft can reach.
    #[must_use]
    pub fn copy(&self, part: Rectangle) -> Self {
        let (width, height) = (part.size().width(), part.size().height());
        let size = Size::new(width.min(Board::MAX_SIDE), height.min(Board::MAX_SIDE));
        Self::from_fn(size, |square| self.tile(part.place(square)))
    }

    /// Lays all of `piece` down from `top_left`, its floor too. Returns the part covered.
    ///
    /// # Errors
    /// If the draft would grow too large.
    pub fn paste(&mut self, top_left: Square, piece: &Self) -> Result<Rectangle, BoardError> {
        self.reach(top_left, piece.size())?;
        let part = Rectangle::new(top_left, piece.size());
        for square in piece.size().squares() {
            self.0.set(part.place(square), piece.tile(square));
        }
        Ok(part)
    }

    /// Makes every square of `part` show `tile`.
    ///
    /// # Errors
    /// If the draft would grow too large.
    pub fn fill(&mut self, part: Rectangle, tile: Tile) -> Result<(), BoardError> {
        self.reach(part.top_left(), part.size())?;
        part.squares().for_each(|square| self.0.set(square, tile));
        Ok(())
    }

    /// Lifts `part`, leaving floor, turns it, and lays it down from `top_left`. Returns the
    /// part covered. The default orientation only moves it.
    ///
    /// # Errors
    /// If the draft would grow too large.
    pub fn move_part(
        &mut self,
        part: Rectangle,
        top_left: Square,
        orientation: Orientation,
    ) -> Result<Rectangle, BoardError> {
        self.reach(top_left, orientation.turn_size(part.size()))?;
        let piece = self.copy(part).turned(orientation);
        part.squares()
            .for_each(|square| self.0.set(square, Tile::Floor));
        self.paste(top_left, &piece)
    }

    /// The whole draft, turned or mirrored.
    #[must_use]
    pub fn turned(&self, orientation: Orientation) -> Self {
        Self(orientation.turn_board(&self.0))
    }

    fn squares_where(&self, wanted: fn(Tile) -> bool) -> impl Iterator<Item = Square> + Clone {
        (self.size().squares()).filter(move |square| wanted(self.tile(*square)))
    }

    /// Grows to hold a rectangle.
    fn reach(&mut self, top_left: Square, size: Size) -> Result<(), BoardError> {
        if size.area() == 0 {
            return Ok(());
        }
        let end = |start: u16, length: u16| checked_side(usize::from(start) + usize::from(length));
        let width = end(top_left.x(), size.width())?.max(self.size().width());
        let height = end(top_left.y(), size.height())?.max(self.size().height());
        if Size::new(width, height) != self.size() {
            *self = self.moved(Square::default(), Size::new(width, height));
        }
        Ok(())
    }

    /// A draft of `size` that has this one from `top_left` on.
    fn moved(&self, top_left: Square, size: Size) -> Self {
        Self::from_fn(size, |square| {
            let x = square.x().wrapping_sub(top_left.x());
            self.tile(Square::new(x, square.y().wrapping_sub(top_left.y())))
        })
    }
}

impl Default for Draft {
    fn default() -> Self {
        Self::new()
    }
}

impl From<Board> for Draft {
    fn from(board: Board) -> Self {
        Self(board)
    }
}

impl From<&Level> for Draft {
    fn from(level: &Level) -> Self {
        Self(level.board())
    }
}

impl FromStr for Draft {
    type Err = BoardError;

    fn from_str(text: &str) -> Result<Self, BoardError> {
        let rows = parse_rows(text)?;
        let width = rows.iter().map(|row| row.len()).max().unwrap_or(0);
        let size = Size::new(checked_side(width)?, checked_side(rows.len())?);
        Ok(Self::from_fn(size, |square| {
            let row = &rows[usize::from(square.y())];
            row.get(usize::from(square.x()))
                .copied()
                .unwrap_or_default()
        }))
    }
}

impl fmt::Display for Draft {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for (y, row) in self.0.rows().enumerate() {
            let line_break = (y > 0).then_some('\n');
            (line_break
                .into_iter()
                .chain(row.iter().map(|tile| tile.to_char())))
            .try_for_each(|character| f.write_char(character))?;
        }
        Ok(())
    }
}

impl fmt::Debug for Draft {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Draft(\n{self}\n)")
    }
}
