//! A reverse game as level files write it.

use core::{fmt, iter, str::FromStr};

use super::{ReverseGame, ReverseMove};
use crate::{Blocked, Direction, IllegalMove, Level, Move, Moves, Orientation};
use crate::{ParseMovesError, Square};

/// A reverse game apart from its level. As text it is a jump in brackets and then LURD,
/// such as `[rru]dLL`.
///
/// The jump counts from the level's starting square, and ignores walls and boxes. A capital
/// letter is a step that pulls the box behind the player.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct ReverseMoves {
    jump: Moves,
    steps: Moves,
}

/// Text that is not a reverse game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum ParseReverseMovesError {
    /// The text does not open with brackets.
    #[error("a reverse game opens with a jump in brackets, which may be empty")]
    NoJump,
    /// The jump is not LURD.
    #[error("in the jump, {0}")]
    Jump(ParseMovesError),
    /// What follows the jump is not LURD. A second jump is not.
    #[error(transparent)]
    Steps(ParseMovesError),
}

impl ReverseMoves {
    /// A `jump` and then `steps`, in which a move marked as a push is a pull.
    pub fn new(jump: impl IntoIterator<Item: Into<Direction>>, steps: Moves) -> Self {
        let jump = jump.into_iter().map(|way| Move::walk(way.into())).collect();
        Self { jump, steps }
    }

    /// The way from the level's starting square to where the steps begin.
    pub fn jump(&self) -> &Moves {
        &self.jump
    }

    /// The steps after the jump. A move marked as a push is a pull.
    pub fn steps(&self) -> &Moves {
        &self.steps
    }

    /// The moves that do on a turned board what these did before.
    #[must_use]
    pub fn turned(&self, orientation: Orientation) -> Self {
        let (jump, steps) = (&self.jump, &self.steps);
        Self {
            jump: orientation.turn_moves(jump),
            steps: orientation.turn_moves(steps),
        }
    }

    fn landing(&self, start: Square) -> Option<Square> {
        let along = |from: u16, change: fn(Direction) -> i16| {
            let changes = self
                .jump
                .iter()
                .map(|way| i64::from(change(way.direction())));
            u16::try_from(i64::from(from) + changes.sum::<i64>()).ok()
        };
        Some(Square::new(
            along(start.x(), Direction::dx)?,
            along(start.y(), Direction::dy)?,
        ))
    }
}

impl ReverseGame {
    /// The game after all of `moves`. Its line opens with a jump only if the player must move.
    ///
    /// # Errors
    /// At the first step that is blocked. A jump that lands on no free square is move 0.
    pub fn replay(level: Level, moves: &ReverseMoves) -> Result<Self, IllegalMove> {
        let mut game = Self::new(level);
        let landing = moves.landing(game.level().player());
        if landing != Some(game.position.player()) {
            let way = moves.jump.last().map_or(Direction::Down, Direction::from);
            (landing.ok_or(Blocked::Wall))
                .and_then(|to| game.step(ReverseMove::Jump(to)))
                .map_err(|cause| IllegalMove::new(0, way, cause))?;
        }
        for (&step, number) in moves.steps.iter().zip(1..) {
            game.step(step.into())
                .map_err(|cause| IllegalMove::new(number, step.direction(), cause))?;
        }
        Ok(game)
    }

    /// The played moves as a file has them: one jump, and the steps since the last jump.
    pub fn notation(&self) -> ReverseMoves {
        let mut steps = alloc::vec::Vec::new();
        let mut landing = self.position.player();
        for step in self.played().iter().rev() {
            let step = match *step {
                ReverseMove::Walk(direction) => Move::walk(direction),
                ReverseMove::Pull(direction) => Move::push(direction),
                ReverseMove::Jump(_) => break,
            };
            landing = landing.step(step.direction().opposite());
            steps.push(step);
        }
        steps.reverse();

        let start = self.level().player();
        let run = |way, from: u16, to: u16| iter::repeat_n(way, to.saturating_sub(from).into());
        let jump = run(Direction::Left, landing.x(), start.x())
            .chain(run(Direction::Right, start.x(), landing.x()))
            .chain(run(Direction::Up, landing.y(), start.y()))
            .chain(run(Direction::Down, start.y(), landing.y()));
        ReverseMoves::new(jump, steps.into())
    }
}

impl FromStr for ReverseMoves {
    type Err = ParseReverseMovesError;

    fn from_str(text: &str) -> Result<Self, ParseReverseMovesError> {
        let (jump, steps) = (text.trim_start().strip_prefix('['))
            .and_then(|rest| rest.split_once(']'))
            .ok_or(ParseReverseMovesError::NoJump)?;
        let jump: Moves = jump.parse().map_err(ParseReverseMovesError::Jump)?;
        let steps = steps.parse().map_err(ParseReverseMovesError::Steps)?;
        Ok(Self::new(jump, steps))
    }
}

impl fmt::Display for ReverseMoves {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "[{}]{}", self.jump, self.steps)
    }
}
