//! The player and the boxes, and the one rule of how they move.

mod key;
mod search;

use core::fmt;
use core::hash::{Hash, Hasher};

use crate::bits::Bits;
use crate::grid::{self, AREA, BOX, GOAL};
use crate::{Board, Direction, Level, Move, Square, Tile};

pub use key::Key;
pub use search::{Made, Pull, Push};

/// The player and the boxes, somewhere in a level. Every position is legal.
///
/// It shares the level and owns one bit a square, which is all that a clone copies
/// and a hash reads.
#[derive(PartialEq, Eq)]
pub struct Position {
    player: Square,
    /// The floor that has no box.
    free: Bits,
    level: Level,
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
    /// There is no box to push or pull.
    #[error("there is no box to move")]
    NoBox,
    /// A reverse game allows a jump only before its first pull.
    #[error("a jump must come before the first pull")]
    LateJump,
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
        let grid = level.grid();
        let mut free = level.floor_bits().clone();
        let free_index = |free: &Bits, square| match level.is_floor(square) {
            false => Err(PositionError::Outside(square)),
            true if !free.contains(grid.index(square)) => Err(PositionError::Occupied(square)),
            true => Ok(grid.index(square)),
        };
        let (mut found, mut boxes_on_goals) = (0, 0);
        for square in boxes {
            free.toggle(free_index(&free, square)?);
            found += 1;
            boxes_on_goals += usize::from(level.is_goal(square));
        }
        free_index(&free, player)?;

