//! What was saved while another program held the lock, and waits to be merged into its file.
//!
//! Each save has a file of its own in `waiting/`, so it needs no lock. A reader must read these
//! before the file that they wait for, as a writer removes them only after it has written that.

use std::path::{Path, PathBuf};
use std::time::UNIX_EPOCH;

use serde::Serialize;

use crate::storage::{folder_of, make_folder};
use crate::versioned::{self, Stored};
use crate::{Error, Storage};

/// The saves that wait for one stored file.
pub(crate) struct Waiting(Vec<PathBuf>);

impl Waiting {
    pub(crate) fn folder_in(folder: &Path) -> PathBuf {
        folder.join("waiting")
    }

    /// Leaves `contents` to be merged into `file` by whoever next has the lock.
    pub(crate) fn leave(
        storage: &dyn Storage,
        file: &Path,
        version: i64,
        contents: &impl Serialize,
    ) -> Result<(), Error> {
        let folder = Self::folder_in(folder_of(file));
        make_folder(storage, &folder)?;
        let now = storage.now().duration_since(UNIX_EPOCH).unwrap_or_default();
        let text = versioned::text(file, version, contents)?;
        // The sum tells apart two programs at one moment, and the search one on a coarse clock.
        let sum = crc32fast::hash(text.as_bytes());
        let name = folder.join(file.file_name().unwrap_or_default());
        let mut paths =
            (now.as_nanos()..).map(|time| name.with_extension(format!("{time}-{sum}.toml")));
        let free = paths.find(|path| !storage.is_file(path));
        storage.write(&free.unwrap_or(name), text.as_bytes())
    }

    /// Where `bytes`, which are another machine's `file`, can wait for this one's.
    pub(crate) fn name_for(file: &Path, bytes: &[u8]) -> PathBuf {
        let name = Self::folder_in(folder_of(file)).join(file.file_prefix().unwrap_or_default());
        name.with_extension(format!("0-{}.toml", crc32fast::hash(bytes)))
    }

    /// The saves that wait for `file`, the oldest first.
    pub(crate) fn find(storage: &dyn Storage, file: &Path) -> Vec<PathBuf> {
        let folder = Self::folder_in(folder_of(file));
        let children = storage.list(&folder).into_iter().flatten();
        let paths = children.map(|child| folder.join(child.name));
        let mut paths =
            Vec::from_iter(paths.filter(|path| path.file_prefix() == file.file_prefix()));
        paths.sort();
        paths
    }

    /// Gives `take` what each holds. One that cannot be read whole is never cleared.
    pub(crate) fn read<'a, T>(
        storage: &dyn Storage,
        file: &Path,
        read: impl Fn(&Path) -> (Stored<'a>, T),
        mut take: impl FnMut(T),
    ) -> Self {
        let mut paths = Self::find(storage, file);
        paths.retain(|path| {
            let (stored, contents) = read(path);
            take(contents);
            stored.salvaged(()).problems.is_empty()
        });
        Self(paths)
    }

    /// Removes them, once all that they hold is in their file or in a later one of them.
    pub(crate) fn clear(self, storage: &dyn Storage) {
        for path in self.0 {
            // One that stays is merged again, which changes nothing.
            let _ = storage.remove(&path);
        }
    }
}
