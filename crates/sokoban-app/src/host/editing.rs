//! The editor's jobs on files: opening a level as a draft, saving it, and arranging a collection.

mod entries;

use std::io;
use std::path::{Path, PathBuf};
use std::time::UNIX_EPOCH;

use sokoban_format::{Entry, ErrorKind, Solution};
use sokoban_store::{
    Edit, Edited, Error, FilePlace, Home, Known, LevelText, Salvaged, StoredDraft,
};

use super::files::Files;
use crate::context::editing::{EditJob, Kept, Opening, Subject};
use crate::library::{Collection, Place};

/// Where new levels go, and copies of those that cannot be changed.
const OWN_FILE: &str = "my-levels.sok";

pub(super) fn carry_out(job: EditJob, files: &Files) {
    match job {
        EditJob::Open(subject, reply) => {
            reply.finish(open(*subject, files.home()).map(|opening| files.salvage(opening)));
        }
        EditJob::Save(draft, reply) => reply.finish(save(*draft, files)),
        EditJob::Read(path, reply) => reply.finish(read(&path)),
        EditJob::Change(path, edit, reply) => {
            reply.finish(sokoban_store::edit_levels(&path, &edit))
        }
        EditJob::Undo(undo, reply) => reply.finish(undo.apply()),
    }
}

pub(super) fn open(subject: Subject, home: &Home) -> Result<Salvaged<Opening>, Error> {
    let mut problems = Vec::new();
    let mut others = home.drafts().report_to(&mut problems);
    let now = UNIX_EPOCH.elapsed().unwrap_or_default();
    let blank = |file: Option<PathBuf>| StoredDraft {
        id: home.new_draft_id(now.as_millis() as u64),
        file: file.unwrap_or_else(|| home.levels_folder().join(OWN_FILE)),
        ..StoredDraft::default()
    };
    let mut solutions = Vec::new();
    let draft = match subject {
        Subject::New(file) => blank(file),
        Subject::Unfinished(file) => {
            let fits = |draft: &&StoredDraft| file.as_ref().is_none_or(|file| draft.file == *file);
            (others.iter().find(fits).cloned()).unwrap_or_else(|| blank(file))
        }
        Subject::Draft(draft) => {
            (others.iter().find(|other| other.id == draft.id).cloned()).unwrap_or(draft)
        }
        Subject::Level { file, index, entry } => {
            let began = entries::text_of(&entry).map_err(|cause| Error::Format {
                path: file.clone().unwrap_or_default(),
                cause,
            })?;
            solutions.extend(entry.solutions().map(Solution::into_moves));
            let file = file.filter(|path| !is_packed(path));
            let fresh = StoredDraft {
                index: file.is_some().then_some(index),
                copied: solutions
                    .iter()
                    .filter(|_| file.is_none())
                    .cloned()
                    .collect(),
                now: began.clone(),
                began,
                ..blank(file)
            };
            let index = fresh.index;
            StoredDraft {
                index,
                ..resumed(&fresh, &others).cloned().unwrap_or(fresh)
            }
        }
    };
    others.retain(|other| other.id != draft.id);
    let value = Opening {
        draft,
        others,
        solutions,
    };
    Ok(Salvaged { value, problems })
}

/// The draft that would be saved over the same level as `fresh`, or is a copy of the same.
fn resumed<'a>(fresh: &StoredDraft, drafts: &'a [StoredDraft]) -> Option<&'a StoredDraft> {
    let is_alike =
        |draft: &&StoredDraft| draft.file == fresh.file && draft.began.board == fresh.began.board;
    let alike: Vec<_> = drafts.iter().filter(is_alike).collect();
    let entries = alike
        .first()
        .and_then(|draft| read(&draft.file).ok())
        .unwrap_or_default();
    let target = |draft: &StoredDraft| Some(find(&entries, &draft.began, draft.index?)?.index);
    alike
        .into_iter()
        .find(|draft| target(draft) == target(fresh))
}

fn is_packed(path: &Path) -> bool {
    FilePlace::of(path).member.is_some() || sokoban_store::is_archive_name(path)
}

/// A level that has gone from its file is added again, so that nothing else is overwritten.
fn save(draft: StoredDraft, files: &Files) -> Result<Kept, Error> {
    let known = match draft.index {
        Some(index) => find(&read(&draft.file)?, &draft.began, index),
        None => None,
    };
    let (entry, outdated) = entries::revised(known.as_ref().map(|known| &known.entry), &draft);
    let was_missing = draft.index.is_some() && known.is_none();
    let edit = match known {
        Some(known) => Edit::Replace(known, entry),
        None => Edit::Append(entry),
    };
    let edited = sokoban_store::edit_levels(&draft.file, &edit)?;
    let index = edited.index;
    let saved = entries::text_of(&edited.collection[index]).unwrap_or(draft.now);
    if !draft.file.starts_with(files.home().levels_folder())
        && let Err(problem) = files.home().save_recent(&draft.file)
    {
        files.report(problem);
    }
    Ok(Kept {
        place: place_of(&draft.file, edited),
        draft: StoredDraft {
            id: draft.id,
            file: draft.file,
            index: Some(index),
            began: saved.clone(),
            now: saved,
            ..StoredDraft::default()
        },
        was_missing,
        outdated,
    })
}

/// The level with the board of `text`. Of several, one with its words, nearest to `index`.
fn find(entries: &[Entry], text: &LevelText, index: usize) -> Option<Known> {
    let candidates = entries.iter().enumerate().filter_map(|(at, entry)| {
        let found = entries::text_of(entry).ok()?;
        (found.board == text.board).then(|| (found.words != text.words, at.abs_diff(index), at))
    });
    let (.., index) = candidates.min()?;
    let entry = entries[index].clone();
    Some(Known { index, entry })
}

/// Whether `path` names a file that is not there yet, or has no level so far.
pub(super) fn is_new_file(path: &Path) -> bool {
    !path.is_dir() && !is_packed(path) && read(path).is_ok_and(|entries| entries.is_empty())
}

fn read(path: &Path) -> Result<Vec<Entry>, Error> {
    if is_packed(path) {
        return Err(Error::Packed(path.to_owned()));
    }
    let files = match sokoban_store::open(path) {
        Err(Error::Read { cause, .. }) if cause.kind() == io::ErrorKind::NotFound => Vec::new(),
        Err(Error::Format { cause, .. }) if matches!(cause.kind(), ErrorKind::NoLevel) => {
            Vec::new()
        }
        opened => opened?.files,
    };
    Ok(files
        .into_iter()
        .flat_map(|file| file.collection.into_entries())
        .collect())
}

fn place_of(
    path: &Path,
    Edited {
        collection, index, ..
    }: Edited,
) -> Option<Place> {
    Place::new(&Collection::of_file(FilePlace::of(path), collection), index).ok()
}
