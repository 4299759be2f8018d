//! Where the player's files are, and the lock that guards them.

use std::env;
use std::fs::{self, TryLockError};
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

use etcetera::BaseStrategy;

use crate::Error;
use crate::lock::Lock;

/// A sound program holds the lock for one write.
const LOCK_WAIT: Duration = Duration::from_secs(1);
/// The wait once the last one was in vain, so that a queue of saves does not add up.
const SHORT_LOCK_WAIT: Duration = Duration::from_millis(10);

/// The player's folders. Nothing is created until something is written.
#[derive(Clone, Debug)]
pub struct Home {
    config: PathBuf,
    data: PathBuf,
    was_busy: Arc<AtomicBool>,
}

impl Home {
    /// The folder that `SOKOBAN_HOME` names, or else the platform's usual ones.
    ///
    /// # Errors
    /// If the platform names no home folder.
    pub fn locate() -> Result<Self, Error> {
        if let Some(folder) = env::var_os("SOKOBAN_HOME").filter(|f| !f.is_empty()) {
            return Ok(Self::at(Path::new(&folder)));
        }
        let platform = etcetera::choose_base_strategy().map_err(|_| Error::NoHome)?;
        Ok(Self {
            config: platform.config_dir().join("sokoban"),
            data: platform.data_dir().join("sokoban"),
            was_busy: Arc::default(),
        })
    }

    /// Settings and data both in `folder`.
    pub fn at(folder: &Path) -> Self {
        let folder = std::path::absolute(folder).unwrap_or_else(|_| folder.to_owned());
        Self {
            config: folder.clone(),
            data: folder,
            was_busy: Arc::default(),
        }
    }

    /// The settings file.
    pub fn settings_file(&self) -> PathBuf {
        self.config.join("settings.toml")
    }

    /// The folder of the player's own levels.
    pub fn levels_folder(&self) -> PathBuf {
        self.data.join("levels")
    }

    /// The folder of the player's skins.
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
        let levels = self.levels_folder();
        fs::create_dir_all(&levels).map_err(Error::write(&levels))
    }

    /// Makes the folder of `file`, and waits for other programs to finish writing.
    /// After a second at most it gives up with [`Error::Busy`].
    pub(crate) fn lock_to_write(&self, file: &Path) -> Result<Lock, Error> {
        for folder in [Some(&*self.data), file.parent()].into_iter().flatten() {
            fs::create_dir_all(folder).map_err(Error::write(folder))?;
        }
        let path = self.data.join("lock");
        let wait = if self.was_busy.load(Ordering::Relaxed) {
            SHORT_LOCK_WAIT
        } else {
            LOCK_WAIT
        };
        let locked = Lock::take(&path, wait);
        self.was_busy.store(locked.is_err(), Ordering::Relaxed);
        match locked {
            Ok(lock) => Ok(lock),
            Err(TryLockError::WouldBlock) => Err(Error::Busy(file.to_owned())),
            Err(TryLockError::Error(cause)) => Err(Error::Write { path, cause }),
        }
    }
}
