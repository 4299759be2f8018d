//! The one way of changing a level file: read it again, change only what must change, and
//! replace it atomically unless it has changed meanwhile.

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::Path;
use std::time::Duration;

use sokoban_format::{Collection, Document, Format};

use super::archive::{is_archive_name, is_packed};
use super::place::FilePlace;
use super::reading::bytes_of;
use crate::atomic::{folder_of, target_of};
use crate::{Draft, Error, retry};

/// How often a change is made anew because another program wrote first.
const MOST_TRIES: usize = 20;
const TURN_WAIT: Duration = Duration::from_secs(1);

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

/// Whether the levels at `path` are in an archive, going by its name.
pub fn is_in_archive(path: &Path) -> bool {
    FilePlace::of(path).member.is_some() || is_archive_name(path)
}

/// All that the file `path` holds, to be changed. A missing one holds nothing yet.
///
/// # Errors
/// If it cannot be read, or is of a kind that cannot be changed.
pub fn read_to_change(path: &Path) -> Result<Collection, Error> {
    Ok(document(path, contents(path)?.as_deref())?.into_collection())
}

/// Applies `change` to the file as it is now, making that if there is none.
pub(super) fn change_file<T>(
    path: &Path,
    mut change: impl FnMut(&mut Document) -> Result<T, Refusal>,
) -> Result<Changed<T>, Error> {
    refuse_archive(path)?;
    let folder = folder_of(path);
    fs::create_dir_all(folder).map_err(Error::write(folder))?;
    for _ in 0..MOST_TRIES {
        let before = contents(path)?;
        let mut document = document(path, before.as_deref())?;
        let outcome = change(&mut document).map_err(|refusal| match refusal {
            Refusal::Missing => Error::Changed(path.to_owned()),
            Refusal::Format(cause) => unchangeable(path, cause),
            Refusal::Other(problem) => problem,
        })?;
        let made = match before.as_deref().unwrap_or_default() == document.as_bytes() {
            true => Ok(()),
            false => replace_if(path, document.as_bytes(), before.as_deref()),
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

fn replace_if(path: &Path, bytes: &[u8], before: Option<&[u8]>) -> Result<(), Error> {
    let mut draft = Draft::begin(path)?;
    draft.write_all(bytes).map_err(Error::write(path))?;
    let _turn = take_turn(path);
    draft.commit_if(|| match contents(path)?.as_deref() == before {
        true => Ok(()),
        false => Err(Error::Changed(path.to_owned())),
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

fn refuse_archive(path: &Path) -> Result<(), Error> {
    match is_in_archive(path) {
        true => Err(Error::Packed(path.to_owned())),
        false => Ok(()),
    }
}

/// Keeps our own programs from replacing files of one folder at the same moment. Where that
/// fails, the check ahead of the rename still guards the file.
fn take_turn(path: &Path) -> Option<File> {
    let folder = File::open(folder_of(&target_of(path).ok()??)).ok()?;
    retry::lock(&folder, TURN_WAIT).ok().map(|()| folder)
}

fn contents(path: &Path) -> Result<Option<Vec<u8>>, Error> {
    refuse_archive(path)?;
    let bytes = match fs::metadata(path) {
        Err(error) if error.kind() == io::ErrorKind::NotFound => return Ok(None),
        Ok(found) if !found.is_file() => Err(io::Error::other("it is not a file")),
        _ => bytes_of(path),
    };
    match bytes.map_err(Error::read(path))? {
        bytes if is_packed(&bytes) => Err(Error::Packed(path.to_owned())),
        bytes => Ok(Some(bytes)),
    }
}