        let expected = level.box_count();
        if found != expected {
            return Err(PositionError::BoxCount { expected, found });
        }
        Ok(Self::unchecked(level.clone(), player, free, boxes_on_goals))
    }

    pub(crate) fn start(level: Level) -> Self {
        let free = level.free_bits().clone();
        let (player, boxes_on_goals) = (level.player(), level.boxes_on_goals());
        Self::unchecked(level, player, free, boxes_on_goals)
    }

    /// Every box on a goal, and the player on the free square nearest to the start.
    pub(crate) fn solved(level: Level) -> Self {
        let (start, boxes) = (level.player(), level.box_count());
        let free = level.grid().area_without(GOAL);
        let player = (level.floor().filter(|square| !level.is_goal(*square)))
            .min_by_key(|square| square.distance(start))
            .unwrap_or(start);
        Self::unchecked(level, player, free, boxes)
    }

    fn unchecked(level: Level, player: Square, free: Bits, boxes_on_goals: usize) -> Self {
        Self {
            index: level.grid().index(player),
            offsets: Direction::ALL.map(|direction| level.grid().offset(direction)),
            player,
            free,
            level,
            boxes_on_goals,
        }
    }

    /// Goes to the start of `level`. This allocates only for a larger level than any before.
    pub fn reset(&mut self, level: &Level) {
        let mut free = core::mem::take(&mut self.free);
        free.clone_from(level.free_bits());
        *self = Self::unchecked(level.clone(), level.player(), free, level.boxes_on_goals());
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
        self.level.is_floor(square) && !self.is_free(square)
    }

    /// Whether `square` is in the playing area and has no box.
    #[inline]
    pub fn is_free(&self, square: Square) -> bool {
        let grid = self.level.grid();
        grid.size().contains(square) && self.free.contains(grid.index(square))
    }

    /// [`is_free`](Self::is_free) for 64 squares of a row at once, for bit-boards: bit `n`
    /// stands for the square `n` to the right of `first`.
    #[inline]
    pub fn free_mask(&self, first: Square) -> u64 {
        let grid = self.level.grid();
        if !grid.size().contains(first) {
            return 0;
        }
        let rest_of_row = u32::from(grid.size().width() - first.x());
        self.free.word_from(grid.index(first)) & !u64::MAX.unbounded_shl(rest_of_row)
    }

    /// The boxes of the playing area, in reading order.
    pub fn boxes(&self) -> impl Iterator<Item = Square> + Clone {
        self.box_indices()
            .map(|index| self.level.grid().square(index))
    }

    #[inline]
    fn box_indices(&self) -> impl Iterator<Item = usize> + Clone {
        self.level.floor_bits().without(&self.free)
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
        let flags = match self.level.grid().at(square) {
            decoration if decoration & AREA == 0 => decoration,
            floor if self.is_free(square) => floor & !BOX,
            floor => floor | BOX,
        };
        grid::tile(flags, square == self.player)
    }

    /// A picture of the position, decoration included.
    pub fn board(&self) -> Board {
        Board::from_fn(self.level.size(), |square| self.tile(square))
    }

    /// The level that starts from this position.
    pub fn to_level(&self) -> Level {
        Level::unchecked(&self.board(), self.player)
    }

    /// Whether a [`step`](Self::step) in `direction` would be allowed.
    #[inline]
    pub fn can_step(&self, direction: Direction) -> bool {
        let offset = self.offsets[direction as usize];
        let next = self.index.wrapping_add_signed(offset);
        let can_push = self.level.floor_bits().contains(next)
            & self.free.contains(next.wrapping_add_signed(offset));
        self.free.contains(next) | can_push
    }

    /// Moves the player one square, pushing the box that is there.
    ///
    /// # Errors
    /// If the move is blocked, and then nothing changes.
    #[inline]
    pub fn step(&mut self, direction: Direction) -> Result<Move, Blocked> {
        let offset = self.offsets[direction as usize];
        let next = self.index.wrapping_add_signed(offset);
        let played = if self.free.contains(next) {
            Move::walk(direction)
        } else if !self.level.floor_bits().contains(next) {
            return Err(Blocked::Wall);
        } else {
            let beyond = next.wrapping_add_signed(offset);
            self.require_free(beyond)?;
            self.shift_box(next, beyond);
            Move::push(direction)
        };
        self.index = next;
        self.player = self.player.step(direction);
        Ok(played)
    }

    /// Takes back `step`: the player backs away one square, and draws the box along if it
    /// is a push. It need not be the move that led here.
    ///
    /// # Errors
    /// If no such move can have led here, and then nothing changes.
    #[inline]
    pub fn step_back(&mut self, step: Move) -> Result<(), Blocked> {
        let offset = self.offsets[step.direction() as usize];
        self.require_free(self.index.wrapping_add_signed(-offset))?;
        let ahead = self.require_free(self.index.wrapping_add_signed(offset));
        if step.is_push() && ahead != Err(Blocked::Box) {
            return Err(Blocked::NoBox);
        }
        self.take_back(step);
        Ok(())
    }

    /// [`step_back`](Self::step_back) for a move that is known to fit.
    #[inline]
    pub(crate) fn take_back(&mut self, step: Move) {
        let (here, offset) = (self.index, self.offsets[step.direction() as usize]);
        if step.is_push() {
            self.shift_box(here.wrapping_add_signed(offset), here);
        }
        self.index = here.wrapping_add_signed(-offset);
        self.player = self.player.step(step.direction().opposite());
    }

    /// Sets the player down on `square`, whether or not a walk leads there.
    ///
    /// # Errors
    /// Unless the square is free, and then nothing changes.
    #[inline]
    pub fn place_player(&mut self, square: Square) -> Result<(), Blocked> {
        if !self.level.size().contains(square) {
            return Err(Blocked::Wall);
        }
        let index = self.level.grid().index(square);
        self.require_free(index)?;
        (self.player, self.index) = (square, index);
        Ok(())
    }

    /// Whether the boxes are on their starting squares, and the player can walk to the start.
    pub(crate) fn meets_start(&self) -> bool {
        self.free == *self.level.free_bits() && self.can_walk_to(self.level.player())
    }

    #[inline]
    fn require_free(&self, index: usize) -> Result<(), Blocked> {
        match self.free.contains(index) {
            true => Ok(()),
            false if self.level.floor_bits().contains(index) => Err(Blocked::Box),
            false => Err(Blocked::Wall),
        }
    }

    #[inline]
    fn shift_box(&mut self, from: usize, to: usize) {
        self.free.toggle(from);
        self.free.toggle(to);
        let grid = self.level.grid();
        self.boxes_on_goals += usize::from(grid.flags(to) & GOAL != 0);
        self.boxes_on_goals -= usize::from(grid.flags(from) & GOAL != 0);
    }
}

impl Clone for Position {
    #[inline]
    fn clone(&self) -> Self {
        let (free, level) = (self.free.clone(), self.level.clone());
        Self {
            free,
            level,
            ..*self
        }
    }

    fn clone_from(&mut self, source: &Self) {
        let mut free = core::mem::take(&mut self.free);
        free.clone_from(&source.free);
        let level = source.level.clone();
        *self = Self {
            free,
            level,
            ..*source
        };
    }
}

impl Hash for Position {
    fn hash<H: Hasher>(&self, state: &mut H) {
        (self.player, &self.free).hash(state);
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
