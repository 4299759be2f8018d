//! The one way of changing a level file: read it again, change only what must change, and
//! replace it atomically unless it has changed meanwhile.

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::time::Duration;

use sokoban_format::{Collection, Document};

use super::archive::{is_archive_name, is_packed};
use super::place::FilePlace;
use super::reading::bytes_of;
use crate::atomic::{folder_of, target_of};
use crate::{Draft, Error, retry};

/// How often a change is made anew because another program wrote first.
const MOST_TRIES: usize = 5;
const TURN_WAIT: Duration = Duration::from_secs(1);

/// A level file after a change.
#[derive(Clone, Debug)]
pub struct Edited {
    /// All that it holds now.
    pub collection: Collection,
    /// The index of the level that was changed, added or moved, or where a deleted one was.
    pub index: usize,
    /// Takes the change back.
    pub undo: Undo,
}

/// Takes back one change of a file, byte for byte.
#[derive(Clone, Debug)]
pub struct Undo {
    path: PathBuf,
    /// No bytes means no file.
    before: Option<Vec<u8>>,
    after: Option<Vec<u8>>,
    index: usize,
}

impl Undo {
    /// The file.
    pub fn path(&self) -> &Path {
        &self.path
    }

    /// Restores the file. The `undo` of the result makes the change again.
    ///
    /// # Errors
    /// [`Error::Changed`] if the file is not as the change left it, or if it cannot be written.
    pub fn apply(&self) -> Result<Edited, Error> {
        let document = Document::from_bytes(self.before.clone().unwrap_or_default());
        let collection = document
            .map_err(Error::format(&self.path))?
            .into_collection();
        let undo = Self {
            before: self.after.clone(),
            after: self.before.clone(),
            ..self.clone()
        };
        let _turn = take_turn(&self.path);
        undo.make_change()?;
        Ok(Edited {
            collection,
            index: self.index,
            undo,
        })
    }

    fn make_change(&self) -> Result<(), Error> {
        let path = &self.path;
        let check = || match contents(path)? == self.before {
            true => Ok(()),
            false => Err(Error::Changed(path.clone())),
        };
        let Some(bytes) = &self.after else {
            check()?;
            let removed = target_of(path).and_then(|file| file.map_or(Ok(()), fs::remove_file));
            return removed.map_err(Error::write(path));
        };
        let mut draft = Draft::begin(path)?;
        draft.write_all(bytes).map_err(Error::write(path))?;
        draft.commit_if(check)
    }
}

/// Why a change was not made.
pub(super) enum Refusal {
    /// The level is no longer in the file as it was read.
    Missing,
    Format(sokoban_format::Error),
}

impl From<sokoban_format::Error> for Refusal {
    fn from(cause: sokoban_format::Error) -> Self {
        Self::Format(cause)
    }
}

/// Applies `change`, which returns the index that it is about, to the file as it is now.
/// A missing file is made, and one that is left blank is removed.
pub(super) fn change_file(
    path: &Path,
    mut change: impl FnMut(&mut Document) -> Result<usize, Refusal>,
) -> Result<Edited, Error> {
    let owned = || path.to_owned();
    if FilePlace::of(path).member.is_some() || is_archive_name(path) {
        return Err(Error::Packed(owned()));
    }
    let folder = folder_of(path);
    fs::create_dir_all(folder).map_err(Error::write(folder))?;
    let _turn = take_turn(path);
    for _ in 0..MOST_TRIES {
        let before = contents(path)?;
        if before.as_deref().is_some_and(is_packed) {
            return Err(Error::Packed(owned()));
        }
        let document = Document::from_bytes(before.clone().unwrap_or_default());
        let unchangeable = |cause| Error::Unchangeable {
            path: owned(),
            cause,
        };
        let mut document = document.map_err(unchangeable)?;
        let index = change(&mut document).map_err(|refusal| match refusal {
            Refusal::Missing => Error::Changed(owned()),
            Refusal::Format(cause) => unchangeable(cause),
        })?;

        let after =
            Some(document.as_bytes().to_vec()).filter(|bytes| !bytes.trim_ascii().is_empty());
        let undo = Undo {
            path: owned(),
            before,
            after,
            index,
        };
        let made = if undo.after == undo.before {
            Ok(())
        } else {
            undo.make_change()
        };
        if !matches!(made, Err(Error::Changed(_))) {
            let collection = document.into_collection();
            return made.map(|()| Edited {
                collection,
                index,
                undo,
            });
        }
    }
    Err(Error::Changed(owned()))
}

/// Keeps our own programs from changing files of one folder at the same moment. Where that
/// fails, the check ahead of the rename still guards the file.
fn take_turn(path: &Path) -> Option<File> {
    let folder = File::open(folder_of(&target_of(path).ok()??)).ok()?;
    retry::lock(&folder, TURN_WAIT).ok().map(|()| folder)
}

fn contents(path: &Path) -> Result<Option<Vec<u8>>, Error> {
    match fs::metadata(path) {
        Err(error) if error.kind() == io::ErrorKind::NotFound => Ok(None),
        Ok(found) if !found.is_file() => Err(io::Error::other("it is not a file")),
        _ => bytes_of(path).map(Some),
    }
    .map_err(Error::read(path))
}
