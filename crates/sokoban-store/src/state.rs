//! Where the player left off, and what they opened lately.

use std::path::{Path, PathBuf};

use serde::{Deserialize, Serialize};
use sokoban_core::Fingerprint;

use crate::versioned::{self, Stored};
use crate::{Error, Home, Salvaged, is_archive_name};

/// So many files, and so many folders and archives, so that no file pushes a library out.
const MOST_RECENT: usize = 12;

/// The last level, the recent files and the window's size.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct State {
    /// Files and folders, the latest first.
    pub recent: Vec<PathBuf>,
    /// The folder that something was last opened from.
    pub folder: Option<PathBuf>,
    /// The name that the player gives as a level's author.
    #[serde(skip_serializing_if = "String::is_empty")]
    pub author: String,
    /// The collections that the player began in the editor, the latest first.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub own: Vec<PathBuf>,
    /// The level that was on the screen.
    pub last: Option<LastLevel>,
    /// The size that the player last gave the window.
    pub window: Option<WindowSize>,
}

/// The inside of a window, in pixels.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct WindowSize {
    pub width: u16,
    pub height: u16,
}

/// A level, in a way that survives changes to its collection.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct LastLevel {
    #[serde(flatten)]
    pub origin: Origin,
    /// Its number there, from 1, for when no level has the fingerprint any more.
    pub number: usize,
    pub fingerprint: Fingerprint,
}

/// Where a collection comes from.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Origin {
    /// The bundled file of this name.
    Bundled(String),
    /// A file, or the one-level files of a folder.
    Path(PathBuf),
}

impl Home {
    /// The state, which is empty on a first run.
    pub fn state(&self) -> Salvaged<State> {
        let (stored, state) = Stored::read(self.storage(), &self.state_file());
        stored.salvaged(state.unwrap_or_default())
    }

    /// Notes the level on the screen.
    pub fn save_last_level(&self, last: &LastLevel) -> Result<(), Error> {
        match &last.origin {
            // TOML holds only Unicode.
            Origin::Path(path) if path.to_str().is_none() => Ok(()),
            _ => self.change_state(|state| state.last = Some(last.clone())),
        }
    }

    /// Puts `path` first among the recent files.
    pub fn save_recent(&self, path: &Path) -> Result<(), Error> {
        self.change_state(|state| {
            state.recent.retain(|recent| recent != path);
            state.recent.splice(..0, path.to_str().map(PathBuf::from));
            let mut counts = [0; 2];
            state.recent.retain(|recent| {
                let count = &mut counts
                    [usize::from(is_archive_name(recent) || self.storage.is_folder(recent))];
                *count += 1;
                *count <= MOST_RECENT
            });
        })
    }

    pub fn forget_recent(&self, path: &Path) -> Result<(), Error> {
        self.change_state(|state| state.recent.retain(|recent| recent != path))
    }

    /// Notes the folder that something was opened from.
    pub fn save_folder(&self, folder: &Path) -> Result<(), Error> {
        self.change_state(|state| state.folder = folder.to_str().map(PathBuf::from))
    }

    pub fn save_window_size(&self, size: WindowSize) -> Result<(), Error> {
        self.change_state(|state| state.window = Some(size))
    }

    /// Notes the name that the player goes by as an author.
    pub fn save_author(&self, name: &str) -> Result<(), Error> {
        self.change_state(|state| name.clone_into(&mut state.author))
    }

    /// A file that the editor has made is the player's own. If that cannot be noted, all that
    /// follows is one question too many.
    pub(crate) fn note_if_new(&self, path: &Path, is_new: bool) {
        if is_new && path.to_str().is_some() {
            let _ = self.change_state(|state| {
                state
                    .own
                    .retain(|own| own != path && self.storage.is_file(own));
                state.own.insert(0, path.to_owned());
            });
        }
    }

    /// Takes the author's name from another machine's file. Its paths mean nothing here.
    pub(crate) fn merge_state(&self, bytes: &[u8]) -> Result<(), Error> {
        let other = versioned::from_bytes::<State>(bytes).unwrap_or_default();
        self.change_state(|state| {
            if state.author.is_empty() {
                state.author = other.author;
            }
            state.last = state.last.take().or(other
                .last
                .filter(|last| matches!(last.origin, Origin::Bundled(_))));
        })
    }

    fn change_state(&self, change: impl FnOnce(&mut State)) -> Result<(), Error> {
        let lock = self.lock_to_write(&self.state_file())?;
        let (stored, known) = Stored::read::<State>(self.storage(), &self.state_file());
        let mut state = known.clone().unwrap_or_default();
        change(&mut state);
        if Some(&state) == known.as_ref() {
            return Ok(());
        }
        stored.write(&state, &lock)
    }
}
