//! The jobs that read: level files, folders, the library, dead squares.

use std::collections::{BTreeMap, BTreeSet};
use std::io;
use std::path::{Path, PathBuf};

use sokoban_app::library::{Collection, Item};
use sokoban_app::request::{Opened, ReadJob};
use sokoban_core::Level;
use sokoban_play::workshop::{Goal, Task};
use sokoban_solver::CancelToken;
use sokoban_store::{Error, FilePlace, LevelPlace, Storage, read};

use crate::files::{Files, lasting_name};
use crate::{listing, opening, scanning};

pub(crate) fn carry_out(job: ReadJob, files: &Files) {
    let resolve = |typed: &Path| files.machine.resolve(typed, &files.machine.current);
    let storage = files.storage();
    match job {
        ReadJob::Scan(roots, reply) => scanning::scan(&roots, files, reply),
        ReadJob::List(typed, reply) => {
            let folder = resolve(&typed.or_else(|| last_folder(files)).unwrap_or_default());
            let folder = lasting_name(storage, &folder).unwrap_or(folder);
            listing::list(folder, &files.machine, reply);
        }
        ReadJob::Open(typed, reply) => reply.work(|cancel| open(&resolve(&typed), files, cancel)),
        ReadJob::OpenListed(level, reply) => reply.work(|cancel| {
            Ok(Opened {
                first: opening::listed(storage, &level, cancel)?,
                recent: None,
            })
        }),
        ReadJob::Items(wanted, reply) => reply.work(|cancel| items(storage, &wanted, cancel)),
        ReadJob::Scores(collections, reply) => {
            let items = collections
                .iter()
                .flat_map(|collection| collection.items.iter());
            // What is wrong with a record is told when its level is played.
            let scores = |item: &Item| files.home().record(item.level().ok()?).value.scores();
            let scored = items.filter_map(|item| item.fingerprint().zip(scores(item)));
            reply.finish(scored.collect());
        }
        ReadJob::Skins(reply) => reply.finish(files.home().skins()),
        ReadJob::Gains(source, aid, reply) => {
            reply.work(|cancel| crate::exchanging::gains(&source, aid, files, cancel));
        }
        ReadJob::Tasks(collection, goal, reply) => {
            reply.work(|cancel| tasks(collection.as_deref(), goal, files, cancel));
        }
    }
}

fn tasks(
    collection: Option<&Collection>,
    goal: Goal,
    files: &Files,
    cancel: &CancelToken,
) -> Vec<Task> {
    let levels: Box<dyn Iterator<Item = (Option<usize>, Level)>> = match collection {
        Some(collection) => {
            let items = collection.items.starting_at(0).enumerate();
            Box::new(
                items.filter_map(|(index, item)| Some((Some(index), item.entry.to_level().ok()?))),
            )
        }
        None => Box::new(files.home().recorded_levels().map(|level| (None, level))),
    };
    let task = |(index, level)| {
        let record = files.home().record(&level).value;
        let mut task = Task::of_record(level, &record, goal)?;
        task.index = index;
        Some(task)
    };
    (levels
        .take_while(|_| !cancel.is_cancelled())
        .filter_map(task))
    .collect()
}

fn last_folder(files: &Files) -> Option<PathBuf> {
    (files.home().state().value.folder).filter(|folder| files.storage().is_folder(folder))
}

/// It carries on at the last level if that is in there.
fn open(path: &Path, files: &Files, cancel: &CancelToken) -> Result<Opened, Error> {
    let storage = files.storage();
    let lasting = lasting_name(storage, path).ok_or_else(|| Error::Read {
        path: path.to_owned(),
        cause: (storage.info(path).err())
            .unwrap_or_else(|| io::Error::other("not a file or a folder")),
    })?;
    let last = files.home().state().value.last;
    Ok(Opened {
        first: match opening::left_off(storage, &lasting, last.as_ref(), cancel) {
            Some(place) => place,
            None => files.salvage(opening::first(storage, &lasting, cancel)?),
        },
        recent: Some(FilePlace::of(storage, &lasting).path),
    })
}

/// Those of the `wanted` levels that are still there. Each file is read once.
fn items(storage: &dyn Storage, wanted: &[LevelPlace], cancel: &CancelToken) -> Vec<Item> {
    let mut by_file = BTreeMap::<&Path, BTreeMap<&FilePlace, BTreeSet<usize>>>::new();
    for LevelPlace { file, number } in wanted {
        let members = by_file.entry(&file.path).or_default();
        members.entry(file).or_default().insert(*number);
    }
    let mut items = Vec::new();
    for (path, members) in by_file {
        let only = members.keys().next().filter(|_| members.len() == 1);
        let path = only.map_or_else(|| path.to_owned(), |file| file.to_path());
        for file in read(storage, &path)
            .until(|| cancel.is_cancelled())
            .flatten()
        {
            if let Some(numbers) = members.get(&file.place) {
                let last = numbers.last().copied().unwrap_or(0);
                let numbered = (1..=last).zip(Item::all_found(file));
                items.extend(numbered.filter_map(|(n, item)| numbers.contains(&n).then_some(item)));
            }
        }
    }
    for item in &items {
        item.solutions();
    }
    items
}
