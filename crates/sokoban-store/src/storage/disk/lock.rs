//! Keeping other programs out while the player's files change, on any file system.

use std::fs::{self, File, TryLockError};
use std::io;
use std::path::{Path, PathBuf};
use std::time::Duration;

use super::{age, retry};
use crate::Lock;

/// No write takes this long, so an older marker was left by a program that was killed.
const MARKER_LIFETIME: Duration = Duration::from_secs(30);

/// A folder that only one program can make, for a network mount that has no locks.
#[derive(Debug)]
struct Marker(PathBuf);

pub(super) fn take(path: &Path, wait: Duration) -> io::Result<Lock> {
    let file = File::create(path)?;
    match retry::lock(&file, wait) {
        Ok(()) => Ok(Box::new(file)),
        Err(TryLockError::WouldBlock) => Err(io::ErrorKind::WouldBlock.into()),
        Err(TryLockError::Error(_)) => Ok(Box::new(mark(path.with_extension("held"), wait)?)),
    }
}

fn mark(marker: PathBuf, wait: Duration) -> io::Result<Marker> {
    let made = fs::metadata(&marker).and_then(|found| found.modified());
    if made.is_ok_and(|made| age(made) > MARKER_LIFETIME) {
        let _ = fs::remove_dir(&marker);
    }
    let is_held = |error: &io::Error| error.kind() == io::ErrorKind::AlreadyExists;
    match retry::within(wait, is_held, || fs::create_dir(&marker)) {
        Err(error) if is_held(&error) => Err(io::ErrorKind::WouldBlock.into()),
        made => made.map(|()| Marker(marker)),
    }
}

impl Drop for Marker {
    fn drop(&mut self) {
        let _ = fs::remove_dir(&self.0);
    }
}

#[cfg(all(test, unix))]
mod tests {
    use super::*;

    #[test]
    fn a_marker_keeps_others_out_until_it_is_dropped_or_old() {
        let folder = tempfile::TempDir::new().unwrap();
        let marker = folder.path().join("lock.held");
        let mark = || mark(marker.clone(), Duration::ZERO);
        let held = mark().unwrap();
        assert_eq!(mark().unwrap_err().kind(), io::ErrorKind::WouldBlock);
        drop(held);

        std::mem::forget(mark().unwrap());
        let long_ago = std::time::SystemTime::now() - 2 * MARKER_LIFETIME;
        File::open(&marker).unwrap().set_modified(long_ago).unwrap();
        assert!(mark().is_ok());
    }
}
