//! What the editor asks of the host, and the answers.

use std::path::PathBuf;

use sokoban_format::Entry;
use sokoban_store::{Edited, Error, FileEdit, LevelFile, Origin, SavedLevel, StoredDraft};

use super::reply::Reply;
use crate::library::Item;

#[derive(Clone, Debug)]
pub enum Subject {
    /// A level, broken or not, with any changes that were left unsaved.
    Level {
        /// A bundled level has none.
        file: Option<PathBuf>,
        index: usize,
        entry: Entry,
        /// The author of its collection.
        credit: String,
    },
    /// An empty board, for this file or the player's own collection.
    New(Option<PathBuf>),
    /// The draft that was changed last, of this file or of any. If there is none, a new one.
    Unfinished(Option<PathBuf>),
    Draft(u64),
}

#[derive(Debug)]
pub enum EditJob {
    Open {
        subject: Box<Subject>,
        /// The draft that the editor has open now.
        held: Box<StoredDraft>,
        reply: Reply<Result<Opening, Error>>,
    },
    /// Puts a draft in this level file.
    Save(Box<StoredDraft>, PathBuf, Reply<Result<SavedLevel, Error>>),
    Discard(Box<StoredDraft>, Reply<Result<(), Error>>),
    /// A level file, or else the bin.
    Read(Option<PathBuf>, Reply<Result<LevelFile, Error>>),
    /// Answers once for each, and stops at the first that fails.
    Change(Vec<FileEdit>, Reply<Result<Edited, Error>>),
    /// The player's own collections, the usual one first.
    OwnFiles(Reply<Vec<PathBuf>>),
    /// The level file that a typed name stands for.
    Resolve(String, Reply<PathBuf>),
}

#[derive(Debug)]
pub struct Opening {
    pub draft: StoredDraft,
    /// Whether the draft can be saved in its file without a question.
    pub is_settled: bool,
    pub others: Vec<StoredDraft>,
    /// The name that the player goes by.
    pub author: String,
}

impl Subject {
    /// The level `item`, of the collection from `origin`.
    pub fn of(origin: &Origin, item: &Item) -> Self {
        let location = item.location();
        Self::Level {
            file: matches!(origin, Origin::Path(_)).then(|| location.file.to_path()),
            index: location.number - 1,
            entry: item.entry.clone(),
            credit: item.author().unwrap_or_default().to_owned(),
        }
    }
}
