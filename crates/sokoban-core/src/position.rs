//! The player and the boxes, and the one rule of how they move.

use core::fmt;

use crate::grid::{AREA, BOX, GOAL, Grid, WALL};
use crate::{Board, Direction, Level, Move, Square, Tile};

/// The player and the boxes, somewhere in a level. Every position is legal.
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Position {
    level: Level,
    grid: Grid,
    player: Square,
    /// The player's place in the grid, and what each direction adds to it. They save a step
    /// from multiplying.
    index: usize,
    offsets: [isize; 4],
    boxes_on_goals: usize,
}

/// Why a move was refused.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, thiserror::Error)]
#[non_exhaustive]
pub enum Blocked {
    /// The player, or the box being pushed, is against a wall or the edge.
    #[error("a wall is in the way")]
    Wall,
    /// The box being pushed is against another.
    #[error("another box is in the way")]
    Box,
}

/// Why a player and boxes make no position.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum PositionError {
    /// The square is not in the playing area.
    #[error("{0} is outside the playing area")]
    Outside(Square),
    /// The square was given twice.
    #[error("two things stand at {0}")]
    Occupied(Square),
    /// The level has another number of boxes.
    #[error("the number of boxes is {found} but the level has {expected}")]
    BoxCount {
        /// The level's boxes.
        expected: usize,
        /// The boxes given.
        found: usize,
    },
}

impl Position {
    /// The position in `level` with the player and the boxes on the given squares.
    ///
    /// # Errors
    /// Unless each has a square of the playing area to itself, and no box is missing or spare.
    pub fn new(
        level: &Level,
        player: Square,
        boxes: impl IntoIterator<Item = Square>,
    ) -> Result<Self, PositionError> {
        let mut grid = level.grid().clone();
        for flags in grid.flags.iter_mut().filter(|flags| **flags & AREA != 0) {
            *flags &= !BOX;
        }
        let free_index = |grid: &Grid, square| match grid.has(square, AREA) {
            false => Err(PositionError::Outside(square)),
            true if grid.has(square, BOX) => Err(PositionError::Occupied(square)),
            true => Ok(grid.index(square)),
        };
        for square in boxes {
            let index = free_index(&grid, square)?;
            grid.flags[index] |= BOX;
        }
        free_index(&grid, player)?;

        let (expected, found) = (level.box_count(), grid.count(AREA | BOX));
        if found != expected {
            return Err(PositionError::BoxCount { expected, found });
        }
        Ok(Self::unchecked(level.clone(), grid, player))
    }

    pub(crate) fn start(level: Level) -> Self {
        let (grid, player) = (level.grid().clone(), level.player());
        Self::unchecked(level, grid, player)
    }

    fn unchecked(level: Level, grid: Grid, player: Square) -> Self {
        Self {
            boxes_on_goals: grid.count(AREA | BOX | GOAL),
            index: grid.index(player),
            offsets: Direction::ALL.map(|direction| grid.offset(direction)),
            level,
            grid,
            player,
        }
    }

    /// The level that this is a position of.
    #[inline]
    pub fn level(&self) -> &Level {
        &self.level
    }

    /// Where the player stands.
    #[inline]
    pub fn player(&self) -> Square {
        self.player
    }

    /// Whether a box of the playing area stands on `square`.
    #[inline]
    pub fn has_box(&self, square: Square) -> bool {
        self.grid.has(square, AREA | BOX)
    }

    /// Whether `square` is in the playing area and has no box.
    #[inline]
    pub fn is_free(&self, square: Square) -> bool {
        self.grid.at(square) & (AREA | BOX) == AREA
    }

    /// The boxes of the playing area, in reading order.
    pub fn boxes(&self) -> impl Iterator<Item = Square> + Clone {
        self.grid.squares_with(AREA | BOX)
    }

    /// How many boxes are on goals.
    #[inline]
    pub fn boxes_on_goals(&self) -> usize {
        self.boxes_on_goals
    }

    /// Whether every box is on a goal. A win also takes a push: see [`Game::is_won`](crate::Game::is_won).
    #[inline]
    pub fn is_solved(&self) -> bool {
        self.boxes_on_goals == self.level.box_count()
    }

    /// What `square` shows, decoration included.
    #[inline]
    pub fn tile(&self, square: Square) -> Tile {
        self.grid.tile(square, self.player)
    }

    /// A picture of the position, decoration included.
    pub fn board(&self) -> Board {
        Board::from_fn(self.grid.size(), |square| self.tile(square))
    }

    /// The level that starts from this position.
    pub fn to_level(&self) -> Level {
        Level::unchecked(&self.board(), self.player)
    }

    /// Moves the player one square, pushing the box that is there.
    ///
    /// # Errors
    /// If the move is blocked, and then nothing changes.
    #[inline]
    pub fn step(&mut self, direction: Direction) -> Result<Move, Blocked> {
        let offset = self.offsets[direction as usize];
        let next = self.index.wrapping_add_signed(offset);
        let flags = self.grid.flags[next];
        let played = if flags & (WALL | BOX) == 0 {
            Move::walk(direction)
        } else if flags & WALL != 0 {
            return Err(Blocked::Wall);
        } else {
            let beyond = next.wrapping_add_signed(offset);
            match self.grid.flags[beyond] & (WALL | BOX) {
                0 => self.shift_box(next, beyond),
                WALL => return Err(Blocked::Wall),
                _ => return Err(Blocked::Box),
            }
            Move::push(direction)
        };
        self.index = next;
        self.player = self.player.step(direction);
        Ok(played)
    }

    /// Reverses `last`, which must be the move that led here.
    #[inline]
    pub(crate) fn step_back(&mut self, last: Move) {
        let (here, offset) = (self.index, self.offsets[last.direction() as usize]);
        if last.is_push() {
            self.shift_box(here.wrapping_add_signed(offset), here);
        }
        self.index = here.wrapping_add_signed(-offset);
        self.player = self.player.step(last.direction().opposite());
    }

    #[inline]
    fn shift_box(&mut self, from: usize, to: usize) {
        let flags = &mut self.grid.flags;
        flags[from] &= !BOX;
        flags[to] |= BOX;
        self.boxes_on_goals += usize::from(flags[to] & GOAL != 0);
        self.boxes_on_goals -= usize::from(flags[from] & GOAL != 0);
    }
}

impl fmt::Display for Position {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.board().fmt(f)
    }
}

impl fmt::Debug for Position {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Position(\n{self}\n)")
    }
}
