//! The scores of all records, each of which is replayed only when its file has changed.

use std::collections::BTreeSet;
use std::mem;
use std::num::NonZeroU64;
use std::path::Path;

use serde::{Deserialize, Serialize};
use sokoban_core::{Fingerprint, Level};
use sokoban_play::Scores;

use super::cache::{self, Stamp};
use crate::waiting::Waiting;
use crate::{Child, Home};

const FILE: &str = "scores";
const FINGERPRINT_LENGTH: usize = 32;
/// Replaying one record costs about as much as writing out this many scores.
const SCORES_A_REPLAY: usize = 200;

/// The scores of every record that can be read. [`Home::record`] reports the others.
#[derive(Debug)]
pub struct ScoreIndex {
    home: Home,
    /// In the order of their puzzles.
    records: Vec<Indexed>,
    /// The folder's, when this run last went through it.
    folder: Option<Stamp>,
    revision: u64,
    has_updated: bool,
    /// How many records the next run would have to replay.
    unsaved: usize,
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
struct Indexed {
    file: RecordFile,
    scores: Option<Scores>,
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
struct RecordFile {
    #[serde(deserialize_with = "cache::fingerprint")]
    puzzle: Fingerprint,
    stamp: Option<Stamp>,
    /// The folder tells this, whereas a stamp has to be asked for.
    #[serde(skip)]
    inode: Option<NonZeroU64>,
}

impl ScoreIndex {
    /// The index as it was last saved, or an empty one.
    pub fn load(home: &Home) -> Self {
        Self {
            records: cache::load(home, FILE).unwrap_or_default(),
            home: home.clone(),
            folder: None,
            revision: 0,
            has_updated: false,
            unsaved: 0,
        }
    }

    /// Reads the records that have changed.
    ///
    /// A record is written by a rename, which changes its folder and its inode. After the first
    /// update of a run, only those are looked at.
    pub fn update(&mut self, is_cancelled: impl Fn() -> bool) {
        let folder = self.home.records_folder();
        let stamp = Stamp::of(self.home.storage(), &folder);
        let waiting = self.home.puzzle_files(&Waiting::folder_in(&folder));
        let waiting = Vec::from_iter(waiting.map(|(puzzle, _)| puzzle));
        if stamp.is_some() && stamp == self.folder && waiting.is_empty() {
            return;
        }
        let files = self.survey(&folder, &waiting);
        let before = mem::replace(&mut self.records, Vec::with_capacity(files.len()));
        let (won_before, mut before) = (won(&before).count(), before.iter().peekable());

        for files in files.chunk_by(|a, b| a.puzzle == b.puzzle) {
            let puzzle = files[0].puzzle;
            while before.next_if(|known| known.file.puzzle < puzzle).is_some() {}
            let known = before.next_if(|known| known.file.puzzle == puzzle);
            let mut file = match *files {
                [only] => self.stamped(only, known),
                // Which of several counts is not known here.
                _ => RecordFile::unstamped(puzzle),
            };
            let mut scores = known.and_then(|known| known.scores);
            if file.stamp.is_none() || known.is_none_or(|known| known.file.stamp != file.stamp) {
                if is_cancelled() {
                    file = RecordFile::unstamped(puzzle);
                } else {
                    let has_others = files.len() > 1 || waiting.contains(&puzzle);
                    let read = self.home.scores_of(puzzle, has_others);
                    self.revision += u64::from(mem::replace(&mut scores, read) != read);
                    self.unsaved += usize::from(file.stamp.is_some());
                }
            }
            self.records.push(Indexed { file, scores });
        }
        self.revision += u64::from(won(&self.records).count() != won_before);
        (self.folder, self.has_updated) = (stamp.filter(|_| !is_cancelled()), true);
    }

    /// A number that changes whenever the scores do.
    pub fn revision(&self) -> u64 {
        self.revision
    }

    /// Each puzzle that is won, with its scores.
    pub fn scores(&self) -> impl Iterator<Item = (Fingerprint, Scores)> {
        won(&self.records)
    }

    /// Writes what is new, if it can and if that saves the next run any time.
    pub fn save(&mut self) {
        if self.unsaved * SCORES_A_REPLAY > self.records.len() {
            cache::save(&self.home, FILE, &self.records);
            self.unsaved = 0;
        }
    }

    /// The files in `folder` and those of the `waiting` puzzles, in the order of the records.
    fn survey(&self, folder: &Path, waiting: &[Fingerprint]) -> Vec<RecordFile> {
        let mut files = Vec::with_capacity(self.records.len() + 1);
        files.extend(waiting.iter().copied().map(RecordFile::unstamped));
        files.extend(self.home.puzzle_files(folder).map(|(puzzle, entry)| {
            let inode = entry.inode;
            let needs_stamp = !self.has_updated || inode.is_none();
            RecordFile {
                puzzle,
                stamp: needs_stamp
                    .then(|| Stamp::of(self.home.storage(), &folder.join(entry.name)))
                    .flatten(),
                inode,
            }
        }));
        files.sort_unstable_by_key(|file| file.puzzle);
        files
    }

    /// `file` with the stamp that the survey did not ask for.
    fn stamped(&self, mut file: RecordFile, known: Option<&Indexed>) -> RecordFile {
        if self.has_updated && file.inode.is_some() {
            let same = known.filter(|known| known.file.inode == file.inode);
            file.stamp = (same.and_then(|same| same.file.stamp))
                .or_else(|| Stamp::of(self.home.storage(), &self.home.record_file(file.puzzle)));
        }
        file
    }
}

impl RecordFile {
    fn unstamped(puzzle: Fingerprint) -> Self {
        Self {
            puzzle,
            stamp: None,
            inode: None,
        }
    }
}

fn won(records: &[Indexed]) -> impl Iterator<Item = (Fingerprint, Scores)> {
    (records.iter()).filter_map(|known| Some((known.file.puzzle, known.scores?)))
}

impl Home {
    /// The puzzles that have an attempt, some perhaps twice.
    pub fn attempted(&self) -> Vec<Fingerprint> {
        let folder = self.attempts_folder();
        let files = self
            .puzzle_files(&folder)
            .chain(self.puzzle_files(&Waiting::folder_in(&folder)));
        files.map(|(fingerprint, _)| fingerprint).collect()
    }

    /// The level of each record, in its canonical orientation.
    pub fn recorded_levels(&self) -> impl Iterator<Item = Level> {
        let folder = self.records_folder();
        let files = self
            .puzzle_files(&folder)
            .chain(self.puzzle_files(&Waiting::folder_in(&folder)));
        let puzzles = BTreeSet::from_iter(files.map(|(fingerprint, _)| fingerprint));
        puzzles
            .into_iter()
            .filter_map(|puzzle| self.recorded_level(puzzle))
    }

    /// The files of `folder` that are called `FINGERPRINT*.toml`.
    fn puzzle_files(&self, folder: &Path) -> impl Iterator<Item = (Fingerprint, Child)> + use<> {
        let entries = self.storage.list(folder).into_iter().flatten();
        entries.filter_map(|entry| {
            let stem = entry.name.to_str()?.strip_suffix(".toml")?;
            let (fingerprint, rest) = stem.split_at_checked(FINGERPRINT_LENGTH)?;
            (rest.is_empty() || rest.starts_with('.')).then_some((fingerprint.parse().ok()?, entry))
        })
    }
}
