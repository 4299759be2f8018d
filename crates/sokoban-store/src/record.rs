//! The file of a record, and merging wins into it.

use std::path::{Path, PathBuf};

use serde::{Deserialize, Serialize, de::IgnoredAny};
use sokoban_core::{Canonical, Fingerprint, Level, Metric, Moves};
use sokoban_play::{Aid, Record, Scores};

use crate::versioned::{FIRST_VERSION, Stored};
use crate::waiting::Waiting;
use crate::{Error, Home, Salvaged, Storage};

/// An unknown key is damage: a stray `[line]` would otherwise hide the solutions below it.
#[derive(Default, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct RecordFile {
    #[serde(rename = "version", skip_serializing)]
    _version: IgnoredAny,
    board: String,
    unaided: Option<Solutions>,
    helped: Option<Solutions>,
}

/// Plain strings, so that one spoiled solution does not cost the others.
#[derive(Default, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
struct Solutions {
    by_moves: String,
    by_pushes: String,
}

impl RecordFile {
    fn new(record: &Record, canonical: &Canonical) -> Self {
        let solutions = |aid| {
            let text = |metric| {
                let best = record.best(aid, metric)?;
                Some(canonical.orientation().turn_moves(best).to_string())
            };
            Some(Solutions {
                by_moves: text(Metric::Moves)?,
                by_pushes: text(Metric::Pushes)?,
            })
        };
        Self {
            _version: IgnoredAny,
            board: format!("{}\n", canonical.text()),
            unaided: solutions(Aid::Unaided),
            helped: solutions(Aid::Helped),
        }
    }

    /// Reads `path`, line by line if it is no longer sound as a whole.
    fn read<'a>(storage: &'a dyn Storage, path: &Path) -> (Stored<'a>, Option<Self>) {
        let (stored, file) = Stored::read(storage, path);
        let file = file.or_else(|| Some(Self::salvage(&stored.damaged_text()?)));
        (stored, file)
    }

    /// A solution counts as unaided only where that is sure.
    fn salvage(text: &str) -> Self {
        let mut file = Self {
            board: text.into(),
            ..Self::default()
        };
        let mut is_helped = !text.contains("[helped]");
        for line in text.lines().map(str::trim) {
            is_helped = line == "[helped]" || is_helped && line != "[unaided]";
            let Some((key, value)) = line.split_once('=') else {
                continue;
            };
            let field: fn(&mut Solutions) -> &mut String = match key.trim_end() {
                key if key.ends_with("by_moves") => |solutions| &mut solutions.by_moves,
                key if key.ends_with("by_pushes") => |solutions| &mut solutions.by_pushes,
                _ => continue,
            };
            let mut tables = [&mut file.unaided, &mut file.helped]
                .into_iter()
                .skip(is_helped.into());
            let is_free = |text: &&mut String| text.is_empty();
            if let Some(free) =
                tables.find_map(|table| Some(field(table.get_or_insert_default())).filter(is_free))
            {
                *free = value.split('"').nth(1).unwrap_or_default().into();
            }
        }
        file
    }

    /// The level of the rows in `board`, whatever has strayed among them.
    fn level(&self) -> Option<Level> {
        let is_row =
            |line: &&str| line.starts_with('#') && line.chars().all(|c| "#@+$*. ".contains(c));
        Vec::from_iter(self.board.lines().filter(is_row))
            .join("\n")
            .parse()
            .ok()
    }

    /// The solutions that win `level`. Any other is damage.
    fn replay(&self, level: &Level, canonical: &Canonical, stored: &mut Stored) -> Record {
        let back = canonical.orientation().inverse();
        let mut record = Record::default();
        for (aid, solutions) in [(Aid::Unaided, &self.unaided), (Aid::Helped, &self.helped)] {
            for text in solutions.iter().flat_map(|s| [&s.by_moves, &s.by_pushes]) {
                match text
                    .parse::<Moves>()
                    .map(|m| level.verify(back.turn_moves(&m)))
                {
                    Ok(Ok(solution)) => drop(record.add(&solution, aid)),
                    Ok(Err(cause)) => stored.mark_damaged(cause),
                    Err(cause) => stored.mark_damaged(cause),
                }
            }
        }
        record
    }
}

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

    /// Merges `record` with the stored one, and returns the best of both.
    ///
    /// While another program holds the lock, it goes into a file of its own that every reader finds.
    pub fn save_record(&self, level: &Level, record: &Record) -> Result<Record, Error> {
        match self.change_record(level, |merged| merged.merge(record)) {
            Err(Error::Busy(path)) => {
                let canonical = level.canonical();
                let known = self.read_record(level, &canonical).whole;
                let mut merged = known.clone();
                merged.merge(record);
                if merged != known {
                    let file = RecordFile::new(record, &canonical);
                    Waiting::leave(self.storage(), &path, FIRST_VERSION, &file)?;
                }
                Ok(merged)
            }
            saved => saved,
        }
    }

    /// Takes `solution` out of the record of `level`, and returns what is left.
    ///
    /// # Errors
    /// If the file cannot be written, or another program holds the lock.
    pub fn delete_solution(
        &self,
        level: &Level,
        solution: &Moves,
        aid: Aid,
    ) -> Result<Record, Error> {
        self.change_record(level, |record| record.remove(solution, aid))
    }

    /// The scores of one record, which is replayed on the board that it holds.
    pub(crate) fn scores_of(&self, puzzle: Fingerprint, is_any_waiting: bool) -> Option<Scores> {
        let path = self.record_file(puzzle);
        let waiting = is_any_waiting.then(|| Waiting::find(self.storage(), &path));
        let mut record = Record::default();
        for path in waiting.into_iter().flatten().chain([path]) {
            let (mut stored, file) = RecordFile::read(self.storage(), &path);
            let Some((level, file)) = file.and_then(|file| Some((file.level()?, file))) else {
                continue;
            };
            let canonical = level.canonical();
            if canonical.fingerprint() == puzzle {
                record.merge(&file.replay(&level, &canonical, &mut stored));
            }
        }
        record.scores()
    }

    fn change_record(
        &self,
        level: &Level,
        change: impl FnOnce(&mut Record),
    ) -> Result<Record, Error> {
        let canonical = level.canonical();
        let lock = self.lock_to_write(&self.record_file(canonical.fingerprint()))?;
        let mut found = self.read_record(level, &canonical);
        change(&mut found.whole);
        if found.whole != found.filed {
            found
                .stored
                .write(&RecordFile::new(&found.whole, &canonical), &lock)?;
        }
        found.waiting.clear(self.storage());
        Ok(found.whole)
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
