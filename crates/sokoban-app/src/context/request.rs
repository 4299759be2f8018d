//! What the app asks of the world, and the answers that come back.

use std::collections::HashMap;
use std::path::PathBuf;
use std::sync::Arc;
use std::time::SystemTime;

use sokoban_core::{Fingerprint, Level, Square};
use sokoban_format::Entry;
use sokoban_store::{Attempt, Choice, Error, LastLevel, Record, Scores, Setting};

use crate::library::endless::Order;
use crate::library::{Collection, Place};
use crate::session::coach::{Answer, Question, Ticket};

/// Each kind has a worker of its own, so that slow work never holds up saving.
#[derive(Debug)]
pub(crate) enum Request {
    /// Carried out in order, and finished before the program ends.
    Store(StoreJob),
    /// Changes nothing, and may be slow.
    Read(ReadJob),
    /// Replaces the question before it.
    Coach(Option<Question>),
    /// Replaces the order before it.
    Generate(Order),
    /// For the front-end.
    Errand(Errand),
}

#[derive(Debug)]
pub(crate) enum StoreJob {
    /// Answered by [`Awaited::Loaded`].
    Load(Place),
    Save(Save),
    /// Adds levels to a file. Answered by [`Response::Opened`], even if it cannot be written.
    Keep {
        path: PathBuf,
        levels: sokoban_format::Collection,
    },
    /// Answered by [`Awaited::FreeName`].
    FindFreeName,
    /// Answered by [`Awaited::BoardSaved`] or [`Awaited::BoardExists`].
    SaveBoard(BoardFile),
}

/// A write that the player did not ask for, and that is tried again if it fails.
#[derive(Debug)]
pub(crate) enum Save {
    Attempt {
        level: Level,
        attempt: Attempt,
        moved_at: SystemTime,
    },
    Record {
        level: Level,
        record: Record,
    },
    LastLevel(LastLevel),
    Recent(PathBuf),
    Setting(Setting, Choice),
}

#[derive(Clone, Debug)]
pub(crate) struct BoardFile {
    /// As typed: `~` is the home folder, and a relative name is in the levels folder.
    pub name: String,
    pub text: String,
    pub may_replace: bool,
}

#[derive(Debug)]
pub(crate) enum ReadJob {
    /// Answered by [`Response::Scanned`].
    Scan,
    /// A file or folder, as typed. Answered by [`Response::Opened`].
    Open(String),
    /// A folder, as typed. Answered by [`Awaited::Listed`].
    List(String),
    /// Answered by [`Response::DeadSquares`].
    DeadSquares(Level),
}

/// Something that only a front-end can do.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Errand {
    /// Put this on the clipboard.
    Copy(String),
    /// Send what is on the clipboard as [`Input::Paste`](crate::Input::Paste).
    Paste,
}

#[derive(Debug)]
pub(crate) enum Response {
    Awaited(Awaited),
    /// The collections that were read, and the level to load.
    Opened(Vec<Arc<Collection>>, Place),
    /// The record of a level, merged with what other games have set.
    Recorded(Level, Record),
    /// Whether every attempt and record is saved. Sent when that changes.
    AllSaved(bool),
    Problem(Error),
    Scanned(Vec<Arc<Collection>>, HashMap<Fingerprint, Scores>),
    DeadSquares(Level, Vec<Square>),
    Answered(Ticket, Answer),
    /// How much of the order is done, in percent.
    Generating(Order, u8),
    Generated(Order, Option<Entry>),
}

/// An answer that the player's inputs have been waiting for.
#[derive(Debug)]
pub(crate) enum Awaited {
    Loaded(Box<Loaded>),
    /// What a folder holds. The names of folders end in a separator.
    Listed(Vec<String>),
    FreeName(String),
    BoardSaved(PathBuf),
    BoardExists(BoardFile),
    Failed(Error),
}

/// A level with what the player has stored about it.
#[derive(Debug)]
pub(crate) struct Loaded {
    pub place: Place,
    pub attempt: Attempt,
    pub record: Record,
}
