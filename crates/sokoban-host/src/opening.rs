//! Finding one level in a file, a folder or an archive, and reading no more than that takes.

use std::path::Path;
use std::sync::Arc;

use sokoban_app::library::{Collection, ListedLevel, Place};
use sokoban_solver::CancelToken;
use sokoban_store::{
    Error, FoundFile, LastLevel, LevelPlace, Origin, Reading, Salvaged, Storage, has_extension,
    is_archive_name, paths_in, read,
};

use crate::LaunchError;
use crate::files::lasting_name;

/// The level that was on the screen last, if it is in `path` and still there.
pub(crate) fn left_off(
    storage: &dyn Storage,
    path: &Path,
    last: Option<&LastLevel>,
    cancel: &CancelToken,
) -> Option<Place> {
    let Origin::Path(origin) = &last?.origin else {
        return None;
    };
    let origin = lasting_name(storage, origin).filter(|origin| origin.starts_with(path))?;
    Place::find(&collection_at(storage, &origin, cancel).ok()?, last?)
}

/// The first playable level in `path`, or else what is wrong with the first of all.
pub(crate) fn first(
    storage: &dyn Storage,
    path: &Path,
    cancel: &CancelToken,
) -> Result<Salvaged<Place>, Error> {
    let (mut problems, mut broken) = (Vec::new(), None);
    for found in read(storage, path).until(|| cancel.is_cancelled()) {
        match found {
            Ok(file) => match Place::first(&[collection_of(storage, file, path, cancel)?]) {
                Ok(value) => return Ok(Salvaged { value, problems }),
                Err(problem) => broken = broken.or(Some(problem)),
            },
            Err(problem) => problems.push(problem),
        }
    }
    let problem = broken.or(problems.into_iter().next());
    Err(problem.unwrap_or_else(|| Error::EmptyFolder(path.to_owned())))
}

/// The collection and index of the level `asked` for, counted as the command line counts.
pub(crate) fn numbered(
    storage: &dyn Storage,
    path: &Path,
    asked: u64,
) -> Result<Salvaged<(Arc<Collection>, usize)>, LaunchError> {
    let (mut problems, mut passed) = (Vec::new(), 0);
    for found in read(storage, path) {
        match found {
            Ok(file) if asked <= (passed + file.levels.len()) as u64 => {
                let location = LevelPlace {
                    file: file.place.clone(),
                    number: asked as usize - passed,
                };
                let collection = collection_of(storage, file, path, &CancelToken::new())?;
                let index = collection.items.index_of(&location);
                let value = (collection, index.ok_or_else(|| changed(&location))?);
                return Ok(Salvaged { value, problems });
            }
            Ok(file) => passed += file.levels.len(),
            Err(problem) => problems.push(problem),
        }
    }
    Err(match problems.into_iter().next() {
        Some(problem) if passed == 0 => problem.into(),
        _ => LaunchError::NoSuchLevel {
            asked,
            last: passed,
        },
    })
}

/// The puzzle that was listed, wherever it has moved to in its collection.
pub(crate) fn listed(
    storage: &dyn Storage,
    level: &ListedLevel,
    cancel: &CancelToken,
) -> Result<Place, Error> {
    let collection = collection_at(storage, &level.collection, cancel)?;
    let in_place = collection.items.index_of(&level.location);
    let index = (level.fingerprint)
        .and_then(|puzzle| collection.index_of(puzzle, in_place))
        .or(in_place);
    Place::new(&collection, index.ok_or_else(|| changed(&level.location))?)
}

/// The collection that `file` is part of, when it is found in `opened`.
fn collection_of(
    storage: &dyn Storage,
    file: FoundFile,
    opened: &Path,
    cancel: &CancelToken,
) -> Result<Arc<Collection>, Error> {
    let path = file.place.to_path();
    let is_gathered = file.levels.len() == 1 && path != opened;
    // An archive from a pipe cannot be read a second time.
    let folder = path.parent().filter(|_| is_gathered);
    match folder.and_then(|folder| lasting_name(storage, folder)) {
        Some(folder) => collection_at(storage, &folder, cancel),
        None => Ok(Collection::found(file)),
    }
}

/// The file `path`, or the one-level files of that folder.
pub(crate) fn collection_at(
    storage: &dyn Storage,
    path: &Path,
    cancel: &CancelToken,
) -> Result<Arc<Collection>, Error> {
    let reading = if storage.is_folder(path) {
        let is_gzip = |file: &Path| has_extension(file, &["gz"]);
        let mut files = paths_in(storage, path)?;
        files.retain(|file| storage.is_file(file) && (!is_archive_name(file) || is_gzip(file)));
        Reading::among(storage, files)
    } else {
        read(storage, path)
    };
    let (mut lone, mut first_problem) = (Vec::new(), None);
    for found in reading.until(|| cancel.is_cancelled()) {
        match found {
            Ok(file) if file.place.to_path() == path => {
                return Ok(Collection::found(file));
            }
            Ok(file) if file.levels.len() == 1 && file.place.to_path().parent() == Some(path) => {
                lone.push(file);
            }
            Ok(_) => {}
            Err(problem) => first_problem = first_problem.or(Some(problem)),
        }
    }
    match lone.is_empty() {
        true => Err(first_problem.unwrap_or_else(|| Error::EmptyFolder(path.to_owned()))),
        false => Ok(Collection::gathered(path, lone)),
    }
}

fn changed(location: &LevelPlace) -> Error {
    Error::Changed(location.file.to_path())
}
