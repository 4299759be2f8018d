//! The files of the index, and how it tells that a file of the player's has changed.

use std::fs::{self, Metadata};
use std::io;
use std::path::Path;
use std::time::{Duration, UNIX_EPOCH};

use serde::{Deserialize, Serialize, de::DeserializeOwned};

use crate::atomic;

/// Another release may read a level file differently. Raise the last number with the layout.
const EDITION: &str = concat!(env!("CARGO_PKG_VERSION"), "/1");
/// The coarsest clock of a file system, which is FAT's.
const CLOCK_TICK: Duration = Duration::from_secs(2);

/// A file's size and its time of change.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct Stamp {
    size: u64,
    changed: Duration,
}

impl Stamp {
    /// A file that has only just changed has none, for it may change again within the same tick.
    pub(super) fn of(metadata: io::Result<Metadata>) -> Option<Self> {
        let metadata = metadata.ok()?;
        let changed = metadata.modified().ok()?;
        let age = changed.elapsed().unwrap_or_else(|ahead| ahead.duration());
        (age > CLOCK_TICK).then(|| Self {
            size: metadata.len(),
            changed: changed.duration_since(UNIX_EPOCH).unwrap_or_default(),
        })
    }
}

pub(super) fn load<T: DeserializeOwned>(path: &Path) -> Option<T> {
    let bytes = fs::read(path).ok()?;
    let (body, sum) = bytes.split_last_chunk()?;
    (checksum(body) == *sum).then(|| postcard::from_bytes(body).ok())?
}

/// A failure costs only time, on the next run.
pub(super) fn save(path: &Path, contents: &impl Serialize) {
    if let Ok(mut bytes) = postcard::to_allocvec(contents)
        && let Some(Ok(())) = path.parent().map(fs::create_dir_all)
    {
        bytes.extend(checksum(&bytes));
        let _ = atomic::replace(path, &bytes);
    }
}

fn checksum(body: &[u8]) -> [u8; 4] {
    let mut hasher = crc32fast::Hasher::new();
    hasher.update(EDITION.as_bytes());
    hasher.update(body);
    hasher.finalize().to_le_bytes()
}
