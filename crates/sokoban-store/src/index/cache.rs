//! The files of the index, and how it tells that a file of the player's has changed.

use std::io::{BufWriter, IntoInnerError, Write};
use std::path::Path;
use std::time::{Duration, UNIX_EPOCH};

use flate2::CrcWriter;
use serde::de::{DeserializeOwned, Error};
use serde::{Deserialize, Deserializer, Serialize};
use sokoban_core::Fingerprint;

use crate::storage::{folder_of, read_if_present};
use crate::{Home, Over, Storage};

/// Another release may read a level file differently. Raise the last number with the layout.
const EDITION: &str = concat!(env!("CARGO_PKG_VERSION"), "/3");

/// A file's size and its time of change.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub(super) struct Stamp {
    size: u64,
    changed: Duration,
}

impl Stamp {
    /// A file that has only just changed has none, for it may change again within the same tick.
    pub(super) fn of(storage: &dyn Storage, path: &Path) -> Option<Self> {
        let info = storage.info(path).ok().filter(|info| info.is_settled)?;
        Some(Self {
            size: info.size,
            changed: info.changed.duration_since(UNIX_EPOCH).unwrap_or_default(),
        })
    }
}

/// Reads a fingerprint where it lies. Its own way would copy the text of each first.
pub(super) fn fingerprint<'a, D: Deserializer<'a>>(from: D) -> Result<Fingerprint, D::Error> {
    <&str>::deserialize(from)?.parse().map_err(D::Error::custom)
}

pub(super) fn load<T: DeserializeOwned>(home: &Home, name: &str) -> Option<T> {
    let bytes = read_if_present(home.storage(), &home.index_folder().join(name)).ok()??;
    let (body, sum) = bytes.split_last_chunk()?;
    let contents = body.strip_prefix(EDITION.as_bytes())?;
    (crc32fast::hash(body).to_le_bytes() == *sum).then(|| postcard::from_bytes(contents).ok())?
}

/// A failure costs only time, on the next run.
pub(super) fn save(home: &Home, name: &str, contents: &impl Serialize) {
    let _ = write(home.storage(), &home.index_folder().join(name), contents);
}

fn write(
    storage: &dyn Storage,
    path: &Path,
    contents: &impl Serialize,
) -> Result<(), Box<dyn std::error::Error>> {
    storage.make_folder(folder_of(path))?;
    let mut new = storage.replace(path)?;
    let mut body = BufWriter::with_capacity(1 << 16, CrcWriter::new(&mut new));
    body.write_all(EDITION.as_bytes())?;
    postcard::to_io(contents, &mut body)?;
    let sum = (body.into_inner().map_err(IntoInnerError::into_error)?.crc()).sum();
    new.write_all(&sum.to_le_bytes())?;
    Ok(new.commit(Over::Anything)?)
}
