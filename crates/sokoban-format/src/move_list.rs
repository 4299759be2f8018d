//! The moves that a file stores with a level.

use sokoban_core::{Game, Moves};

use crate::description::Description;

/// A solution or saved game as its file has it. Only a replay tells whether it wins.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct MoveList {
    pub(crate) description: Description,
    pub(crate) play: Play,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Play {
    Forward {
        moves: Moves,
        played: usize,
    },
    /// A reverse or many-player game, kept as text to be written back.
    Other(Box<str>),
}

/// A move list that wins its level.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Solution {
    title: Option<Box<str>>,
    moves: Moves,
}

impl MoveList {
    pub(crate) fn new(title: &str, moves: Moves) -> Self {
        let played = moves.len();
        let mut list = Self::of(Play::Forward { moves, played });
        list.description.set_title(title);
        list
    }

    pub(crate) fn of(play: Play) -> Self {
        let description = Description::default();
        Self { description, play }
    }

    /// The title, such as `Solution 40/12`.
    pub fn title(&self) -> Option<&str> {
        self.description.title()
    }

    /// The text below the moves.
    pub fn notes(&self) -> &str {
        self.description.notes()
    }

    /// All the moves, with pushes as the file marks them, which cannot be trusted.
    ///
    /// A reverse or many-player game has none: it must not be played forwards.
    pub fn moves(&self) -> Option<&Moves> {
        match &self.play {
            Play::Forward { moves, .. } => Some(moves),
            Play::Other(_) => None,
        }
    }

    /// How many of the [moves](Self::moves) lead to the saved position. The rest can be redone.
    pub fn played(&self) -> usize {
        match self.play {
            Play::Forward { played, .. } => played,
            Play::Other(_) => 0,
        }
    }

    /// Lists share one `game`, so that each costs its moves and not a copy of the board.
    pub(crate) fn solution(&self, game: &mut Game) -> Option<Solution> {
        game.restart();
        game.play(self.moves()?).ok()?;
        game.is_won().then(|| Solution {
            title: self.title().map(Box::from),
            moves: game.played().into(),
        })
    }
}

impl Solution {
    /// The title of its list.
    pub fn title(&self) -> Option<&str> {
        self.title.as_deref()
    }

    /// The moves, with their true pushes marked.
    pub fn moves(&self) -> &Moves {
        &self.moves
    }

    /// The moves alone.
    pub fn into_moves(self) -> Moves {
        self.moves
    }
}
