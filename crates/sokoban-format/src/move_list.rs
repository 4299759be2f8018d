//! The moves that a file stores with a level.

use sokoban_core::{Game, IllegalMove, Level, Move, Moves, Orientation, ReverseGame, ReverseMoves};

use crate::description::Description;
use crate::reverse;

/// A solution or saved game as its file has it. Only a replay tells whether it wins.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct MoveList {
    pub(crate) description: Description,
    pub(crate) play: Play,
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Play {
    Forward {
        moves: Moves,
        played: usize,
    },
    /// A reverse or many-player game, kept as text to be written back.
    Other(Box<str>),
}

/// A move list on its level: at the saved position, with the rest of its moves to redo.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum SavedGame {
    /// An ordinary game.
    Forward(Game),
    /// A game that began with the boxes on the goals.
    Reverse(ReverseGame),
}

/// A move list that wins its level.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Solution {
    description: Description,
    moves: Moves,
}

impl MoveList {
    /// A list of `moves`, saved at their end. They are not checked here.
    pub fn new(title: &str, moves: Moves) -> Self {
        let played = moves.len();
        let mut list = Self::of(Play::Forward { moves, played });
        list.description.set_title(title);
        list
    }

    /// The whole line of `game`, saved at its place.
    pub fn of_game(title: &str, game: &Game) -> Self {
        Self::new(title, game.line().into()).with_played(game.played().len())
    }

    /// The whole line of a reverse `game`, saved at its place.
    pub fn of_reverse_game(title: &str, game: &ReverseGame) -> Self {
        let mut list = Self::of(Play::Other(reverse::code(game).into()));
        list.description.set_title(title);
        list
    }

    pub(crate) fn of(play: Play) -> Self {
        let description = Description::default();
        Self { description, play }
    }

    /// With the saved position after `moves` moves, or at the end if there are fewer.
    #[must_use]
    pub fn with_played(mut self, moves: usize) -> Self {
        if let Play::Forward { moves: all, played } = &mut self.play {
            *played = moves.min(all.len());
        }
        self
    }

    /// With these notes, each line made [plain](crate::plain_text).
    #[must_use]
    pub fn with_notes(mut self, notes: impl AsRef<str>) -> Self {
        self.description.set_notes(notes.as_ref());
        self
    }

    /// With this title, made [plain](crate::plain_text).
    #[must_use]
    pub fn with_title(mut self, title: impl AsRef<str>) -> Self {
        self.description.set_title(title.as_ref());
        self
    }

    /// The same game, forwards or in reverse, for its board turned by `orientation`.
    #[must_use]
    pub fn turned(mut self, orientation: Orientation) -> Self {
        let turn = |letter| match Move::from_char(letter) {
            Some(step) => orientation.turn_moves(&[step])[0].to_char(),
            None => letter,
        };
        match &mut self.play {
            Play::Forward { moves, .. } => *moves = orientation.turn_moves(moves),
            Play::Other(code) => *code = code.chars().map(turn).collect(),
        }
        self
    }

    pub(crate) fn is_empty(&self) -> bool {
        self.moves().is_some_and(|moves| moves.is_empty())
    }

    /// The moves as a file holds them. The saved position is marked if it is not the end, or `always`.
    pub(crate) fn code(&self, always: bool) -> String {
        match &self.play {
            Play::Forward { moves, played } => {
                let mut code = moves.to_string();
                if always || *played < moves.len() {
                    code.insert(*played, '*');
                }
                code
            }
            Play::Other(code) if always && !code.contains('*') => format!("{code}*"),
            Play::Other(code) => code.to_string(),
        }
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

    /// Whether it opens with a jump, as a reverse game does.
    pub fn is_reverse(&self) -> bool {
        matches!(&self.play, Play::Other(code) if code.trim_start_matches('*').starts_with('['))
    }

    /// All the moves of a reverse game, with one jump. They are not checked, but `level` is
    /// needed to turn later jumps into walks.
    pub fn reverse_moves(&self, level: &Level) -> Option<ReverseMoves> {
        match &self.play {
            Play::Forward { .. } => None,
            Play::Other(code) => Some(reverse::read(code, level)?.0),
        }
    }

    /// Replays the list on `level`, forwards or in reverse as it is written.
    ///
    /// There is nothing for a many-player game, or for brackets that do not pair up. A jump
    /// after the first pull is played as a walk to the same square, where there is one.
    ///
    /// ```
    /// use sokoban_format::{Collection, SavedGame};
    ///
    /// let file: Collection = "#@$  .#\n\nHalf way\n[3r]L*LL".parse()?;
    /// let saved = file[0].move_lists()[0].replay(&file.level(0)?);
    /// let Some(Ok(SavedGame::Reverse(game))) = saved else { panic!("a reverse game") };
    /// assert_eq!((game.score().pushes(), game.undone().len()), (1, 2));
    /// # Ok::<(), sokoban_format::Error>(())
    /// ```
    pub fn replay(&self, level: &Level) -> Option<Result<SavedGame, IllegalMove>> {
        Some(match &self.play {
            Play::Forward { moves, played } => {
                let mut game = Game::new(level.clone());
                game.play(moves).map(|()| {
                    game.seek(*played);
                    SavedGame::Forward(game)
                })
            }
            Play::Other(code) => reverse::replay(code, level)?.map(SavedGame::Reverse),
        })
    }

    pub(crate) fn reverse_solution(&self, level: &Level) -> Option<Solution> {
        let Play::Other(code) = &self.play else {
            return None;
        };
        let mut game = reverse::replay(code, level)?.ok()?;
        game.seek(usize::MAX);
        Some(Solution {
            description: self.description.clone(),
            moves: sokoban_path::forward_solution(&game)?,
        })
    }

    /// Lists share one `game`, so that each costs its moves and not a copy of the board.
    pub(crate) fn solution(&self, game: &mut Game) -> Option<Solution> {
        game.restart();
        game.play(self.moves()?).ok()?;
        game.is_won().then(|| Solution {
            description: self.description.clone(),
            moves: game.played().into(),
        })
    }
}

impl Solution {
    /// The title of its list.
    pub fn title(&self) -> Option<&str> {
        self.description.title()
    }

    /// The text below its moves.
    pub fn notes(&self) -> &str {
        self.description.notes()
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
