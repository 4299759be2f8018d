//! The files of the index, and how it tells that a file of the player's has changed.

use std::fs::{self, Metadata};
use std::io::{self, BufWriter, IntoInnerError, Write};
use std::path::Path;
use std::time::{Duration, UNIX_EPOCH};

use flate2::CrcWriter;
use serde::de::{DeserializeOwned, Error};
use serde::{Deserialize, Deserializer, Serialize};
use sokoban_core::Fingerprint;

use crate::atomic::{Draft, folder_of};

/// Another release may read a level file differently. Raise the last number with the layout.
const EDITION: &str = concat!(env!("CARGO_PKG_VERSION"), "/3");
/// The coarsest clock of a file system, which is FAT's.
const CLOCK_TICK: Duration = Duration::from_secs(2);

/// A file's size and its time of change.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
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

/// Reads a fingerprint where it lies. Its own way would copy the text of each first.
pub(super) fn fingerprint<'a, D: Deserializer<'a>>(from: D) -> Result<Fingerprint, D::Error> {
    <&str>::deserialize(from)?.parse().map_err(D::Error::custom)
}

pub(super) fn load<T: DeserializeOwned>(path: &Path) -> Option<T> {
    let bytes = fs::read(path).ok()?;
    let (body, sum) = bytes.split_last_chunk()?;
    let contents = body.strip_prefix(EDITION.as_bytes())?;
    (crc32fast::hash(body).to_le_bytes() == *sum).then(|| postcard::from_bytes(contents).ok())?
}

/// A failure costs only time, on the next run.
pub(super) fn save(path: &Path, contents: &impl Serialize) {
    let _ = write(path, contents);
}

fn write(path: &Path, contents: &impl Serialize) -> Result<(), Box<dyn std::error::Error>> {
    fs::create_dir_all(folder_of(path))?;
    let mut draft = Draft::begin(path)?;
    let mut body = BufWriter::with_capacity(1 << 16, CrcWriter::new(&mut draft));
    body.write_all(EDITION.as_bytes())?;
    postcard::to_io(contents, &mut body)?;
    let sum = (body.into_inner().map_err(IntoInnerError::into_error)?.crc()).sum();
    draft.write_all(&sum.to_le_bytes())?;
    Ok(draft.commit()?)
}
