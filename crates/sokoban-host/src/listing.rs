//! The job that finds what can be opened in a folder.

use std::path::{Path, PathBuf};
use std::time::Duration;

use sokoban_app::request::{Folder, FolderEntry, Holds, Reply};
use sokoban_store::{
    Error, Kind, LEVEL_EXTENSIONS, Reading, Storage, has_extension, is_archive_name, paths_in,
};

use crate::Machine;

/// A larger file is looked into only if its name promises levels or text.
const MOST_BYTES_ON_SPEC: u64 = 1 << 20;
const INTERVAL: Duration = Duration::from_millis(200);

/// Answers at once with what the names tell, and again as the files are read.
pub(crate) fn list(path: PathBuf, machine: &Machine, reply: Reply<Result<Folder, Error>>) {
    let storage = machine.home.storage();
    let (folders, mut files): (Vec<_>, Vec<_>) = match paths_in(storage, &path) {
        Ok(paths) => paths.into_iter().partition(|path| storage.is_folder(path)),
        Err(problem) => return reply.finish(Err(problem)),
    };
    files.retain(|file| is_worth_reading(storage, file));
    let guess = |file: &PathBuf| promises_levels(file).then_some(Holds::Unknown);
    let mut holdings: Vec<_> = files.iter().map(guess).collect();
    let folder = |holdings: &[Option<Holds>]| {
        let folders = folders.iter().map(|folder| (folder, &Some(Holds::Files)));
        let entries = folders
            .chain(files.iter().zip(holdings))
            .filter_map(|(path, holds)| {
                Some(FolderEntry {
                    name: path.file_name()?.to_owned(),
                    holds: (*holds)?,
                })
            });
        Ok(Folder {
            path: path.clone(),
            entries: entries.collect(),
        })
    };

    reply.send(folder(&holdings));
    let now = || machine.now().elapsed;
    let (cancel, mut told) = (reply.cancel_token(), now());
    for (index, file) in files
        .iter()
        .enumerate()
        .take_while(|_| !cancel.is_cancelled())
    {
        let found = Reading::among(storage, [file.clone()]).until(|| cancel.is_cancelled());
        let levels = found.flatten().map(|file| file.levels.len()).sum();
        holdings[index] = (levels > 0).then_some(Holds::Levels(levels));
        if now() - told >= INTERVAL {
            told = now();
            reply.send(folder(&holdings));
        }
    }
    reply.finish(folder(&holdings));
}

/// Such a file is listed before it is read.
fn promises_levels(file: &Path) -> bool {
    is_archive_name(file) || has_extension(file, &LEVEL_EXTENSIONS)
}

fn is_worth_reading(storage: &dyn Storage, file: &Path) -> bool {
    let may_be_large = promises_levels(file) || has_extension(file, &["txt"]);
    (storage.info(file)).is_ok_and(|found| {
        found.kind == Kind::File && (may_be_large || found.size <= MOST_BYTES_ON_SPEC)
    })
}
