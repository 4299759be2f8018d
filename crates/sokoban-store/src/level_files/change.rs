//! The one way of changing a level file: read it again, change only what must change, and
//! replace it atomically unless it has changed meanwhile.

use std::io::{self, Write};
use std::path::{Path, PathBuf};

use sokoban_format::{Collection, Document, Format};

use super::archive::{is_archive_name, is_packed};
use super::place::FilePlace;
use super::reading::bytes_of;
use crate::storage::{folder_of, make_folder};
use crate::{Error, Kind, Over, Storage};

/// How often a change is made anew because another program wrote first.
const MOST_TRIES: usize = 20;

/// A collection and the file that it came from.
#[derive(Clone, Debug, Default)]
pub struct LevelFile {
    pub path: PathBuf,
    pub collection: Collection,
}

/// A level file after a change, and what the change had to tell.
pub(super) struct Changed<T> {
    pub collection: Collection,
    pub outcome: T,
    /// Whether the change made the file.
    pub is_new: bool,
}

/// Why a change was not made.
pub(super) enum Refusal {
    /// The level is no longer in the file as it was read.
    Missing,
    Format(sokoban_format::Error),
    /// Another file had to be written first, and could not be.
    Other(Error),
}

impl From<sokoban_format::Error> for Refusal {
    fn from(cause: sokoban_format::Error) -> Self {
        Self::Format(cause)
    }
}

/// All that the file `path` holds, to be changed. A missing one holds nothing yet.
pub fn read_to_change(storage: &dyn Storage, path: &Path) -> Result<Collection, Error> {
    Ok(document(path, contents(storage, path)?.as_deref())?.into_collection())
}

/// Applies `change` to the file as it is now, making that if there is none.
pub(super) fn change_file<T>(
    storage: &dyn Storage,
    path: &Path,
    mut change: impl FnMut(&mut Document) -> Result<T, Refusal>,
) -> Result<Changed<T>, Error> {
    for _ in 0..MOST_TRIES {
        let before = contents(storage, path)?;
        let mut document = document(path, before.as_deref())?;
        let outcome = change(&mut document).map_err(|refusal| match refusal {
            Refusal::Missing => Error::Changed(path.to_owned()),
            Refusal::Format(cause) => unchangeable(path, cause),
            Refusal::Other(problem) => problem,
        })?;
        let made = match before.as_deref().unwrap_or_default() == document.as_bytes() {
            true => Ok(()),
            false => replace_if(storage, path, document.as_bytes(), before.as_deref()),
        };
        if !matches!(made, Err(Error::Changed(_))) {
            return made.map(|()| Changed {
                collection: document.into_collection(),
                outcome,
                is_new: before.is_none(),
            });
        }
    }
    Err(Error::Changed(path.to_owned()))
}

fn replace_if(
    storage: &dyn Storage,
    path: &Path,
    bytes: &[u8],
    before: Option<&[u8]>,
) -> Result<(), Error> {
    make_folder(storage, folder_of(path))?;
    let mut new = storage.replace(path).map_err(Error::write(path))?;
    let written = new
        .write_all(bytes)
        .and_then(|()| new.commit(before.map_or(Over::Nothing, Over::Bytes)));
    written.map_err(|cause| match cause.kind() {
        io::ErrorKind::AlreadyExists => Error::Changed(path.to_owned()),
        _ => Error::write(path)(cause),
    })
}

/// A new file gets the format that its name promises.
fn document(path: &Path, bytes: Option<&[u8]>) -> Result<Document, Error> {
    let blank = || Collection::new().write(Format::from_path(path).unwrap_or(Format::Sok));
    let bytes = bytes.filter(|bytes| !bytes.is_empty());
    Document::from_bytes(bytes.map_or_else(|| blank().into_bytes(), Vec::from))
        .map_err(|cause| unchangeable(path, cause))
}

fn unchangeable(path: &Path, cause: sokoban_format::Error) -> Error {
    let path = path.to_owned();
    Error::Unchangeable { path, cause }
}

fn contents(storage: &dyn Storage, path: &Path) -> Result<Option<Vec<u8>>, Error> {
    if FilePlace::of(storage, path).member.is_some() || is_archive_name(path) {
        return Err(Error::Packed(path.to_owned()));
    }
    let bytes = match storage.info(path) {
        Err(error) if error.kind() == io::ErrorKind::NotFound => return Ok(None),
        Ok(found) if found.kind != Kind::File => Err(io::Error::other("it is not a file")),
        _ => bytes_of(storage, path),
    };
    match bytes.map_err(Error::read(path))? {
        bytes if is_packed(&bytes) => Err(Error::Packed(path.to_owned())),
        bytes => Ok(Some(bytes)),
    }
}
