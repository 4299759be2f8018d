//! What was saved while another program held the lock, and waits to be merged into its file.
//!
//! Each save has a file of its own in `waiting/`, so it needs no lock. A reader must read these
//! before the file that they wait for, as a writer removes them only after it has written that.

use std::path::{Path, PathBuf};
use std::time::{SystemTime, UNIX_EPOCH};
use std::{fs, process};

use serde::Serialize;

use crate::{Error, versioned};

/// The saves that wait for one stored file.
#[derive(Default)]
pub(crate) struct Waiting(Vec<PathBuf>);

impl Waiting {
    pub(crate) fn folder_in(folder: &Path) -> PathBuf {
        folder.join("waiting")
    }

    fn folder_for(file: &Path) -> PathBuf {
        Self::folder_in(file.parent().unwrap_or(file))
    }

    /// Leaves `contents` to be merged into `file` by whoever next has the lock.
    pub(crate) fn leave(file: &Path, version: i64, contents: &impl Serialize) -> Result<(), Error> {
        let folder = Self::folder_for(file);
        fs::create_dir_all(&folder).map_err(Error::write(&folder))?;
        let now = SystemTime::now()
            .duration_since(UNIX_EPOCH)
            .unwrap_or_default();
        let name = folder.join(file.file_name().unwrap_or_default());
        let path = name.with_extension(format!("{}-{}.toml", now.as_nanos(), process::id()));
        versioned::write_new(&path, version, contents)
    }

    /// The saves that wait for `file`, the oldest first.
    pub(crate) fn find(file: &Path) -> Self {
        let entries = fs::read_dir(Self::folder_for(file))
            .into_iter()
            .flatten()
            .flatten();
        let paths = entries.map(|entry| entry.path());
        let mut paths: Vec<_> = paths
            .filter(|path| path.file_prefix() == file.file_prefix())
            .collect();
        paths.sort();
        Self(paths)
    }

    pub(crate) fn files(&self) -> impl Iterator<Item = &Path> {
        self.0.iter().map(PathBuf::as_path)
    }

    /// Forgets those that `is_read` could not read whole, so that they are never cleared.
    pub(crate) fn retain(&mut self, mut is_read: impl FnMut(&Path) -> bool) {
        self.0.retain(|path| is_read(path));
    }

    /// Removes them, once all that they hold is in their file or in a later one of them.
    pub(crate) fn clear(self) {
        for path in self.0 {
            // One that stays is merged again, which changes nothing.
            let _ = fs::remove_file(path);
        }
    }
}
