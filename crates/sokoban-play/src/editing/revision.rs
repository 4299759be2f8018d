//! An author's work on one level, and merging it with the level as it is by now.

use serde::{Deserialize, Serialize};
use sokoban_core::{Draft, Metric, Moves};
use sokoban_format::{Entry, Error};

use super::solutions::{outdated, redrawn};
use super::words::{Words, changed};

/// All that an author can change about a level.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct LevelText {
    /// The board, which need not be a level.
    pub board: Draft,
    #[serde(flatten)]
    pub words: Words,
}

/// A level as it was opened or last saved, and as the author has it. The default is a new one.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Revision {
    /// The whole level as it was, with its move lists. A new level has none.
    pub original: Option<Entry>,
    pub began: LevelText,
    pub now: LevelText,
    /// The author's wins since, on whichever state of the board.
    pub wins: Vec<Moves>,
}

/// A level with an author's changes.
#[derive(Clone, Debug)]
pub struct Revised {
    /// The level to save.
    pub entry: Entry,
    /// How many more of its solutions no longer win.
    pub outdated: usize,
}

impl LevelText {
    /// What there is to edit of `entry`.
    ///
    /// # Errors
    /// If its board is too large, or is for another game.
    pub fn of(entry: &Entry) -> Result<Self, Error> {
        let mut board = match entry.legible_board() {
            Some(board) => Draft::from(board),
            None => Draft::from(&entry.to_level()?),
        };
        board.trim();
        let words = Words::of(entry);
        Ok(Self { board, words })
    }
}

impl Revision {
    /// Work that is about to begin on `entry`.
    pub fn of(entry: Entry) -> Result<Self, Error> {
        let began = LevelText::of(&entry)?;
        Ok(Self {
            original: Some(entry),
            now: began.clone(),
            began,
            wins: Vec::new(),
        })
    }

    /// Whether it holds anything that the original does not.
    pub fn has_changes(&self) -> bool {
        self.now != self.began || !self.wins.is_empty()
    }

    /// Whether the original has characters that are no squares, which the author sees as floor.
    pub fn mends_board(&self) -> bool {
        (self.original.as_ref()).is_some_and(|entry| entry.board().is_none())
    }

    /// The level as the author has it.
    pub fn alone(&self) -> Revised {
        let blank = || Entry::from(self.began.board.to_board());
        let entry = self.original.clone().unwrap_or_else(blank);
        self.applied(entry, &self.began.board, &self.now.board, &self.now.words)
    }

    /// The author's changes to a level that has become `theirs`, unless the two conflict.
    pub fn merged(&self, theirs: &Entry) -> Option<Revised> {
        let (base, ours, text) = (&self.began, &self.now, LevelText::of(theirs).ok()?);
        let board = changed(&base.board, &ours.board, &text.board)?;
        let words = Words::merge(&base.words, &ours.words, &text.words)?;
        Some(self.applied(theirs.clone(), &text.board, board, &words))
    }

    fn applied(&self, mut entry: Entry, old: &Draft, board: &Draft, words: &Words) -> Revised {
        let was_outdated = outdated(&entry);
        if board != old || entry.board().is_none() {
            entry = redrawn(&entry, old, board);
        }
        let wins = (self.wins.iter()).filter_map(|win| entry.level().ok()?.verify(win).ok());
        if let Some(win) = wins.min_by(|a, b| Metric::Moves.compare(a.score(), b.score()))
            && entry.solutions().all(|stored| *stored.moves() != win)
        {
            entry.add_solution("Solution", win);
        }
        Revised {
            outdated: outdated(&entry).saturating_sub(was_outdated),
            entry: words.put_on(entry),
        }
    }
}
