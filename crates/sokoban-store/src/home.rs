//! Where the player's files are, and the lock that guards them.

use std::io;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

use crate::storage::{folder_of, make_folder};
use crate::{Error, Lock, Storage};

/// A sound program holds the lock for one write.
const LOCK_WAIT: Duration = Duration::from_secs(1);
/// The wait once the last one was in vain, so that a queue of saves does not add up.
const SHORT_LOCK_WAIT: Duration = Duration::from_millis(10);

/// The player's folders. Nothing is created until something is written.
#[derive(Clone, Debug)]
pub struct Home {
    pub(crate) storage: Arc<dyn Storage>,
    pub(crate) config: PathBuf,
    pub(crate) data: PathBuf,
    was_busy: Arc<AtomicBool>,
}

impl Home {
    /// Settings and data both in `folder` of `storage`.
    pub fn new(storage: Arc<dyn Storage>, folder: &Path) -> Self {
        Self {
            storage,
            config: folder.to_owned(),
            data: folder.to_owned(),
            was_busy: Arc::default(),
        }
    }

    /// Where these files are kept, and all level files too.
    pub fn storage(&self) -> &dyn Storage {
        &*self.storage
    }

    pub fn settings_file(&self) -> PathBuf {
        self.config.join("settings.toml")
    }

    /// The folder of the player's own levels.
    pub fn levels_folder(&self) -> PathBuf {
        self.data.join("levels")
    }

    pub fn skins_folder(&self) -> PathBuf {
        self.data.join("skins")
    }

    pub(crate) fn records_folder(&self) -> PathBuf {
        self.data.join("records")
    }

    pub(crate) fn attempts_folder(&self) -> PathBuf {
        self.data.join("attempts")
    }

    pub(crate) fn drafts_folder(&self) -> PathBuf {
        self.data.join("drafts")
    }

    pub(crate) fn state_file(&self) -> PathBuf {
        self.data.join("state.toml")
    }

    pub(crate) fn favourites_file(&self) -> PathBuf {
        self.data.join("favourites.toml")
    }

    pub(crate) fn index_folder(&self) -> PathBuf {
        self.data.join("index")
    }

    /// Makes the levels folder, so that the player finds it.
    ///
    /// # Errors
    /// If the folder cannot be made, which means that nothing can be saved.
    pub fn prepare(&self) -> Result<(), Error> {
        make_folder(self.storage(), &self.levels_folder())
    }

    /// Makes the folder of `file`, and waits for other programs to finish writing.
    /// After a second at most it gives up with [`Error::Busy`].
    pub(crate) fn lock_to_write(&self, file: &Path) -> Result<Lock, Error> {
        make_folder(self.storage(), &self.data)?;
        make_folder(self.storage(), folder_of(file))?;
        let path = self.data.join("lock");
        let wait = if self.was_busy.load(Ordering::Relaxed) {
            SHORT_LOCK_WAIT
        } else {
            LOCK_WAIT
        };
        let locked = self.storage.lock(&path, wait);
        self.was_busy.store(locked.is_err(), Ordering::Relaxed);
        locked.map_err(|cause| match cause.kind() {
            io::ErrorKind::WouldBlock => Error::Busy(file.to_owned()),
            _ => Error::Write { path, cause },
        })
    }
}
