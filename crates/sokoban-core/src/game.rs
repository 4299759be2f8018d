//! A level and its line of moves.

use alloc::vec::Vec;

use crate::{Blocked, Change, Direction, Level, Move, Position, Score, Square};

/// A level and one line of moves, with a place in that line.
///
/// The moves before the place can be undone, and those after it redone.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Game {
    position: Position,
    line: Vec<Move>,
    place: usize,
    pushes: usize,
}

/// A move of a list that cannot be played.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("move {number} ({direction}) is illegal: {cause}")]
pub struct IllegalMove {
    number: usize,
    direction: Direction,
    cause: Blocked,
}

/// Why a list of moves is not a solution.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum NotASolution {
    /// One of the moves cannot be played.
    #[error(transparent)]
    Illegal(#[from] IllegalMove),
    /// Every move is legal, but the game is not won after the last.
    #[error("the moves are legal but do not win")]
    Unfinished,
}

impl IllegalMove {
    pub(crate) fn new(number: usize, direction: Direction, cause: Blocked) -> Self {
        Self {
            number,
            direction,
            cause,
        }
    }

    /// Which move of the list it is, counted from 1.
    pub fn number(self) -> usize {
        self.number
    }

    /// Which way it goes.
    pub fn direction(self) -> Direction {
        self.direction
    }

    /// What blocks it.
    pub fn cause(self) -> Blocked {
        self.cause
    }
}

impl Game {
    /// A game at the start of `level`.
    pub fn new(level: Level) -> Self {
        Self {
            position: Position::start(level),
            line: Vec::new(),
            place: 0,
            pushes: 0,
        }
    }

    /// The level being played.
    #[inline]
    pub fn level(&self) -> &Level {
        self.position.level()
    }

    /// Where the player and the boxes are now.
    #[inline]
    pub fn position(&self) -> &Position {
        &self.position
    }

    /// The moves and pushes that led here.
    #[inline]
    pub fn score(&self) -> Score {
        Score::new(self.place, self.pushes)
    }

    /// The whole line: the [played](Self::played) moves, then the [undone](Self::undone) ones.
    #[inline]
    pub fn line(&self) -> &[Move] {
        &self.line
    }

    /// The moves that led here.
    #[inline]
    pub fn played(&self) -> &[Move] {
        &self.line[..self.place]
    }

    /// The moves that can be redone, the next one first.
    #[inline]
    pub fn undone(&self) -> &[Move] {
        &self.line[self.place..]
    }

    /// Whether every box is on a goal after at least one push.
    #[inline]
    pub fn is_won(&self) -> bool {
        self.position.is_solved() && self.pushes > 0
    }

    /// Plays a new move, which discards the moves that could be redone.
    ///
    /// # Errors
    /// If the move is blocked, and then nothing changes.
    #[inline]
    pub fn step(&mut self, direction: Direction) -> Result<Change, Blocked> {
        let origin = self.position.player();
        let step = self.position.step(direction)?;
        self.line.truncate(self.place);
        self.line.push(step);
        Ok(self.advance(origin, step))
    }

    /// Plays each of `moves`, which may be directions or [`Move`]s.
    ///
    /// # Errors
    /// At the first move that is blocked. The moves before it stay played.
    pub fn play<I>(&mut self, moves: I) -> Result<(), IllegalMove>
    where
        I: IntoIterator<Item: Into<Direction>>,
    {
        for (direction, number) in moves.into_iter().map(Into::into).zip(1..) {
            self.step(direction)
                .map_err(|cause| IllegalMove::new(number, direction, cause))?;
        }
        Ok(())
    }

    /// Takes back the last move, if there is one.
    #[inline]
    pub fn undo(&mut self) -> Option<Change> {
        let step = *self.line.get(self.place.checked_sub(1)?)?;
        self.position.take_back(step);
        self.place -= 1;
        self.pushes -= usize::from(step.is_push());
        let change = Change::of_step(self.position.player(), step);
        Some(change.backwards().winning(self.is_won()))
    }

    /// Plays the last undone move again, if there is one.
    #[inline]
    pub fn redo(&mut self) -> Option<Change> {
        let origin = self.position.player();
        let direction = self.line.get(self.place)?.direction();
        let step = self.position.step(direction).ok()?;
        Some(self.advance(origin, step))
    }

    /// Undoes or redoes until `moves` moves are played, or the line ends.
    pub fn seek(&mut self, moves: usize) {
        while self.place > moves && self.undo().is_some() {}
        while self.place < moves && self.redo().is_some() {}
    }

    /// Goes back to the start. Every move can be redone.
    pub fn restart(&mut self) {
        self.seek(0);
    }

    #[inline]
    fn advance(&mut self, origin: Square, step: Move) -> Change {
        self.place += 1;
        self.pushes += usize::from(step.is_push());
        Change::of_step(origin, step).winning(self.is_won())
    }
}

impl From<Level> for Game {
    fn from(level: Level) -> Self {
        Self::new(level)
    }
}
