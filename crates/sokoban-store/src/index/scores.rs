//! The scores of all records, each of which is replayed only when its file has changed.

use std::collections::{HashMap, HashSet};
use std::fs::{self, DirEntry};
use std::mem;
use std::path::Path;

use serde::{Deserialize, Serialize};
use sokoban_core::Fingerprint;

use super::cache::{self, Stamp};
use crate::waiting::Waiting;
use crate::{Home, Scores};

const FILE: &str = "scores";

/// The scores of every record that can be read. [`Home::record`] reports the others.
#[derive(Debug)]
pub struct ScoreIndex {
    home: Home,
    records: HashMap<Fingerprint, Indexed>,
    /// The folder's, when this run last went through it.
    folder: Option<Stamp>,
    revision: u64,
    is_saved: bool,
}

#[derive(Debug, Default, PartialEq, Serialize, Deserialize)]
struct Indexed {
    stamp: Option<Stamp>,
    scores: Option<Scores>,
    /// Its file's inode when this run last saw it. Asking for a stamp is much slower.
    #[serde(skip)]
    inode: Option<u64>,
}

impl ScoreIndex {
    /// The index as it was last saved, or an empty one.
    pub fn load(home: &Home) -> Self {
        Self {
            records: cache::load(&home.index_folder().join(FILE)).unwrap_or_default(),
            home: home.clone(),
            folder: None,
            revision: 0,
            is_saved: true,
        }
    }

    /// Reads the records that have changed.
    ///
    /// A record is written by a rename, which changes its folder and its inode. After the first
    /// update of a run, only those are looked at.
    pub fn update(&mut self, is_cancelled: impl Fn() -> bool) {
        let folder = self.home.records_folder();
        let stamp = Stamp::of(folder.metadata());
        let waiting: HashSet<_> = puzzle_files(&Waiting::folder_in(&folder))
            .map(|(fingerprint, _)| fingerprint)
            .collect();
        if stamp.is_some() && stamp == self.folder && waiting.is_empty() {
            return;
        }

        let mut stamps = HashMap::with_capacity(self.records.len());
        for (fingerprint, file) in puzzle_files(&folder) {
            let (known, inode) = (self.records.entry(fingerprint).or_default(), inode(&file));
            let is_same = inode.is_some() && mem::replace(&mut known.inode, inode) == inode;
            let stamp = (known.stamp.filter(|_| is_same)).or_else(|| Stamp::of(file.metadata()));
            // Where a puzzle has several files, the one that counts is not known here.
            let is_only = stamps.insert(fingerprint, stamp).is_none();
            if !is_only || stamp != known.stamp {
                self.is_saved &= known.stamp.take().is_none();
                stamps.insert(fingerprint, stamp.filter(|_| is_only));
            }
        }
        stamps.extend(waiting.iter().map(|fingerprint| (*fingerprint, None)));
        for (&fingerprint, &stamp) in &stamps {
            let known = self.records.entry(fingerprint).or_default();
            if stamp.is_none() || known.stamp.is_none() {
                if is_cancelled() {
                    return;
                }
                let scores = (self.home).scores_of(fingerprint, waiting.contains(&fingerprint));
                self.is_saved &= stamp == known.stamp;
                self.revision += u64::from(scores != known.scores);
                (known.stamp, known.scores) = (stamp, scores);
            }
        }
        if self.records.len() > stamps.len() {
            (self.records).retain(|fingerprint, _| stamps.contains_key(fingerprint));
            self.revision += 1;
            self.is_saved = false;
        }
        self.folder = stamp;
    }

    /// A number that changes whenever the scores do.
    pub fn revision(&self) -> u64 {
        self.revision
    }

    /// Each puzzle that is won, with its scores.
    pub fn scores(&self) -> impl Iterator<Item = (Fingerprint, Scores)> {
        (self.records.iter()).filter_map(|(fingerprint, known)| Some((*fingerprint, known.scores?)))
    }

    /// Writes what is new, if anything is and if it can.
    pub fn save(&mut self) {
        if !mem::replace(&mut self.is_saved, true) {
            cache::save(&self.home.index_folder().join(FILE), &self.records);
        }
    }
}

impl Home {
    /// The puzzles that have an attempt, some perhaps twice.
    pub fn attempted(&self) -> Vec<Fingerprint> {
        let folder = self.attempts_folder();
        let files = puzzle_files(&folder).chain(puzzle_files(&Waiting::folder_in(&folder)));
        files.map(|(fingerprint, _)| fingerprint).collect()
    }
}

/// The files of `folder` that are called `FINGERPRINT*.toml`.
fn puzzle_files(folder: &Path) -> impl Iterator<Item = (Fingerprint, DirEntry)> + use<> {
    let entries = fs::read_dir(folder).into_iter().flatten().flatten();
    entries.filter_map(|entry| {
        let name = entry.file_name();
        let stem = name.to_str()?.strip_suffix(".toml")?;
        Some((stem.split('.').next()?.parse().ok()?, entry))
    })
}

#[cfg(unix)]
fn inode(file: &DirEntry) -> Option<u64> {
    Some(std::os::unix::fs::DirEntryExt::ino(file))
}

#[cfg(not(unix))]
fn inode(_: &DirEntry) -> Option<u64> {
    None
}
