//! The player's best solutions to one puzzle.

use std::collections::{BTreeSet, HashMap};
use std::fs;
use std::path::PathBuf;

use serde::{Deserialize, Serialize};
use sokoban_core::{Canonical, Fingerprint, Level, Metric, Moves, Score};

use crate::versioned::Stored;
use crate::{Error, Home, Salvaged};

/// Whether the game helped with a solution.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Aid {
    /// The player's own work.
    Unaided,
    /// With a hint, a play-out or pasted moves.
    Helped,
}

impl Aid {
    /// Both, the one that counts for more first.
    pub const ALL: [Self; 2] = [Self::Unaided, Self::Helped];
}

/// The best solutions to a level, turned to fit it: by each metric, with help and without.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Record {
    best: [[Option<Moves>; 2]; 2],
}

/// The scores that stand for a record: the unaided ones, if there are any.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Scores {
    /// Which solutions these are the scores of.
    pub aid: Aid,
    /// The score with fewest moves.
    pub by_moves: Score,
    /// The score with fewest pushes.
    pub by_pushes: Score,
}

impl Record {
    /// The best solution of its kind.
    pub fn best(&self, aid: Aid, metric: Metric) -> Option<&Moves> {
        self.best[aid as usize][metric as usize].as_ref()
    }

    /// Takes a verified solution, and returns the metrics by which it is a new best.
    pub fn add(&mut self, solution: &Moves, aid: Aid) -> Vec<Metric> {
        let score = solution.score();
        let mut gains = Metric::ALL.to_vec();
        gains.retain(|&metric| {
            (self.best(aid, metric)).is_none_or(|best| score.beats(best.score(), metric))
        });
        for &metric in &gains {
            self.best[aid as usize][metric as usize] = Some(solution.clone());
        }
        gains
    }

    /// Takes the solutions of `other` that are better.
    pub fn merge(&mut self, other: &Self) {
        for aid in Aid::ALL {
            for solution in other.best[aid as usize].iter().flatten() {
                self.add(solution, aid);
            }
        }
    }

    /// The scores, if the level was ever won.
    pub fn scores(&self) -> Option<Scores> {
        Aid::ALL.into_iter().find_map(|aid| {
            Some(Scores {
                aid,
                by_moves: self.best(aid, Metric::Moves)?.score(),
                by_pushes: self.best(aid, Metric::Pushes)?.score(),
            })
        })
    }
}

#[derive(Serialize, Deserialize)]
struct RecordFile {
    board: String,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    unaided: Option<Solutions>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    helped: Option<Solutions>,
}

/// Plain strings, so that one spoiled solution does not cost the others.
#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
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
            board: format!("{}\n", canonical.text()),
            unaided: solutions(Aid::Unaided),
            helped: solutions(Aid::Helped),
        }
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

impl Home {
    /// The record of `level`, which is empty if it was never won.
    pub fn record(&self, level: &Level) -> Salvaged<Record> {
        let (stored, record) = self.read_record(level, &level.canonical());
        stored.salvaged(record)
    }

    /// Merges `record` with the one on disk, and returns the best of both.
    ///
    /// # Errors
    /// If the file cannot be written.
    pub fn save_record(&self, level: &Level, record: &Record) -> Result<Record, Error> {
        let canonical = level.canonical();
        let lock = self.lock_to_write(&self.record_file(canonical.fingerprint()))?;
        let (stored, on_disk) = self.read_record(level, &canonical);
        let mut merged = on_disk.clone();
        merged.merge(record);
        if merged != on_disk {
            stored.write(&RecordFile::new(&merged, &canonical), &lock)?;
        }
        Ok(merged)
    }

    /// The scores of every record that can be read. [`Home::record`] reports the others.
    pub fn all_scores(&self) -> HashMap<Fingerprint, Scores> {
        let entries = fs::read_dir(self.records_folder()).into_iter().flatten();
        let fingerprints: BTreeSet<Fingerprint> = entries
            .filter_map(|entry| entry.ok()?.path().file_prefix()?.to_str()?.parse().ok())
            .collect();
        let scores = |fingerprint| {
            let (mut stored, file) = Stored::read::<RecordFile>(&self.record_file(fingerprint));
            let level: Level = file.as_ref()?.board.parse().ok()?;
            let canonical = Some(level.canonical()).filter(|c| c.fingerprint() == fingerprint)?;
            let record = file?.replay(&level, &canonical, &mut stored);
            Some((fingerprint, record.scores()?))
        };
        fingerprints.into_iter().filter_map(scores).collect()
    }

    fn read_record(&self, level: &Level, canonical: &Canonical) -> (Stored, Record) {
        let path = self.record_file(canonical.fingerprint());
        let (mut stored, file) = Stored::read::<RecordFile>(&path);
        let record = file.map(|file| file.replay(level, canonical, &mut stored));
        (stored, record.unwrap_or_default())
    }

    fn record_file(&self, fingerprint: Fingerprint) -> PathBuf {
        self.records_folder().join(format!("{fingerprint}.toml"))
    }
}
