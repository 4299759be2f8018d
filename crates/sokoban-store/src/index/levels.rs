//! The listings of the player's level files, by path, size and time of change.

use std::ffi::OsString;
use std::mem;
use std::path::PathBuf;
use std::sync::Arc;

use hashbrown::HashMap;
use serde::{Deserialize, Serialize};

use super::cache::{self, Stamp};
use super::listing::Listing;
use super::survey::{Found, Survey};
use crate::level_files::Order;
use crate::{Error, Home, Reading, read};

const FILE: &str = "levels";

/// The listings of all the files in and below some paths.
///
/// [`Self::survey`] finds which files have changed, and [`Self::read_next`] reads one of those.
#[derive(Debug)]
pub struct LevelIndex {
    home: Home,
    files: Vec<Indexed>,
    /// The files still to be read, the next one last.
    unread: Vec<Unread>,
    unreadable_folders: Vec<String>,
    /// The digest of the last survey, if that left nothing to read.
    surveyed: Option<u64>,
    revision: u64,
    is_saved: bool,
}

/// A file on disk, which has several listings if it is an archive and none if it holds no level.
#[derive(Debug, Default, Serialize, Deserialize)]
struct Indexed {
    path: PathBuf,
    stamp: Option<Stamp>,
    /// Whether it was asked for by name, rather than found in a folder.
    is_named: bool,
    listings: Vec<Arc<Listing>>,
    problems: Vec<String>,
}

#[derive(Debug)]
struct Unread {
    index: usize,
    stamp: Option<Stamp>,
    is_named: bool,
}

impl LevelIndex {
    /// The index as it was last saved, or an empty one.
    pub fn load(home: &Home) -> Self {
        Self {
            files: cache::load(home, FILE).unwrap_or_default(),
            home: home.clone(),
            unread: Vec::new(),
            unreadable_folders: Vec::new(),
            surveyed: None,
            revision: 0,
            is_saved: true,
        }
    }

    /// Looks at every file in and below `roots`, reads none, and forgets all others.
    /// If it is cancelled, nothing changes.
    pub fn survey(&mut self, roots: &[PathBuf], is_cancelled: impl Fn() -> bool) {
        let Some(mut survey) = Survey::of(self.home.storage(), roots, Order::Any, &is_cancelled)
        else {
            return;
        };
        let digest = Some(survey.digest());
        if digest == self.surveyed {
            return;
        }
        if !survey.sort_as(self.files.iter().map(|file| &*file.path)) {
            match Survey::of(self.home.storage(), roots, Order::Natural, &is_cancelled) {
                Some(sorted) => survey = sorted,
                None => return,
            }
        }
        survey.drop_repeats();
        let Survey { found, unreadable } = survey;

        let by_path = |file: Indexed| (file.path.as_os_str().to_owned(), file);
        let mut known: HashMap<OsString, _> = self.files.drain(..).map(by_path).collect();
        (self.unread, self.unreadable_folders) = (Vec::new(), unreadable);
        for Found {
            path,
            stamp,
            is_named,
        } in found
        {
            let file = known.remove(path.as_os_str()).unwrap_or_else(|| Indexed {
                path,
                ..Indexed::default()
            });
            if stamp.is_none() || (stamp, is_named) != (file.stamp, file.is_named) {
                self.unread.push(Unread {
                    index: self.files.len(),
                    stamp,
                    is_named,
                });
            }
            self.files.push(file);
        }
        self.unread.reverse();
        self.surveyed = digest.filter(|_| self.unread.is_empty());
        if !known.is_empty() {
            self.revision += 1;
            self.is_saved = false;
        }
    }

    /// How many files the survey found.
    pub fn file_count(&self) -> usize {
        self.files.len()
    }

    /// How many of them are new or changed, and not read yet.
    pub fn unread_count(&self) -> usize {
        self.unread.len()
    }

    /// Reads one such file. If it is cancelled, the next survey finds the file again.
    pub fn read_next(&mut self, is_cancelled: impl Fn() -> bool + Sync) {
        let Some(mut unread) = self.unread.pop() else {
            return;
        };
        let file = &mut self.files[unread.index];
        let reading = match unread.is_named {
            true => read(self.home.storage(), &file.path),
            false => Reading::among(self.home.storage(), [file.path.clone()]),
        };
        let (mut listings, mut problems) = (Vec::new(), Vec::new());
        for found in reading.until(&is_cancelled) {
            match found {
                Ok(found) => listings.push(Arc::new(found.into())),
                Err(problem) => {
                    // A refusal of the system's can pass with no change to the file.
                    if matches!(&problem, Error::Read { cause, .. } if cause.raw_os_error().is_some())
                    {
                        unread.stamp = None;
                    }
                    problems.push(problem.to_string());
                }
            }
        }
        if is_cancelled() {
            return;
        }
        self.is_saved &= file.stamp.is_none() && unread.stamp.is_none();
        (file.stamp, file.is_named, file.problems) = (unread.stamp, unread.is_named, problems);
        if file.listings != listings {
            file.listings = listings;
            self.revision += 1;
        }
    }

    /// Every listing, in the order in which the levels of each root are numbered.
    pub fn listings(&self) -> impl Iterator<Item = &Arc<Listing>> {
        self.files.iter().flat_map(|file| &file.listings)
    }

    /// What is wrong with the files and folders that cannot be read.
    pub fn problems(&self) -> impl Iterator<Item = &String> {
        let of_files = self.files.iter().flat_map(|file| &file.problems);
        self.unreadable_folders.iter().chain(of_files)
    }

    /// A number that changes whenever the listings do.
    pub fn revision(&self) -> u64 {
        self.revision
    }

    /// Writes what is new, if anything is and if it can.
    pub fn save(&mut self) {
        if !mem::replace(&mut self.is_saved, true) {
            // A name that is not Unicode cannot be written, so its file is read on every run.
            let lasting = |file: &&Indexed| file.stamp.is_some() && file.path.to_str().is_some();
            let files = Vec::from_iter(self.files.iter().filter(lasting));
            cache::save(&self.home, FILE, &files);
        }
    }
}
