//! Reading all the levels at a path at once.

use std::path::{Path, PathBuf};

use sokoban_format::Collection;

use super::reading::{FoundFile, Reading, read};
use crate::Error;

/// A collection and the file that it came from.
#[derive(Clone, Debug, Default)]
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
