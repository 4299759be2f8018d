//! Putting the editor's work into a level file.

use std::path::Path;

use sokoban_format::{Collection, Entry};
use sokoban_play::editing::{Known, Revision};

use super::bin::Cause;
use super::change::{Refusal, change_file};
use crate::{Error, Home, StoredDraft};

/// A draft that is now in a level file.
#[derive(Clone, Debug)]
pub struct SavedLevel {
    /// The draft from here on. Its only changes are those that the file has no place for.
    pub draft: StoredDraft,
    /// Whether it was added, because the level that it was to replace had gone or had been
    /// changed in a way that cannot be merged.
    pub is_beside: bool,
    /// How many solutions became saved games.
    pub outdated: usize,
}

impl Home {
    /// Merges `draft` into its level in its file. In any other file `path` it is added.
    ///
    /// # Errors
    /// If the file or the bin cannot be written. The file is then as it was.
    pub fn save_level(&self, draft: &StoredDraft, path: &Path) -> Result<SavedLevel, Error> {
        let known = draft.known().filter(|_| path == draft.file);
        let changed = change_file(self.storage(), path, |document| {
            let entries = document.collection().entries();
            let found = known.as_ref().and_then(|known| known.find(entries));
            let merged = found.and_then(|at| Some((at, draft.work.merged(&entries[at])?)));
            let (index, revised) = merged.unwrap_or_else(|| (entries.len(), draft.work.alone()));
            let (old, mut entry) = (entries.get(index).cloned(), revised.entry.clone());
            if !document.holds_notes_and_moves() {
                entry = entry.with_notes("");
                entry.retain_move_lists(|_| false);
            }
            let is_whole = entry == revised.entry;
            match &old {
                Some(old) => {
                    document.replace(index, entry)?;
                    self.bin_if_lost(old, document.collection(), index, path)?;
                }
                None => {
                    let entry = credited(entry, &draft.credit, document.collection());
                    document.insert(index, [entry])?;
                }
            }
            Ok((index, old.is_none(), is_whole, revised.outdated))
        })?;
        self.note_if_new(path, changed.is_new);

        let (index, is_added, is_whole, outdated) = changed.outcome;
        let saved = Known::at(changed.collection.entries(), index);
        let saved = saved.ok_or_else(|| Error::Changed(path.to_owned()))?;
        let mut work = Revision::of(saved.entry).map_err(Error::format(path))?;
        if !is_whole {
            work.now.words.notes.clone_from(&draft.work.now.words.notes);
            let revised = draft.work.alone().entry;
            work.wins = revised.solutions().map(|win| win.into_moves()).collect();
        }
        let draft = StoredDraft {
            file: path.to_owned(),
            index: Some(index),
            alike: saved.alike,
            credit: changed.collection.author().unwrap_or_default().to_owned(),
            work,
            ..draft.clone()
        };
        Ok(SavedLevel {
            draft,
            is_beside: is_added && known.is_some(),
            outdated,
        })
    }

    /// Puts the level that `draft` has become in the bin, as its author is giving it up.
    pub fn bin_draft(&self, draft: &StoredDraft) -> Result<(), Error> {
        let (entry, file) = (draft.work.alone().entry, Collection::new());
        let entry = credited(entry, &draft.credit, &file);
        let index = draft.index.unwrap_or(0);
        match self.put_in_bin(&entry, Cause::Replaced, &file, index, &draft.file) {
            Err(Refusal::Other(problem)) => Err(problem),
            _ => Ok(()),
        }
    }
}

/// `entry` as it must be to have the same author in `file` as in a collection by `credit`.
pub fn credited(entry: Entry, credit: &str, file: &Collection) -> Entry {
    match entry.author().is_none() && file.author() != Some(credit) {
        true => entry.with_author(credit),
        false => entry,
    }
}
