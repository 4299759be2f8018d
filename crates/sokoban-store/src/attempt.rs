//! The file of an attempt, and merging two games' work in it.

mod branch;
mod file;
mod version_1;

use std::path::{Path, PathBuf};
use std::time::SystemTime;

use sokoban_core::{Canonical, Level};
use sokoban_play::{Attempt, milliseconds};

use self::file::{AttemptFile, VERSION};
use crate::versioned::{Stored, beside};
use crate::waiting::Waiting;
use crate::{Error, Home, Salvaged};

/// An attempt, and when its player last moved.
#[derive(Default)]
struct Dated {
    attempt: Attempt,
    /// Milliseconds since 1970.
    moved_at: u64,
}

impl Dated {
    /// The one that moved last decides only the current place.
    fn merged(self, other: Option<Self>, now: SystemTime) -> Self {
        let Some(other) = other else {
            return self;
        };
        // A time in the future comes from a wrong clock, and must not hold the place for good.
        let is_later = (self.moved_at + 1..=milliseconds(now)).contains(&other.moved_at);
        let (mut later, earlier) = if is_later {
            (other, self)
        } else {
            (self, other)
        };
        later.attempt.merge(&earlier.attempt);
        later
    }
}

/// An attempt as it is stored: its own file, with what waits to be merged into that.
struct Found<'a> {
    stored: Stored<'a>,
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

    /// Merges `attempt` with the stored one, which may be another game's.
    ///
    /// While another program holds the lock, it goes into a file of its own that every reader finds.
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
        let mut merged = own.merged(found.whole, self.storage.now());
        merged.attempt.prune();
        let file = AttemptFile::new(&merged, level, canonical.orientation());
        match lock {
            Ok(lock) => found.stored.write(&file, &lock)?,
            Err(Error::Busy(path)) => Waiting::leave(self.storage(), &path, VERSION, &file)?,
            Err(problem) => return Err(problem),
        }
        found.waiting.clear(self.storage());
        Ok(())
    }

    fn read_attempt(&self, level: &Level, canonical: &Canonical) -> Found<'_> {
        let read = |path: &Path| {
            let (mut stored, file) =
                Stored::read_up_to::<AttemptFile>(self.storage(), path, VERSION);
            let back = canonical.orientation().inverse();
            let attempt = file.map(|file| file.replay(level, back, &mut stored));
            (stored, attempt)
        };
        let path = self.attempt_file(canonical);
        let mut others = Vec::new();
        let waiting = Waiting::read(self.storage(), &path, read, |other| others.extend(other));
        let (stored, filed) = read(&path);
        // The first release, finding this one's file, keeps its own work beside it.
        others.extend(read(&beside(&path, 1)).1);
        let whole = (others.into_iter()).fold(filed, |whole, other| {
            Some(other.merged(whole, self.storage.now()))
        });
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
