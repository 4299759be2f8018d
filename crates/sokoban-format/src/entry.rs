//! One level of a collection, with all that its file says about it.

use std::hash::{Hash, Hasher};
use std::sync::OnceLock;

use sokoban_core::{Board, Game, Level, Moves};

use crate::description::Description;
use crate::lines::Lines;
use crate::rows::RowReader;
use crate::{Error, ErrorKind, MoveList, Solution, plain_text};

/// One level of a collection, playable or broken, with its title, author, notes and moves.
///
/// Two entries are equal when they hold the same, wherever they stood in their files.
#[derive(Clone, Debug)]
pub struct Entry {
    pub(crate) content: Content,
    pub(crate) description: Description,
    pub(crate) move_lists: Vec<MoveList>,
}

#[derive(Clone, Debug)]
pub(crate) enum Content {
    /// The board is drawn only when asked for, since most callers want just the level.
    Playable(Level, OnceLock<Box<Board>>),
    Unplayable(Error, Box<Board>),
    /// Rows that make no board, kept as text to be written back.
    Unreadable(Error, Box<str>),
}

impl Content {
    pub(crate) fn unreadable(error: Error, rows: &str) -> Self {
        let mut kept = String::new();
        for line in Lines::new(rows).filter(|line| !line.is_blank()) {
            // Dropping the character at fault would pass the row off as sound.
            kept.push_str(&plain_text(&line.text.replace(char::is_control, "?")));
            kept.push('\n');
        }
        Self::Unreadable(error, kept.trim_end().into())
    }
}

impl Entry {
    /// An entry with nothing but `level`.
    pub fn new(level: Level) -> Self {
        Self::of(Content::Playable(level, OnceLock::new()))
    }

    pub(crate) fn of(content: Content) -> Self {
        Self {
            content,
            description: Description::default(),
            move_lists: Vec::new(),
        }
    }

    /// With this title, made [plain](crate::plain_text).
    #[must_use]
    pub fn with_title(mut self, title: impl AsRef<str>) -> Self {
        self.description.set_title(title.as_ref());
        self
    }

    /// With this author, made [plain](crate::plain_text).
    #[must_use]
    pub fn with_author(mut self, author: impl AsRef<str>) -> Self {
        self.description.set_author(author.as_ref());
        self
    }

    /// With these notes, each line made [plain](crate::plain_text).
    #[must_use]
    pub fn with_notes(mut self, notes: impl AsRef<str>) -> Self {
        self.description.set_notes(notes.as_ref());
        self
    }

    /// With `level` in the place of its own. The move lists stay, whether they still win or not.
    #[must_use]
    pub fn with_level(mut self, level: Level) -> Self {
        self.content = Content::Playable(level, OnceLock::new());
        self
    }

    /// With `board` in the place of its own, playable or not.
    #[must_use]
    pub fn with_board(mut self, board: Board) -> Self {
        self.content = Self::from(board).content;
        self
    }

    /// The level, as a cheap copy with an error that `?` can pass on.
    ///
    /// # Errors
    /// If it is broken, with its line, its number and the cause.
    pub fn to_level(&self) -> Result<Level, Error> {
        self.level().cloned().map_err(Error::clone)
    }

    /// The level, borrowed. See also [`Self::to_level`].
    ///
    /// # Errors
    /// If it is broken, with its line, its number and the cause.
    pub fn level(&self) -> Result<&Level, &Error> {
        match &self.content {
            Content::Playable(level, _) => Ok(level),
            Content::Unplayable(error, _) | Content::Unreadable(error, _) => Err(error),
        }
    }

    /// The board, playable or not. There is none if it is too large, holds an unknown character
    /// or is for another game.
    pub fn board(&self) -> Option<&Board> {
        match &self.content {
            Content::Playable(level, board) => Some(board.get_or_init(|| level.board().into())),
            Content::Unplayable(_, board) => Some(board),
            Content::Unreadable(..) => None,
        }
    }

    /// The board with floor in the place of each unknown character, for an editor to mend.
    /// There is none if it is too large or is for another game.
    pub fn legible_board(&self) -> Option<Board> {
        let Content::Unreadable(_, rows) = &self.content else {
            return self.board().cloned();
        };
        (self.other_game().is_none()).then(|| RowReader::default().legible_board(rows))?
    }

    /// Whether both have the same rows, whatever their words and moves.
    pub fn has_same_board(&self, other: &Self) -> bool {
        match (self.level(), other.level()) {
            (Ok(level), Ok(other)) => level == other,
            _ => self.rows() == other.rows() && self.other_game() == other.other_game(),
        }
    }

    pub(crate) fn other_game(&self) -> Option<&str> {
        match self.level().err()?.kind() {
            ErrorKind::OtherGame(game) => Some(game),
            _ => None,
        }
    }

    /// The rows to write, joined by newlines.
    pub(crate) fn rows(&self) -> String {
        match &self.content {
            Content::Playable(level, _) => level.to_string(),
            Content::Unplayable(_, board) => board.to_string(),
            Content::Unreadable(_, rows) => rows.to_string(),
        }
    }

    /// The title.
    pub fn title(&self) -> Option<&str> {
        self.description.title()
    }

    /// The level's own author. Where there is none, that of the collection applies.
    pub fn author(&self) -> Option<&str> {
        self.description.author()
    }

    /// The prose and the other keys that go with the level, without `Comment:` marks.
    pub fn notes(&self) -> &str {
        self.description.notes()
    }

    /// All stored solutions and saved games, whether they win or not.
    pub fn move_lists(&self) -> &[MoveList] {
        &self.move_lists
    }

    /// The forward move lists that win, whatever their titles claim. Each is replayed as it is reached.
    pub fn solutions(&self) -> impl Iterator<Item = Solution> {
        let mut game = None;
        self.move_lists.iter().filter_map(move |list| {
            let level = self.level().ok()?;
            list.solution(game.get_or_insert_with(|| Game::new(level.clone())))
        })
    }

    /// The reverse games that win, each as its forward solution.
    pub fn reverse_solutions(&self) -> impl Iterator<Item = Solution> {
        (self.move_lists.iter()).filter_map(|list| list.reverse_solution(self.level().ok()?))
    }

    /// Removes the move lists for which `keep` is false.
    pub fn retain_move_lists(&mut self, keep: impl FnMut(&MoveList) -> bool) {
        self.move_lists.retain(keep);
    }

    /// Stores a further list.
    pub fn add_move_list(&mut self, list: MoveList) {
        if !list.is_empty() {
            self.move_lists.push(list);
        }
    }

    /// Stores `moves` as a further list, unless they are empty. They are not checked here.
    pub fn add_solution(&mut self, title: &str, moves: Moves) {
        self.add_move_list(MoveList::new(title, moves));
    }
}

impl From<Level> for Entry {
    fn from(level: Level) -> Self {
        Self::new(level)
    }
}

/// A board that cannot be played, such as an editor's draft, makes a broken entry.
impl From<Board> for Entry {
    fn from(board: Board) -> Self {
        match Level::new(&board) {
            Ok(level) => Self::new(level),
            Err(error) => Self::of(Content::Unplayable(
                ErrorKind::from(error).into(),
                board.into(),
            )),
        }
    }
}

impl PartialEq for Entry {
    fn eq(&self, other: &Self) -> bool {
        self.has_same_board(other)
            && self.description == other.description
            && self.move_lists == other.move_lists
    }
}

impl Eq for Entry {}

impl Hash for Entry {
    fn hash<H: Hasher>(&self, state: &mut H) {
        (self.rows(), &self.description, &self.move_lists).hash(state);
    }
}
