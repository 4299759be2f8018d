//! What the app asks of the world. Each request that has an answer carries the way back.

pub mod editing;
mod reply;

use std::ffi::OsString;
use std::path::PathBuf;
use std::sync::Arc;
use std::time::SystemTime;

use hashbrown::HashSet;
use sokoban_core::{Fingerprint, Level};
use sokoban_play::thinking::{Finding, Job};
use sokoban_play::workshop::{Goal, Task};
use sokoban_play::{Aid, Attempt, Kept, Record};
use sokoban_store::{
    Choice, Error, Extent, LastLevel, LevelPlace, Restored, Setting, Settings, StoredDraft,
};

use self::editing::EditJob;
pub(crate) use self::reply::channel;
pub use self::reply::{Pending, Reply, Waker};
use crate::library::{self, Collection, Item, ListedLevel, Place, Roots};
use crate::view::Share;

/// The kinds differ in what they may have to wait for.
#[derive(Debug)]
pub enum Request {
    /// Carried out in order, and finished before the program ends.
    Store(StoreJob),
    /// Changes nothing, and waits for no other job.
    Read(ReadJob),
    Think(Job, Reply<Finding>),
    /// For the front-end.
    Clipboard(ClipboardRequest),
    /// The browser is to let the player pick files.
    Pick,
}

#[derive(Debug)]
pub enum StoreJob {
    Load(Place, Reply<Loaded>),
    /// Takes the solutions and saved games of level files as the player's own.
    Import(ImportSource, Aid, Reply<Result<Imported, Error>>),
    /// The record of a level, with what other games have set.
    Record(Level, Reply<Record>),
    Save(Save),
    /// Adds levels to a file, and opens them even if it cannot be written.
    Keep {
        path: PathBuf,
        levels: sokoban_format::Collection,
        reply: Reply<Result<Opened, Error>>,
    },
    /// Follows the saves that change it.
    Marked(Reply<Marked>),
    /// A name that starts so, and that no file in the levels folder has.
    FreeName(&'static str, Reply<String>),
    SaveAs(NewFile, Reply<Result<Saved, Error>>),
    /// Writes a zip of all the player's files.
    BackUp(Reply<Result<PathBuf, Error>>),
    /// Merges the file at this path, as typed, if it is such a zip.
    Restore(PathBuf, Box<Settings>, Reply<Option<Merged>>),
    Edit(EditJob),
}

/// A write that the player did not ask for, and that is tried again if it fails.
#[derive(Debug)]
pub enum Save {
    Attempt {
        level: Level,
        attempt: Attempt,
        moved_at: SystemTime,
    },
    Record {
        level: Level,
        record: Record,
    },
    /// One more for the record, unless that has it.
    Solution {
        level: Level,
        solution: Kept,
    },
    LastLevel(LastLevel),
    Recent(PathBuf),
    Draft(Box<StoredDraft>),
    /// The name that the player goes by.
    Author(String),
    Forgotten(PathBuf),
    /// A level file that the player has given up.
    Removed(PathBuf),
    /// Where the Open dialog is to start.
    Folder(PathBuf),
    Favourite {
        puzzle: Fingerprint,
        is_favourite: bool,
    },
    Setting(Setting, Choice),
    Skin(Option<String>),
}

#[derive(Debug)]
pub enum ReadJob {
    /// The player's collections and records.
    Scan(Roots, Reply<Scanned>),
    /// A file, a folder or an archive, as typed.
    Open(PathBuf, Reply<Result<Opened, Error>>),
    OpenListed(ListedLevel, Reply<Result<Opened, Error>>),
    /// Levels to show, with their boards and notes.
    Items(Vec<LevelPlace>, Reply<Vec<Item>>),
    /// What can be opened in a folder as typed, or else in the last one. Later answers know more.
    List(Option<PathBuf>, Reply<Result<Folder, Error>>),
    /// The player's scores on the levels of these collections.
    Scores(Vec<Arc<Collection>>, Reply<library::ScoreTable>),
    /// The names of the pictures in the skins folder.
    Skins(Reply<Result<Vec<String>, Error>>),
    /// What an import would add.
    Gains(ImportSource, Aid, Reply<Imported>),
    /// The work that a goal calls for on a collection, or else on all the records.
    Tasks(Option<Arc<Collection>>, Goal, Reply<Vec<Task>>),
}

/// What only a front-end can do.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum ClipboardRequest {
    Copy(String),
    /// Send what is on the clipboard as [`Input::Paste`](crate::Input::Paste).
    Paste,
}

