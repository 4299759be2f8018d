//! Level files on disk: opening a file or a folder, and keeping a new level.

use std::collections::HashMap;
use std::ffi::OsStr;
use std::fs::{self, File};
use std::io::Read;
use std::path::{Path, PathBuf};

use sokoban_format::{Collection, Format, MAX_FILE_BYTES};

use crate::{Error, Home, atomic};

/// A file with one of these is meant to hold levels, so its faults are reported.
const LEVEL_EXTENSIONS: [&str; 3] = ["xsb", "sok", "slc"];

/// A collection and the file that it came from.
#[derive(Clone, Debug)]
pub struct LevelFile {
    /// The file.
    pub path: PathBuf,
    /// Its levels.
    pub collection: Collection,
}

/// What a file or a folder holds.
#[derive(Debug, Default)]
pub struct Opened {
    /// The files with levels, in natural order.
    pub files: Vec<LevelFile>,
    /// Why other level files of the folder could not be read.
    pub problems: Vec<Error>,
}

/// Reads a level file, or those directly inside a folder.
///
/// # Errors
/// If that gives no level at all.
pub fn open(path: &Path) -> Result<Opened, Error> {
    let mut opened = Opened::default();
    if !path.is_dir() {
        opened.files.push(read_file(path)?);
        return Ok(opened);
    }
    for path in paths_in(path)? {
        match read_if_levels(&path) {
            Ok(file) => opened.files.extend(file),
            Err(problem) => opened.problems.push(problem),
        }
    }
    if opened.files.is_empty() {
        let problem = opened.problems.into_iter().next();
        return Err(problem.unwrap_or_else(|| Error::EmptyFolder(path.to_owned())));
    }
    Ok(opened)
}

/// Reads a file that was found in a folder, where pictures, notes and the like also live.
///
/// # Errors
/// If its extension says that it holds levels, and it cannot be read as such.
pub fn read_if_levels(path: &Path) -> Result<Option<LevelFile>, Error> {
    if !path.is_file() || is_one_of(path.file_prefix(), &["readme"]) {
        return Ok(None);
    }
    if is_one_of(path.extension(), &LEVEL_EXTENSIONS) {
        return read_file(path).map(Some);
    }
    let is_playable =
        |file: &LevelFile| file.collection.entries().iter().any(|e| e.level().is_ok());
    Ok(read_file(path).ok().filter(is_playable))
}

/// What a folder holds, hidden names aside, in natural order: `level2` before `level10`.
///
/// # Errors
/// If the folder cannot be read.
pub fn paths_in(folder: &Path) -> Result<Vec<PathBuf>, Error> {
    let entries = fs::read_dir(folder).map_err(Error::read(folder))?.flatten();
    let mut names: Vec<_> = entries.map(|entry| entry.file_name()).collect();
    names.retain(|name| !name.as_encoded_bytes().starts_with(b"."));
    names.sort_by(|a, b| {
        natord::compare_ignore_case(&a.to_string_lossy(), &b.to_string_lossy()).then(a.cmp(b))
    });
    Ok(names.into_iter().map(|name| folder.join(name)).collect())
}

/// Reads a collection from `source`, which `path` names in errors.
///
/// # Errors
/// If it cannot be read, is over the size limit or holds no level.
pub fn read_collection(source: impl Read, path: &Path) -> Result<Collection, Error> {
    let mut bytes = Vec::new();
    // One byte past the limit is enough for the reader to refuse it.
    let mut limited = source.take(MAX_FILE_BYTES as u64 + 1);
    limited.read_to_end(&mut bytes).map_err(Error::read(path))?;
    Collection::from_bytes(&bytes).map_err(|cause| Error::Format {
        path: path.to_owned(),
        cause,
    })
}

fn read_file(path: &Path) -> Result<LevelFile, Error> {
    let file = File::open(path).map_err(Error::read(path))?;
    Ok(LevelFile {
        path: path.to_owned(),
        collection: read_collection(file, path)?,
    })
}

fn is_one_of(name: Option<&OsStr>, names: &[&str]) -> bool {
    name.is_some_and(|name| names.iter().any(|n| name.eq_ignore_ascii_case(n)))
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
    /// Adds new `levels` to the .sok file `path`, and returns all that it then holds.
    ///
    /// # Errors
    /// If the file cannot be written, or holds something else and so must not be.
    pub fn keep_levels(&self, path: &Path, levels: &Collection) -> Result<Collection, Error> {
        let _lock = self.lock_to_write(path)?;
        let is_new = fs::metadata(path).map_or(true, |found| found.len() == 0);
        let mut file = if is_new {
            levels.clone()
        } else {
            read_file(path)?.collection
        };
        add_new_levels(&mut file, levels);
        atomic::replace(path, file.write(Format::Sok).as_bytes())?;
        Ok(file)
    }
}
