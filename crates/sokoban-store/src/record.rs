//! Reading a record, and merging solutions into it.

mod file;

use std::path::{Path, PathBuf};

use sokoban_core::{Canonical, Fingerprint, Level};
use sokoban_play::{Kept, Record, Scores};

use self::file::{RecordFile, VERSION};
use crate::versioned::{FIRST_VERSION, Stored, beside};
use crate::waiting::Waiting;
use crate::{Error, Home, Salvaged};

/// A record as it is stored: its own file, and the wins that wait to be merged into that.
struct Found<'a> {
    stored: Stored<'a>,
    filed: Record,
    waiting: Waiting,
    whole: Record,
}

impl Home {
    /// The record of `level`, which is empty if it was never won.
    pub fn record(&self, level: &Level) -> Salvaged<Record> {
        let found = self.read_record(level, &level.canonical());
        found.stored.salvaged(found.whole)
    }

    /// Merges `record` with the stored one, and returns all that both hold.
    ///
    /// While another program holds the lock, it goes into a file of its own that every reader finds.
    pub fn save_record(&self, level: &Level, record: &Record) -> Result<Record, Error> {
        let canonical = level.canonical();
        let lock = self.lock_to_write(&self.record_file(canonical.fingerprint()));
        let found = self.read_record(level, &canonical);
        let mut merged = found.whole.clone();
        merged.merge(record);
        let file = RecordFile::new(&merged, &canonical);
        match lock {
            Ok(_) if merged == found.filed => {}
            Ok(lock) => found.stored.write(&file, &lock)?,
            Err(Error::Busy(_)) if merged == found.whole => return Ok(merged),
            Err(Error::Busy(path)) => Waiting::leave(self.storage(), &path, VERSION, &file)?,
            Err(problem) => return Err(problem),
        }
        found.waiting.clear(self.storage());
        Ok(merged)
    }

    /// [Keeps](Record::keep) one more solution in the record of `level`.
    pub fn save_solution(&self, level: &Level, solution: Kept) -> Result<(), Error> {
        let mut record = self.record(level).value;
        record.keep(solution);
        self.save_record(level, &record).map(drop)
    }

    /// The level that the record of `puzzle` holds, which is in its canonical orientation.
    pub fn recorded_level(&self, puzzle: Fingerprint) -> Option<Level> {
        let mut files = self.record_files(puzzle, true);
        files.next().map(|(_, _, level)| level)
    }

    /// The scores of one record, which is replayed on the board that it holds.
    pub(crate) fn scores_of(&self, puzzle: Fingerprint, has_other_files: bool) -> Option<Scores> {
        let mut record = Record::default();
        for (mut stored, file, level) in self.record_files(puzzle, has_other_files) {
            record.merge(&file.replay(&level, &level.canonical(), &mut stored));
        }
        record.scores()
    }

    fn record_files(
        &self,
        puzzle: Fingerprint,
        has_other_files: bool,
    ) -> impl Iterator<Item = (Stored<'_>, RecordFile, Level)> {
        let path = self.record_file(puzzle);
        let others = has_other_files.then(|| {
            let waiting = Waiting::find(self.storage(), &path).into_iter();
            waiting.chain([beside(&path, FIRST_VERSION)])
        });
        (others.into_iter().flatten().chain([path])).filter_map(move |path| {
            let (stored, file) = RecordFile::read(self.storage(), &path);
            let level = file.as_ref()?.level()?;
            (level.fingerprint() == puzzle).then_some((stored, file?, level))
        })
    }

    fn read_record(&self, level: &Level, canonical: &Canonical) -> Found<'_> {
        let read = |path: &Path| {
            let (mut stored, file) = RecordFile::read(self.storage(), path);
            let record = file.map(|file| file.replay(level, canonical, &mut stored));
            (stored, record.unwrap_or_default())
        };
        let path = self.record_file(canonical.fingerprint());
        let mut wins = Record::default();
        let waiting = Waiting::read(self.storage(), &path, read, |win| wins.merge(&win));
        let (stored, filed) = read(&path);
        let mut whole = filed.clone();
        whole.merge(&wins);
        // An earlier release, finding this one's file, keeps its own wins beside it.
        whole.merge(&read(&beside(&path, FIRST_VERSION)).1);
        Found {
            stored,
            filed,
            waiting,
            whole,
        }
    }

    pub(crate) fn record_file(&self, fingerprint: Fingerprint) -> PathBuf {
        self.records_folder().join(format!("{fingerprint}.toml"))
    }
}
