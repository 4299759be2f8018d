//! The jobs that read: level files, folders, all the records, dead squares.

use std::collections::HashSet;
use std::path::{Component, MAIN_SEPARATOR_STR, Path, PathBuf};
use std::sync::Arc;
use std::{env, io};

use sokoban_core::Level;
use sokoban_solver::Deadlocks;
use sokoban_store::{Error, Home, LastLevel, Salvaged, paths_in};

use super::worker::Post;
use crate::context::request::{Awaited, ReadJob, Response};
use crate::library::{Collection, Place};

pub(super) fn carry_out(job: ReadJob, home: &Home, post: &Post) {
    post.send(match job {
        ReadJob::Scan => scan(home, post),
        ReadJob::List(typed) => Response::Awaited(Awaited::Listed(list(&expand_home(&typed)))),
        ReadJob::DeadSquares(level) => dead_squares(level),
        ReadJob::Open(typed) => match open(&expand_home(typed.trim()), home, post) {
            Ok(collections) => opened(collections, home.state().value.last.as_ref()),
            Err(problem) => Response::Awaited(Awaited::Failed(problem)),
        },
    });
}

/// The collections of a file or a folder. They know it by its full name, wherever the game starts.
pub(crate) fn open_collections(path: &Path) -> Result<Salvaged<Vec<Arc<Collection>>>, Error> {
    let path = lasting_name(path).unwrap_or_else(|| path.to_owned());
    let opened = sokoban_store::open(&path)?;
    Ok(Salvaged {
        value: Collection::of_files(&path, opened.files),
        problems: opened.problems,
    })
}

/// The answer to opening `collections`: carry on at `last`, or else play their first level.
pub(crate) fn opened(collections: Vec<Arc<Collection>>, last: Option<&LastLevel>) -> Response {
    let left_off = last.and_then(|last| Place::find(&collections, last));
    match left_off.map_or_else(|| Place::first(&collections), Ok) {
        Ok(first) => Response::Opened(collections, first),
        Err(broken) => Response::Awaited(Awaited::Failed(broken)),
    }
}

pub(crate) fn dead_squares(level: Level) -> Response {
    let squares = Deadlocks::new(&level).dead_squares().collect();
    Response::DeadSquares(level, squares)
}

/// The full name of a file or a folder. A pipe has none, for it cannot be read again.
pub(crate) fn lasting_name(path: &Path) -> Option<PathBuf> {
    let goes_up = path.components().any(|part| part == Component::ParentDir);
    let full = if goes_up {
        path.canonicalize()
    } else {
        std::path::absolute(path)
    };
    let full: PathBuf = full.ok()?.components().collect();
    (full.is_file() || full.is_dir()).then_some(full)
}

/// A path as a shell would read it: `~` is the home folder, and nothing is the current one.
pub(super) fn expand_home(typed: &str) -> PathBuf {
    let path = Path::new(if typed.is_empty() { "." } else { typed });
    match (path.strip_prefix("~"), env::home_dir()) {
        (Ok(rest), Some(home)) => home.join(rest),
        _ => path.to_owned(),
    }
}

fn open(path: &Path, home: &Home, post: &Post) -> Result<Vec<Arc<Collection>>, Error> {
    let lasting = lasting_name(path).ok_or_else(|| Error::Read {
        path: path.to_owned(),
        cause: (path.metadata().err())
            .unwrap_or_else(|| io::Error::other("not a file or a folder")),
    })?;
    let collections = post.salvage(open_collections(&lasting)?);
    if let Err(problem) = home.save_recent(&lasting) {
        post.report(problem);
    }
    Ok(collections)
}

fn list(folder: &Path) -> Vec<String> {
    let name = |path: PathBuf| {
        let ending = if path.is_dir() {
            MAIN_SEPARATOR_STR
        } else {
            ""
        };
        Some(format!("{}{ending}", path.file_name()?.to_str()?))
    };
    paths_in(folder)
        .into_iter()
        .flatten()
        .filter_map(name)
        .collect()
}

/// The player's levels folder with the folders in it, and the recent files that are still there.
fn scan(home: &Home, post: &Post) -> Response {
    let own = paths_in(&home.levels_folder()).into_iter().flatten();
    let recent = home.state().value.recent;
    let (mut collections, mut seen) = (Vec::new(), HashSet::new());
    for path in own
        .chain(recent.clone())
        .filter_map(|path| lasting_name(&path))
        .filter(|path| seen.insert(path.clone()))
    {
        // Each file of the levels folder is a collection, even one with a single level.
        if path.is_file() && !recent.contains(&path) {
            let file = sokoban_store::read_if_levels(&path).map_err(|problem| post.report(problem));
            collections.extend(Collection::of_files(
                &path,
                file.into_iter().flatten().collect(),
            ));
            continue;
        }
        match open_collections(&path) {
            Ok(opened) => collections.extend(post.salvage(opened)),
            Err(Error::EmptyFolder(_)) => {}
            Err(problem) => post.report(problem),
        }
    }

    let scores = home.all_scores();
    if !scores.is_empty() {
        // The browser looks each level up by its fingerprint, and should not have to wait for it.
        for item in collections.iter().flat_map(|collection| &collection.items) {
            item.fingerprint();
        }
    }
    Response::Scanned(collections, scores)
}
