//! What the editor asks of the host, and the answers.

use std::path::PathBuf;

use sokoban_core::{Board, Level, Moves, Square};
use sokoban_format::Entry;
use sokoban_solver::DeadlockKind;
use sokoban_solver::generator::{Rating, SuggestError, Suggestion};
use sokoban_store::{Edit, Edited, Error, Origin, StoredDraft, Undo};

use super::reply::Reply;
use crate::library::{Item, Place};

/// What the editor opens on.
#[derive(Clone, Debug)]
pub(crate) enum Subject {
    /// A level, broken or not, with any changes that were left unsaved.
    Level {
        /// A bundled level has none.
        file: Option<PathBuf>,
        index: usize,
        entry: Entry,
    },
    /// An empty board, for this file or the player's own collection.
    New(Option<PathBuf>),
    /// The draft that was changed last, of this file or of any. If there is none, a new one.
    Unfinished(Option<PathBuf>),
    Draft(StoredDraft),
}

/// The editor's jobs on files.
#[derive(Debug)]
pub(crate) enum EditJob {
    Open(Box<Subject>, Reply<Result<Opening, Error>>),
    /// Puts a draft in its level file.
    Save(Box<StoredDraft>, Reply<Result<Kept, Error>>),
    Read(PathBuf, Reply<Result<Vec<Entry>, Error>>),
    Change(PathBuf, Box<Edit>, Reply<Result<Edited, Error>>),
    Undo(Undo, Reply<Result<Edited, Error>>),
}

#[derive(Debug)]
pub(crate) struct Opening {
    pub draft: StoredDraft,
    /// The unsaved drafts of other levels.
    pub others: Vec<StoredDraft>,
    /// The solutions that the level came with.
    pub solutions: Vec<Moves>,
}

/// A draft that is now in its level file.
#[derive(Debug)]
pub(crate) struct Kept {
    /// It has no changes.
    pub draft: StoredDraft,
    /// Whether the level that it was to replace had gone from the file.
    pub was_missing: bool,
    /// How many solutions became saved games.
    pub outdated: usize,
    /// There is none for a broken level.
    pub place: Option<Place>,
}

/// The thinking about a draft.
#[derive(Debug)]
pub(crate) enum StudyJob {
    /// The moves may win it, which saves a search.
    Judge(Level, Vec<Moves>, Reply<Finding>),
    Rate(Level, Moves, Reply<Rating>),
    MakeHarder(Level, Reply<Suggestions>),
    PlaceBoxes(Board, Reply<Suggestions>),
}

pub(crate) type Suggestions = Result<Vec<Suggestion>, SuggestError>;

/// Each verdict takes the place of the one before.
#[derive(Debug)]
pub(crate) enum Finding {
    DeadSquares(Vec<Square>),
    Verdict(Verdict),
}

#[derive(Debug)]
pub(crate) enum Verdict {
    Solvable {
        moves: Moves,
        is_shortest: bool,
    },
    /// A test proves it, and these boxes and goals are why.
    Deadlocked(DeadlockKind, Vec<Square>),
    /// A search proves it. Without any one of these boxes, and a goal, it could be won.
    Exhausted(Vec<Square>),
    Unknown,
}

impl Subject {
    /// The level `item`, of the collection from `origin`.
    pub fn of(origin: &Origin, item: &Item) -> Self {
        let location = item.location();
        let (file, entry) = match origin {
            Origin::Path(_) => (Some(location.file.to_path()), item.entry.clone()),
            // The copy leaves the collection that names its author.
            Origin::Bundled(_) => (
                None,
                item.entry.clone().with_author(item.author().unwrap_or("")),
            ),
        };
        let index = location.number - 1;
        Self::Level { file, index, entry }
    }
}
