//! Reading all the levels at a path at once.

use std::collections::HashMap;
use std::io::Read;
use std::path::{Path, PathBuf};

use sokoban_format::Collection;

use super::merge::keep_levels;
use super::reading::{FoundFile, Reading, read, read_limited};
use crate::{Error, Home};

/// A collection and the file that it came from.
#[derive(Clone, Debug)]
pub struct LevelFile {
    /// The file, which may lead on into an archive.
    pub path: PathBuf,
    /// Its levels.
    pub collection: Collection,
}

/// What a file, a folder or an archive holds.
#[derive(Debug, Default)]
pub struct Opened {
    /// The files with levels, in order.
    pub files: Vec<LevelFile>,
    /// Why other level files could not be read.
    pub problems: Vec<Error>,
}

impl From<FoundFile> for LevelFile {
    fn from(found: FoundFile) -> Self {
        Self {
            path: found.place.to_path(),
            collection: found.levels.into(),
        }
    }
}

impl Reading<'_> {
    /// Builds every level. A reading that was cancelled gives what it had.
    ///
    /// # Errors
    /// If that gives no level at all.
    pub fn into_opened(self) -> Result<Opened, Error> {
        let mut opened = Opened::default();
        for found in self {
            match found {
                Ok(file) => opened.files.push(file.into()),
                Err(problem) => opened.problems.push(problem),
            }
        }
        if opened.files.is_empty() && !opened.problems.is_empty() {
            return Err(opened.problems.remove(0));
        }
        Ok(opened)
    }
}

/// All that [`read`] finds at `path`.
///
/// # Errors
/// If that gives no level at all.
pub fn open(path: &Path) -> Result<Opened, Error> {
    read(path).into_opened()
}

/// The first file that [`Reading::among`] finds in `path`.
///
/// # Errors
/// If its extension says that it holds levels, and it cannot be read as such.
pub fn read_if_levels(path: &Path) -> Result<Option<LevelFile>, Error> {
    let found = Reading::among(path.is_file().then(|| path.to_owned())).next();
    Ok(found.transpose()?.map(LevelFile::from))
}

/// Reads a collection from `source`, which `path` names in errors.
///
/// # Errors
/// If it cannot be read, is over the size limit or holds no level.
pub fn read_collection(source: impl Read, path: &Path) -> Result<Collection, Error> {
    let bytes = read_limited(source).map_err(Error::read(path))?;
    Collection::from_bytes(&bytes).map_err(Error::format(path))
}

/// Adds to `file` those of `levels` whose board it lacks, and the new solutions of the others.
pub fn add_new_levels(file: &mut Collection, levels: &Collection) {
    let boards = file.entries().iter().map(|entry| entry.board().cloned());
    let mut known: HashMap<_, _> = boards.zip(0..).collect();
    for entry in levels.entries() {
        let next = file.entries().len();
        let index = *known.entry(entry.board().cloned()).or_insert(next);
        let Some(twin) = file.entries_mut().get_mut(index) else {
            file.push(entry.clone());
            continue;
        };
        for solution in entry.solutions() {
            if twin.solutions().all(|own| own.moves() != solution.moves()) {
                twin.add_solution(
                    solution.title().unwrap_or("Solution"),
                    solution.moves().clone(),
                );
            }
        }
    }
}

impl Home {
    /// As [`keep_levels`].
    ///
    /// # Errors
    /// As [`keep_levels`].
    pub fn keep_levels(&self, path: &Path, levels: &Collection) -> Result<Collection, Error> {
        keep_levels(path, levels)
    }
}
