//! Arranging the levels of a file. Each edit gives the one that takes it back.

use std::path::{Path, PathBuf};

use sokoban_format::{Collection, Document, Entry, Format};
use sokoban_play::editing::{Known, Words};

use super::bin::{Cause, is_bin};
use super::change::{Refusal, change_file};
use super::patch::Patch;
use crate::{Error, Home, Storage};

/// A change to a level file.
#[derive(Clone, Debug)]
pub enum Edit {
    /// Adds a level so that it has this index, or is last if there are fewer.
    Insert(usize, Entry),
    Rename(Known, String),
    /// Moves a level so that it has this index, or is last if there are fewer.
    Reorder(Known, usize),
    /// Puts a copy below a level.
    Duplicate(Known),
    Delete(Known),
    /// Changes the words of the collection itself.
    Describe {
        /// As they were read.
        from: Words,
        /// As they should be.
        to: Words,
    },
}

/// An edit, and the file to make it in.
#[derive(Clone, Debug)]
pub struct FileEdit {
    pub path: PathBuf,
    edit: Edit,
    /// Gives an undo the very text that there was, if nothing else has changed since.
    spelling: Option<Patch>,
}

/// A level file after an edit.
#[derive(Clone, Debug)]
pub struct Edited {
    /// All that it holds now.
    pub collection: Collection,
    /// The index of the level that was changed, added or moved, or where a deleted one was.
    pub index: Option<usize>,
    /// Takes the edit back, in the file as it is by then.
    pub undo: FileEdit,
}

impl Edit {
    pub fn of(self, path: &Path) -> FileEdit {
        FileEdit {
            path: path.to_owned(),
            edit: self,
            spelling: None,
        }
    }
}

impl Home {
    /// Makes an edit in its file as that is now, and leaves all other text as it is. What it
    /// deletes or replaces goes to the bin first.
    ///
    /// # Errors
    /// [`Error::Changed`] if the level cannot be found. After any error the file is as it was.
    pub fn edit_levels(&self, edit: &FileEdit) -> Result<Edited, Error> {
        let changed = change_file(self.storage(), &edit.path, |document| {
            let before = document.as_bytes().to_vec();
            let (index, inverse) = self.apply(&edit.edit, document, &edit.path)?;
            if let Some(bytes) = edit.spelling.as_ref().and_then(|p| p.apply(&before)) {
                *document = Document::from_bytes(bytes)?;
            }
            let undo = FileEdit {
                spelling: Some(Patch::between(document.as_bytes(), &before)),
                ..inverse.of(&edit.path)
            };
            Ok((index, undo))
        })?;
        self.note_if_new(&edit.path, changed.is_new);
        let (index, undo) = changed.outcome;
        Ok(Edited {
            collection: changed.collection,
            index,
            undo,
        })
    }

    /// Returns the index that the edit is about, and its inverse.
    fn apply(
        &self,
        edit: &Edit,
        document: &mut Document,
        path: &Path,
    ) -> Result<(Option<usize>, Edit), Refusal> {
        let find = |known: &Known| known.find(document.collection().entries());
        let find = |known| find(known).ok_or(Refusal::Missing);
        let known = |document: &Document, index| {
            Known::at(document.collection().entries(), index).ok_or(Refusal::Missing)
        };
        let count = document.collection().len();
        let (index, inverse) = match edit {
            Edit::Insert(index, entry) => {
                let index = count.min(*index);
                document.insert(index, [entry.clone()])?;
                (index, Edit::Delete(known(document, index)?))
            }
            Edit::Rename(level, title) => {
                let index = find(level)?;
                let old = document.collection()[index].clone();
                document.replace(index, old.clone().with_title(title))?;
                self.bin_if_lost(&old, document.collection(), index, path)?;
                let title = Words::of(&old).title;
                (index, Edit::Rename(known(document, index)?, title))
            }
            Edit::Reorder(level, to) => {
                let (from, to) = (find(level)?, count.saturating_sub(1).min(*to));
                document.reorder(from, to)?;
                (to, Edit::Reorder(known(document, to)?, from))
            }
            Edit::Duplicate(level) => {
                let index = find(level)?;
                document.duplicate(index)?;
                (index + 1, Edit::Delete(known(document, index + 1)?))
            }
            Edit::Delete(level) => {
                let index = find(level)?;
                let old = document.collection()[index].clone();
                document.remove(index)?;
                let file = document.collection();
                if !is_bin(path, &self.levels_folder()) && !file.entries().contains(&old) {
                    self.put_in_bin(&old, Cause::Deleted, file, index, path)?;
                }
                (index, Edit::Insert(index, old))
            }
            Edit::Describe { from, to } => {
                let old = Words::of_header(document.collection());
                let new = Words::merge(from, to, &old).unwrap_or_else(|| to.clone());
                document.set_header(&new.to_header())?;
                if !new.contain(&old) && !is_bin(path, &self.levels_folder()) {
                    self.put_header_in_bin(&old, path)?;
                }
                let from = Words::of_header(document.collection());
                return Ok((None, Edit::Describe { from, to: old }));
            }
        };
        Ok((Some(index), inverse))
    }
}

/// Writes the file `path` anew in `format`, with all that it holds.
///
/// # Errors
/// If `format` has no place for some of it, or it cannot be written.
pub fn convert_in_place(storage: &dyn Storage, path: &Path, format: Format) -> Result<(), Error> {
    change_file(storage, path, |document| Ok(document.convert(format)?)).map(drop)
}
