//! A game that is played forwards or in reverse, by the same steps.

use sokoban_core::{
    Blocked, Change, Direction, Game, Level, Move, Position, ReverseGame, ReverseMove, Score,
    Square,
};
use sokoban_format::{MoveList, SavedGame};

/// Which end of the level a line starts from.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Side {
    /// The start, pushing.
    Forward,
    /// The goals, pulling.
    Reverse,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Step {
    /// A move. In reverse, one that is marked as a push is a pull.
    Move(Move),
    /// Where a reverse line puts the player. Each begins with one, and has no other.
    Jump(Square),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum AnyGame {
    /// From the start.
    Forward(Game),
    /// From the goals.
    Reverse(ReverseGame),
}

impl Side {
    pub const ALL: [Self; 2] = [Self::Forward, Self::Reverse];

    #[must_use]
    pub fn other(self) -> Self {
        match self {
            Self::Forward => Self::Reverse,
            Self::Reverse => Self::Forward,
        }
    }
}

impl Step {
    /// Whether a box goes too.
    pub fn moves_box(self) -> bool {
        matches!(self, Self::Move(step) if step.is_push())
    }

    /// An order among the steps from one position, which no playing changes.
    pub(super) fn rank(self) -> impl Ord {
        match self {
            Self::Move(step) => (None, step.direction() as u8, step.is_push()),
            Self::Jump(to) => (Some(to), 0, false),
        }
    }
}

impl From<Move> for Step {
    fn from(step: Move) -> Self {
        Self::Move(step)
    }
}

impl From<ReverseMove> for Step {
    fn from(step: ReverseMove) -> Self {
        match step {
            ReverseMove::Walk(direction) => Self::Move(Move::walk(direction)),
            ReverseMove::Pull(direction) => Self::Move(Move::push(direction)),
            ReverseMove::Jump(to) => Self::Jump(to),
        }
    }
}

/// Forwards, the rules decide whether it pushes.
impl From<Direction> for Step {
    fn from(direction: Direction) -> Self {
        Self::Move(Move::walk(direction))
    }
}

impl AnyGame {
    /// A game before its first step.
    pub fn new(level: &Level, side: Side) -> Self {
        match side {
            Side::Forward => Self::Forward(Game::new(level.clone())),
            Side::Reverse => Self::Reverse(ReverseGame::new(level.clone())),
        }
    }

    /// The game after `steps`, or after as many of them as are legal.
    pub fn after(level: &Level, side: Side, steps: impl IntoIterator<Item = Step>) -> Self {
        let mut game = Self::new(level, side);
        let _ = steps
            .into_iter()
            .try_for_each(|step| game.step(step).map(drop));
        game
    }

    /// The game of `list` at its saved place, unless it is illegal or of another kind.
    pub fn saved_in(list: &MoveList, level: &Level) -> Option<Self> {
        match list.replay(level)?.ok()? {
            SavedGame::Forward(game) => Some(Self::Forward(game)),
            SavedGame::Reverse(game) => Some(Self::Reverse(game)),
            _ => None,
        }
    }

    pub fn side(&self) -> Side {
        match self {
            Self::Forward(_) => Side::Forward,
            Self::Reverse(_) => Side::Reverse,
        }
    }

    /// Where the player and the boxes are.
    pub fn position(&self) -> &Position {
        match self {
            Self::Forward(game) => game.position(),
            Self::Reverse(game) => game.position(),
        }
    }

    /// The moves that led here, and the pushes or pulls.
    pub fn score(&self) -> Score {
        match self {
            Self::Forward(game) => game.score(),
            Self::Reverse(game) => game.score(),
        }
    }

    /// Whether it has reached the other end.
    pub fn is_won(&self) -> bool {
        match self {
            Self::Forward(game) => game.is_won(),
            Self::Reverse(game) => game.is_won(),
        }
    }

    /// Plays `step`, and returns it as it was played.
    ///
    /// # Errors
    /// If it is blocked, and then nothing changes.
    pub fn step(&mut self, step: Step) -> Result<(Step, Change), Blocked> {
        match (self, step) {
            (Self::Forward(game), Step::Move(step)) => {
                let change = game.step(step.direction())?;
                Ok((Step::Move(change.step()), change))
            }
            (Self::Forward(_), Step::Jump(_)) => Err(Blocked::LateJump),
            (Self::Reverse(game), Step::Move(inner)) => Ok((step, game.step(inner.into())?)),
            (Self::Reverse(game), Step::Jump(to)) => Ok((step, game.step(ReverseMove::Jump(to))?)),
        }
    }

    /// Takes back the last step, if there is one.
    pub fn undo(&mut self) -> Option<Change> {
        match self {
            Self::Forward(game) => game.undo(),
            Self::Reverse(game) => game.undo(),
        }
    }

    /// The steps that led here, as a tree holds them.
    pub fn played(&self) -> Vec<Step> {
        let game = match self {
            Self::Forward(game) => return game.played().iter().copied().map(Step::Move).collect(),
            Self::Reverse(game) => game,
        };
        let steps: Vec<Step> = game.played().iter().map(|step| (*step).into()).collect();
        match steps.iter().rposition(|step| matches!(step, Step::Jump(_))) {
            Some(last_jump) => steps[last_jump..].to_vec(),
            None if steps.is_empty() => steps,
            None => {
                let start = ReverseGame::new(game.level().clone()).position().player();
                [vec![Step::Jump(start)], steps].concat()
            }
        }
    }

    /// The same game with every move that was undone played again.
    #[must_use]
    pub fn at_end(mut self) -> Self {
        match &mut self {
            Self::Forward(game) => game.seek(usize::MAX),
            Self::Reverse(game) => game.seek(usize::MAX),
        }
        self
    }

    /// Its whole line, saved at its place.
    pub fn to_move_list(&self, title: &str) -> MoveList {
        match self {
            Self::Forward(game) => MoveList::of_game(title, game),
            Self::Reverse(game) => MoveList::of_reverse_game(title, game),
        }
    }
}
