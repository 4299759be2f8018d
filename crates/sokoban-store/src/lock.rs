//! Keeping other programs out while the player's files change, on any file system.

use std::fs::{self, File, TryLockError};
use std::io;
use std::path::{Path, PathBuf};
use std::time::Duration;

use crate::retry;

/// No write takes this long, so an older marker was left by a program that was killed.
const MARKER_LIFETIME: Duration = Duration::from_secs(30);

/// While this lives, no other program changes the player's files.
pub(crate) enum Lock {
    File {
        _locked: File,
    },
    /// A folder that only one program can make, for a network mount that has no locks.
    Marker(PathBuf),
}

impl Lock {
    pub(crate) fn take(path: &Path, wait: Duration) -> Result<Self, TryLockError> {
        let file = File::create(path).map_err(TryLockError::Error)?;
        match retry::lock(&file, wait) {
            Err(TryLockError::Error(_)) => Self::mark(path.with_extension("held"), wait),
            locked => locked.map(|()| Self::File { _locked: file }),
        }
    }

    fn mark(marker: PathBuf, wait: Duration) -> Result<Self, TryLockError> {
        if let Ok(made) = fs::metadata(&marker).and_then(|found| found.modified())
            && made.elapsed().unwrap_or_else(|ahead| ahead.duration()) > MARKER_LIFETIME
        {
            let _ = fs::remove_dir(&marker);
        }
        let is_held = |error: &io::Error| error.kind() == io::ErrorKind::AlreadyExists;
        match retry::within(wait, is_held, || fs::create_dir(&marker)) {
            Ok(()) => Ok(Self::Marker(marker)),
            Err(error) if is_held(&error) => Err(TryLockError::WouldBlock),
            Err(error) => Err(TryLockError::Error(error)),
        }
    }
}

impl Drop for Lock {
    fn drop(&mut self) {
        if let Self::Marker(marker) = self {
            let _ = fs::remove_dir(marker);
        }
    }
}

#[cfg(all(test, unix))]
mod tests {
    use super::*;

    #[test]
    fn a_marker_keeps_others_out_until_it_is_dropped_or_old() {
        let folder = tempfile::TempDir::new().unwrap();
        let marker = folder.path().join("lock.held");
        let mark = || Lock::mark(marker.clone(), Duration::ZERO);
        let held = mark().unwrap();
        assert!(matches!(mark(), Err(TryLockError::WouldBlock)));
        drop(held);

        std::mem::forget(mark().unwrap());
        let long_ago = std::time::SystemTime::now() - 2 * MARKER_LIFETIME;
        File::open(&marker).unwrap().set_modified(long_ago).unwrap();
        assert!(mark().is_ok());
    }
}
