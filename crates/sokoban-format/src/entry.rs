//! One level of a collection, with all that its file says about it.

use std::sync::OnceLock;

use sokoban_core::{Board, Game, Level, Moves};

use crate::description::Description;
use crate::{Error, MoveList, Solution};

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

    /// The level.
    ///
    /// # Errors
    /// If it is broken, with its line, its number and the cause.
    pub fn level(&self) -> Result<&Level, &Error> {
        match &self.content {
            Content::Playable(level, _) => Ok(level),
            Content::Unplayable(error, _) | Content::Unreadable(error, _) => Err(error),
        }
    }

    /// The board, playable or not. There is none if it is too large or holds an unknown character.
    pub fn board(&self) -> Option<&Board> {
        match &self.content {
            Content::Playable(level, board) => Some(board.get_or_init(|| level.board().into())),
            Content::Unplayable(_, board) => Some(board),
            Content::Unreadable(..) => None,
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

    /// The move lists that win, whatever their titles claim. Each is replayed as it is reached.
    pub fn solutions(&self) -> impl Iterator<Item = Solution> {
        let mut game = None;
        self.move_lists.iter().filter_map(move |list| {
            let level = self.level().ok()?;
            list.solution(game.get_or_insert_with(|| Game::new(level.clone())))
        })
    }

    /// Removes the move lists for which `keep` is false.
    pub fn retain_move_lists(&mut self, keep: impl FnMut(&MoveList) -> bool) {
        self.move_lists.retain(keep);
    }

    /// Stores `moves` as a further list, unless they are empty. They are not checked here.
    pub fn add_solution(&mut self, title: &str, moves: Moves) {
        if !moves.is_empty() {
            self.move_lists.push(MoveList::new(title, moves));
        }
    }
}

impl From<Level> for Entry {
    fn from(level: Level) -> Self {
        Self::new(level)
    }
}

impl PartialEq for Entry {
    fn eq(&self, other: &Self) -> bool {
        let same_rows = match (self.level(), other.level()) {
            (Ok(level), Ok(other)) => level == other,
            _ => self.rows() == other.rows(),
        };
        same_rows && self.description == other.description && self.move_lists == other.move_lists
    }
}

impl Eq for Entry {}