/// News from the workers that no screen asked for.
#[derive(Debug)]
pub enum Notice {
    Problem(Error),
    /// Whether every attempt and record is saved. Sent when that changes.
    AllSaved(bool),
}

#[derive(Clone, Debug)]
pub struct NewFile {
    /// As typed: `~` is the home folder, and a relative name is in the levels folder.
    pub name: String,
    pub contents: Contents,
    pub may_replace: bool,
}

#[derive(Clone, Debug)]
pub enum Contents {
    /// The text of a level file.
    Board(String),
    /// These levels, with the player's work.
    Export(Arc<Collection>, Extent),
}

#[derive(Clone, Debug)]
pub enum ImportSource {
    Collection(Arc<Collection>),
    /// Every level file in a folder or an archive.
    Folder(PathBuf),
}

#[derive(Clone, Copy, Debug, Default)]
pub struct Imported {
    pub solutions: usize,
    /// On how many levels one is a new best.
    pub records: usize,
    pub bookmarks: usize,
}

impl Imported {
    pub fn add(&mut self, level: sokoban_store::Imported, bookmarks: usize) {
        self.solutions += level.added;
        self.records += usize::from(level.improved);
        self.bookmarks += bookmarks;
    }
}

#[derive(Debug)]
pub enum Saved {
    At(PathBuf),
    /// Nothing was written.
    Exists(PathBuf),
}

/// A level with what the player has stored about it.
#[derive(Debug)]
pub struct Loaded {
    pub place: Place,
    pub attempt: Attempt,
    pub record: Record,
}

#[derive(Debug)]
pub struct Opened {
    pub first: Place,
    /// What to put among the recent files.
    pub recent: Option<PathBuf>,
}

#[derive(Debug)]
pub enum Scanned {
    Scores(Arc<library::ScoreTable>),
    /// How many of the files are read.
    Progress(Share),
    /// All that is known so far.
    Collections {
        found: Arc<[Arc<library::Contents>]>,
        problems: Vec<String>,
    },
}

/// The puzzles that the player has begun, and those that they like.
#[derive(Debug)]
pub struct Marked {
    pub attempted: HashSet<Fingerprint>,
    pub favourites: HashSet<Fingerprint>,
}

#[derive(Debug)]
pub struct Folder {
    pub path: PathBuf,
    /// Folders, and then files.
    pub entries: Vec<FolderEntry>,
}

#[derive(Debug)]
pub struct FolderEntry {
    pub name: OsString,
    pub holds: Holds,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Holds {
    /// It is a folder.
    Files,
    Levels(usize),
    /// It is named as a file of levels, and has not been read yet.
    Unknown,
}

impl From<StoreJob> for Request {
    fn from(job: StoreJob) -> Self {
        Self::Store(job)
    }
}

impl From<ReadJob> for Request {
    fn from(job: ReadJob) -> Self {
        Self::Read(job)
    }
}

impl From<ClipboardRequest> for Request {
    fn from(request: ClipboardRequest) -> Self {
        Self::Clipboard(request)
    }
}

impl From<EditJob> for Request {
    fn from(job: EditJob) -> Self {
        StoreJob::Edit(job).into()
    }
}

/// What a backup has brought.
#[derive(Debug)]
pub struct Merged {
    pub restored: Restored,
    /// Its settings over those in use, if the player had made none here.
    pub settings: Option<Box<Settings>>,
}
