//! The jobs that read: level files, folders, all the records, dead squares.

use std::collections::HashSet;
use std::io;
use std::path::{MAIN_SEPARATOR_STR, Path, PathBuf};
use std::sync::Arc;

use sokoban_solver::{CancelToken, Deadlocks};
use sokoban_store::{Error, Reading, Salvaged, paths_in};

use super::files::{Files, lasting_name};
use crate::context::request::{Opened, ReadJob, Scanned};
use crate::library::{Collection, Place};

pub(super) fn carry_out(job: ReadJob, files: &Files) {
    let resolve = |typed: &str| files.places.resolve(typed, &files.places.current);
    match job {
        ReadJob::Scan(reply) => {
            let scanned = scan(files, reply.cancel_token());
            reply.finish(scanned);
        }
        ReadJob::List(typed, reply) => reply.finish(list(&resolve(&typed))),
        ReadJob::Open(typed, reply) => {
            let opened = open(&resolve(typed.trim()), files, reply.cancel_token());
            reply.finish(opened);
        }
        ReadJob::DeadSquares(level, reply) => {
            let forward = Deadlocks::new(&level).dead_squares().collect();
            reply.finish([
                forward,
                sokoban_path::reverse_dead_squares(&level).iter().collect(),
            ]);
        }
        ReadJob::Gains(collection, reply) => {
            let gains = super::exchanging::gains(&collection, files, reply.cancel_token());
            reply.finish(gains);
        }
    }
}

/// The collections of a file or a folder. They know it by its full name, wherever the game starts.
pub(super) fn open_collections(
    path: &Path,
    cancel: &CancelToken,
) -> Result<Salvaged<Vec<Arc<Collection>>>, Error> {
    let path = lasting_name(path).unwrap_or_else(|| path.to_owned());
    let opened = sokoban_store::read(&path)
        .until(|| cancel.is_cancelled())
        .into_opened()?;
    Ok(Salvaged {
        value: Collection::of_files(&path, opened.files),
        problems: opened.problems,
    })
}

/// It carries on at the last level if that is in there.
fn open(path: &Path, files: &Files, cancel: &CancelToken) -> Result<Opened, Error> {
    let lasting = lasting_name(path).ok_or_else(|| Error::Read {
        path: path.to_owned(),
        cause: (path.metadata().err())
            .unwrap_or_else(|| io::Error::other("not a file or a folder")),
    })?;
    let collections = files.salvage(open_collections(&lasting, cancel)?);
    let last = files.home().state().value.last;
    let left_off = last.and_then(|last| Place::find(&collections, &last));
    Ok(Opened {
        first: left_off.map_or_else(|| Place::first(&collections), Ok)?,
        collections,
        recent: Some(lasting),
    })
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
fn scan(files: &Files, cancel: &CancelToken) -> Scanned {
    let home = files.home();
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
            let found = Reading::among([path.clone()]).until(|| cancel.is_cancelled());
            let found = found.filter_map(|file| file.map_err(|problem| files.report(problem)).ok());
            collections.extend(Collection::of_files(&path, found.map(Into::into).collect()));
            continue;
        }
        match open_collections(&path, cancel) {
            Ok(opened) => collections.extend(files.salvage(opened)),
            Err(Error::EmptyFolder(_)) => {}
            Err(problem) => files.report(problem),
        }
    }

    let scores = match cancel.is_cancelled() {
        true => Default::default(),
        false => home.all_scores(),
    };
    if !scores.is_empty() {
        // The browser looks each level up by its fingerprint, and should not have to wait for it.
        for item in collections.iter().flat_map(|collection| &collection.items) {
            item.fingerprint();
        }
    }
    Scanned {
        collections,
        scores,
    }
}
