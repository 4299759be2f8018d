//! All the work in progress on one puzzle: every line tried, forwards and in reverse.

mod any_game;
mod branch;
mod file;
mod pruning;
mod snapshots;
mod tree;
mod version_1;

use std::path::{Path, PathBuf};
use std::time::{SystemTime, UNIX_EPOCH};

use sokoban_core::{Canonical, Level};

pub use self::any_game::{AnyGame, Side, Step};
use self::file::{AttemptFile, VERSION};
pub use self::pruning::TooLong;
use self::tree::Bookmark;
pub use self::tree::{Node, Tree};
use crate::versioned::{Stored, beside};
use crate::waiting::Waiting;
use crate::{Error, Home, Salvaged};

/// The work on one puzzle, turned to fit its level.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Attempt {
    /// Every line.
    pub tree: Tree,
    /// Which way the player is playing.
    pub side: Side,
    /// Where the player is on each side, in the order of [`Side::ALL`].
    pub places: [Node; 2],
    /// The place that the last gesture jumped from, if it was a jump.
    pub jumped_from: Option<Node>,
    /// The end of the long line that was left last.
    pub left: Option<Node>,
    /// Whether new moves have the good of a hint.
    pub help: Help,
}

/// Help stays with the player, on whatever line, until a new one is begun from move 0.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Help {
    /// New moves are the player's own.
    #[default]
    None,
    /// They are helped.
    Given,
    /// It was given before the first push, so a new line from move 0 has the good of it too.
    GivenAtStart,
}

/// An attempt, and when its player last moved.
#[derive(Default)]
struct Dated {
    attempt: Attempt,
    /// Milliseconds since 1970.
    moved_at: u64,
}

impl Default for Attempt {
    fn default() -> Self {
        Self {
            tree: Tree::default(),
            side: Side::Forward,
            places: Side::ALL.map(Side::root),
            jumped_from: None,
            left: None,
            help: Help::None,
        }
    }
}

impl Attempt {
    /// Where the player is.
    pub fn place(&self) -> Node {
        self.places[self.side as usize]
    }

    /// Takes in the lines and bookmarks of `earlier`.
    pub fn merge(&mut self, earlier: &Self) {
        self.tree.merge(&earlier.tree);
        if self.left.is_none() {
            // The line that the other game was on is as good as left.
            let end = earlier.tree.end_of(earlier.places[Side::Forward as usize]);
            let own = |end| {
                self.tree
                    .find(earlier.tree.steps_to(end), earlier.tree.side_of(end))
            };
            let mut ends = [end].into_iter().chain(earlier.left).filter_map(own);
            self.left = ends.find(|end| self.tree.is_long_branch(*end));
        }
    }

    /// A fumble that had a bookmark is stored to say that this is deleted, but is not shown.
    fn prune_for_play(&mut self) {
        let is_deleted = |_: &Node, bookmark: &mut Bookmark| bookmark.name.is_none();
        let deleted: Vec<_> = self.tree.bookmarks.extract_if(.., is_deleted).collect();
        self.prune();
        self.tree.bookmarks.extend(deleted);
    }

    fn prune(&mut self) {
        let ends = self.places.map(|place| self.tree.end_of(place));
        let spared = ends.into_iter().chain(self.left).chain(self.jumped_from);
        self.tree
            .prune(&spared.collect::<Vec<_>>(), Tree::MOST_MOVES);
    }
}

impl Dated {
    /// The one that moved last decides only the current place.
    fn merged(self, other: Option<Self>) -> Self {
        let Some(other) = other else {
            return self;
        };
        // A time in the future comes from a wrong clock, and must not hold the place for good.
        let is_later =
            (self.moved_at + 1..=milliseconds(SystemTime::now())).contains(&other.moved_at);
        let (mut later, earlier) = if is_later {
            (other, self)
        } else {
            (self, other)
        };
        later.attempt.merge(&earlier.attempt);
        later
    }
}

/// An attempt as it is on disk: its own file, with what waits to be merged into that.
struct Found {
    stored: Stored,
    waiting: Waiting,
    whole: Option<Dated>,
}

impl Home {
    /// The attempt at `level`, which is empty if none was begun.
    pub fn attempt(&self, level: &Level) -> Salvaged<Attempt> {
        let found = self.read_attempt(level, &level.canonical());
        let mut attempt = found.whole.unwrap_or_default().attempt;
        attempt.prune_for_play();
        found.stored.salvaged(attempt)
    }

    /// Merges `attempt` with the one on disk, which may be another game's.
    ///
    /// While another program holds the lock, it goes into a file of its own that every reader finds.
    ///
    /// # Errors
    /// If the file cannot be written.
    pub fn save_attempt(
        &self,
        level: &Level,
        attempt: &Attempt,
        moved_at: SystemTime,
    ) -> Result<(), Error> {
        let canonical = level.canonical();
        let lock = self.lock_to_write(&self.attempt_file(&canonical));
        let found = self.read_attempt(level, &canonical);
        let own = Dated {
            attempt: attempt.clone(),
            moved_at: milliseconds(moved_at),
        };
        let mut merged = own.merged(found.whole);
        merged.attempt.prune();
        let file = AttemptFile::new(&merged, level, canonical.orientation());
        match lock {
            Ok(lock) => found.stored.write(&file, &lock)?,
            Err(Error::Busy(path)) => Waiting::leave(&path, VERSION, &file)?,
            Err(problem) => return Err(problem),
        }
        found.waiting.clear();
        Ok(())
    }

    fn read_attempt(&self, level: &Level, canonical: &Canonical) -> Found {
        let read = |path: &Path| {
            let (mut stored, file) = Stored::read_up_to::<AttemptFile>(path, VERSION);
            let back = canonical.orientation().inverse();
            let attempt = file.map(|file| file.replay(level, back, &mut stored));
            (stored, attempt)
        };
        let path = self.attempt_file(canonical);
        let (mut waiting, mut others) = (Waiting::find(&path), Vec::new());
        waiting.retain(|path| {
            let (stored, attempt) = read(path);
            others.extend(attempt);
            stored.salvaged(()).problems.is_empty()
        });
        let (stored, filed) = read(&path);
        // The first release, finding this one's file, keeps its own work beside it.
        others.extend(read(&beside(&path, 1)).1);
        let whole = (others.into_iter()).fold(filed, |whole, other| Some(other.merged(whole)));
        Found {
            stored,
            waiting,
            whole,
        }
    }

    fn attempt_file(&self, canonical: &Canonical) -> PathBuf {
        let name = format!("{}.toml", canonical.fingerprint());
        self.attempts_folder().join(name)
    }
}

fn milliseconds(time: SystemTime) -> u64 {
    let since = time.duration_since(UNIX_EPOCH).unwrap_or_default();
    since.as_millis() as u64
}
