//! The editor's jobs on files: opening a level as a draft, saving it, and arranging a collection.

use std::path::{Path, PathBuf};

use sokoban_app::request::editing::{EditJob, Opening, Subject};
use sokoban_format::{Collection, Entry};
use sokoban_play::editing::{Alike, Known, Revision};
use sokoban_play::milliseconds;
use sokoban_store::{
    Error, Home, LevelFile, Salvaged, Storage, StoredDraft, credited, read_to_change,
};

use crate::Machine;
use crate::files::Files;

/// Where new levels go, and copies of other people's.
const OWN_FILE: &str = "my-levels.sok";

/// The `unwritten` drafts are newer than their files.
pub(crate) fn carry_out(job: EditJob, mut unwritten: Vec<StoredDraft>, files: &Files) {
    let home = files.home();
    match job {
        EditJob::Open {
            subject,
            held,
            reply,
        } => {
            unwritten.retain(|draft| draft.id != held.id);
            unwritten.insert(0, *held);
            let opened = open(*subject, unwritten, &files.machine);
            reply.finish(opened.map(|opening| files.salvage(opening)));
        }
        EditJob::Save(draft, path, reply) => reply.finish(home.save_level(&draft, &path)),
        EditJob::Discard(draft, reply) => reply.finish(home.bin_draft(&draft)),
        EditJob::Read(path, reply) => {
            let path = path.unwrap_or_else(|| home.bin());
            let read = read_to_change(home.storage(), &path);
            reply.finish(read.map(|collection| LevelFile { path, collection }));
        }
        EditJob::Change(edits, reply) => {
            for edited in edits.iter().map(|edit| home.edit_levels(edit)) {
                if edited.is_err() {
                    return reply.finish(edited);
                }
                reply.send(edited);
            }
        }
        EditJob::OwnFiles(reply) => reply.finish(own_files(home)),
        EditJob::Resolve(name, reply) => reply.finish(files.level_file_named(&name)),
    }
}

/// The `held` drafts are this program's already.
pub(crate) fn open(
    subject: Subject,
    held: Vec<StoredDraft>,
    machine: &Machine,
) -> Result<Salvaged<Opening>, Error> {
    let (home, mut problems) = (&machine.home, Vec::new());
    let mut others = home.claim_drafts().report_to(&mut problems);
    others.retain(|draft| held.iter().all(|own| own.id != draft.id));
    others.splice(..0, held.into_iter().filter(|own| own.work.has_changes()));

    let (own_files, author) = (own_files(home), home.state().value.author);
    let blank = |file: Option<PathBuf>| {
        let mut draft = home.new_draft(milliseconds(machine.now().utc));
        draft.file = file.unwrap_or_else(|| own_files[0].clone());
        draft.work.began.words.author.clone_from(&author);
        draft.work.now = draft.work.began.clone();
        draft
    };
    let first = |fits: &dyn Fn(&StoredDraft) -> bool| others.iter().find(|d| fits(d)).cloned();
    let draft = match subject {
        Subject::New(file) => blank(file),
        Subject::Unfinished(file) => {
            first(&|draft| file.as_ref().is_none_or(|file| draft.file == *file))
                .unwrap_or_else(|| blank(file))
        }
        Subject::Draft(id) => first(&|draft| draft.id == id).ok_or(Error::DraftInUse)?,
        Subject::Level {
            file,
            index,
            entry,
            credit,
        } => {
            let work = |entry| {
                let path = file.clone().unwrap_or_default();
                Revision::of(entry).map_err(|cause| Error::Format { path, cause })
            };
            match file
                .as_deref()
                .and_then(|path| read_to_change(home.storage(), path).ok())
            {
                Some(levels) => {
                    let level = as_it_is(levels.entries(), index, entry);
                    let finds_it = |known: Known| known.find(levels.entries()) == Some(level.index);
                    let is_of_it = |draft: &StoredDraft| {
                        Some(&draft.file) == file.as_ref() && draft.known().is_some_and(finds_it)
                    };
                    match first(&is_of_it) {
                        Some(draft) => draft,
                        None => StoredDraft {
                            index: Some(level.index),
                            alike: level.alike,
                            credit: levels.author().unwrap_or_default().to_owned(),
                            work: work(level.entry)?,
                            ..blank(file)
                        },
                    }
                }
                // Only a copy can be changed, which leaves the collection that names its author.
                None => {
                    let work = work(credited(entry, &credit, &Collection::new()))?;
                    first(&|draft| draft.index.is_none() && draft.work.began == work.began)
                        .unwrap_or_else(|| StoredDraft {
                            work,
                            ..blank(None)
                        })
                }
            }
        }
    };
    others.retain(|other| other.id != draft.id);
    others.iter_mut().for_each(|other| other.claim = None);
    let is_copy = draft.index.is_none() && draft.work.original.is_some();
    let value = Opening {
        is_settled: own_files.contains(&draft.file) && !is_copy,
        draft,
        others,
        author,
    };
    Ok(Salvaged { value, problems })
}

/// The level that was at `index` when it was listed, with any changes since.
fn as_it_is(entries: &[Entry], index: usize, entry: Entry) -> Known {
    let alike = Alike::default();
    let listed = Known {
        index,
        entry,
        alike,
    };
    (listed.find(entries))
        .and_then(|index| Known::at(entries, index))
        .unwrap_or(listed)
}

fn own_files(home: &Home) -> Vec<PathBuf> {
    let usual = home.levels_folder().join(OWN_FILE);
    let mut files = home.state().value.own;
    files.retain(|file| *file != usual && home.storage().is_file(file));
    files.insert(0, usual);
    files
}

/// Whether `path` names a file that is not there yet, or has no level so far.
pub(crate) fn is_new_file(storage: &dyn Storage, path: &Path) -> bool {
    read_to_change(storage, path).is_ok_and(|levels| levels.is_empty())
}
