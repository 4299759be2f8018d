//! Playing a level from its end: the boxes start on the goals, and the player pulls them.

mod notation;

use alloc::vec::Vec;

use crate::{Blocked, Change, Direction, Level, Move, Moves, Position, Score, Square};

pub use notation::{ParseReverseMovesError, ReverseMoves};

/// One thing that the player does in a [`ReverseGame`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "lowercase"))]
pub enum ReverseMove {
    /// A step onto a free square.
    Walk(Direction),
    /// A step onto a free square that draws along the box behind the player.
    Pull(Direction),
    /// A leap to any free square, allowed before the first pull.
    Jump(Square),
}

/// A level played backwards, with one line of moves and a place in it, as a
/// [`Game`](crate::Game) has.
///
/// The boxes start on the goals. The player starts on the level's starting square or, if
/// that is a goal, on the nearest free one. The game is won when the boxes have been pulled
/// to their starting squares and the player can walk to the start.
///
/// ```
/// use sokoban_core::{Direction::*, ReverseGame, ReverseMove::*, Square};
///
/// let mut game = ReverseGame::new("#@$ .#".parse()?);
/// game.step(Jump(Square::new(3, 0)))?;
/// game.step(Pull(Left))?;
/// assert!(game.step(Pull(Left))?.is_won());
/// assert_eq!(game.notation().to_string(), "[rr]LL");
/// assert_eq!(game.forward_moves().to_string(), "RR");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct ReverseGame {
    position: Position,
    line: Vec<ReverseMove>,
    place: usize,
    pulls: usize,
    /// Where each jump that is played began.
    jumped_from: Vec<Square>,
    won: bool,
}

impl ReverseMove {
    /// Whether a box goes too.
    pub const fn is_pull(self) -> bool {
        matches!(self, Self::Pull(_))
    }

    /// The forward move that takes this one back. A jump has none.
    pub const fn reversed(self) -> Option<Move> {
        match self {
            Self::Walk(direction) => Some(Move::walk(direction.opposite())),
            Self::Pull(direction) => Some(Move::push(direction.opposite())),
            Self::Jump(_) => None,
        }
    }
}

/// Reads a push as a pull in the same direction, as the notation of reverse games does.
impl From<Move> for ReverseMove {
    fn from(step: Move) -> Self {
        match step.is_push() {
            true => Self::Pull(step.direction()),
            false => Self::Walk(step.direction()),
        }
    }
}

impl ReverseGame {
    /// A game at the end of `level`.
    pub fn new(level: Level) -> Self {
        Self {
            position: Position::solved(level),
            line: Vec::new(),
            place: 0,
            pulls: 0,
            jumped_from: Vec::new(),
            won: false,
        }
    }

    /// The level being played.
    pub fn level(&self) -> &Level {
        self.position.level()
    }

    /// Where the player and the boxes are now.
    pub fn position(&self) -> &Position {
        &self.position
    }

    /// The steps that led here, and as its pushes the pulls. Jumps do not count.
    pub fn score(&self) -> Score {
        Score::new(self.place - self.jumped_from.len(), self.pulls)
    }

    /// The whole line: the [played](Self::played) moves, then the [undone](Self::undone) ones.
    pub fn line(&self) -> &[ReverseMove] {
        &self.line
    }

    /// The moves that led here.
    pub fn played(&self) -> &[ReverseMove] {
        &self.line[..self.place]
    }

    /// The moves that can be redone, the next one first.
    pub fn undone(&self) -> &[ReverseMove] {
        &self.line[self.place..]
    }

    /// Whether the player may jump, as no box has been pulled.
    pub fn can_jump(&self) -> bool {
        self.pulls == 0
    }

    /// Whether a step in `direction` could pull a box.
    pub fn can_pull(&self, direction: Direction) -> bool {
        let player = self.position.player();
        self.position.is_free(player.step(direction))
            && self.position.has_box(player.step(direction.opposite()))
    }

    /// Whether the position [meets](Position::meets) the start after at least one pull.
    pub fn is_won(&self) -> bool {
        self.won
    }

    /// Plays a new move, which discards the moves that could be redone.
    ///
    /// # Errors
    /// If the move is blocked, and then nothing changes.
    pub fn step(&mut self, step: ReverseMove) -> Result<Change, Blocked> {
        let change = self.advance(step)?;
        self.line.truncate(self.place - 1);
        self.line.push(step);
        Ok(change)
    }

    /// Takes back the last move, if there is one.
    pub fn undo(&mut self) -> Option<Change> {
        let step = *self.played().last()?;
        let here = self.position.player();
        let change = match step {
            ReverseMove::Walk(direction) => {
                self.position.step(direction.opposite()).ok()?;
                Change::of_step(self.position.player(), Move::walk(direction)).backwards()
            }
            ReverseMove::Pull(direction) => {
                let push = self.position.step(direction.opposite()).ok()?;
                self.count_pulls(self.pulls - 1);
                Change::of_step(here, push)
            }
            ReverseMove::Jump(_) => {
                let from = self.jumped_from.pop()?;
                self.position.place_player(from).ok()?;
                Change::of_jump(here, from)
            }
        };
        self.place -= 1;
        Some(change.winning(self.won))
    }

    /// Plays the last undone move again, if there is one.
    pub fn redo(&mut self) -> Option<Change> {
        self.advance(*self.undone().first()?).ok()
    }

    /// Undoes or redoes until `moves` of the line are played, jumps included, or it ends.
    pub fn seek(&mut self, moves: usize) {
        while self.place > moves && self.undo().is_some() {}
        while self.place < moves && self.redo().is_some() {}
    }

    /// Goes back to the boxes on the goals. Every move can be redone.
    pub fn restart(&mut self) {
        self.seek(0);
    }

    /// The forward moves that lead from this position to every box on a goal: the played
    /// moves read backwards, as far as the first pull.
    pub fn forward_moves(&self) -> Moves {
        let first_pull = self.played().iter().position(|step| step.is_pull());
        let from_first_pull = &self.played()[first_pull.unwrap_or(self.place)..];
        (from_first_pull.iter().rev())
            .filter_map(|step| step.reversed())
            .collect()
    }

    fn advance(&mut self, step: ReverseMove) -> Result<Change, Blocked> {
        let here = self.position.player();
        let change = match step {
            ReverseMove::Walk(direction) => {
                self.position.step_back(Move::walk(direction.opposite()))?;
                Change::of_step(here, Move::walk(direction))
            }
            ReverseMove::Pull(direction) => {
                let push = Move::push(direction.opposite());
                self.position.step_back(push)?;
                self.count_pulls(self.pulls + 1);
                Change::of_step(self.position.player(), push).backwards()
            }
            ReverseMove::Jump(_) if !self.can_jump() => return Err(Blocked::LateJump),
            ReverseMove::Jump(to) => {
                self.position.place_player(to)?;
                self.jumped_from.push(here);
                Change::of_jump(here, to)
            }
        };
        self.place += 1;
        Ok(change.winning(self.won))
    }

    /// A walk stays in the player's area, so only a pull can win or lose the win.
    fn count_pulls(&mut self, pulls: usize) {
        self.pulls = pulls;
        self.won = pulls > 0 && self.position.meets_start();
    }
}
