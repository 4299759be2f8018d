//! What an editor does to the levels of a file.

use std::path::Path;

use sokoban_format::{Collection, Entry, Format};

use super::change::{Edited, Refusal, change_file};
use crate::Error;

/// A level as it was read from its file. It is found again there even if others came or went.
#[derive(Clone, Debug)]
pub struct Known {
    /// Its index then, from 0.
    pub index: usize,
    /// The level, playable or broken.
    pub entry: Entry,
}

/// A change to a level file.
#[derive(Clone, Debug)]
pub enum Edit {
    /// Makes a level into another, rewriting only the parts that differ.
    Replace(Known, Entry),
    /// Adds a level at the end, making the file if there is none.
    Append(Entry),
    /// Gives a level another title.
    Rename(Known, String),
    /// Moves a level so that it has this index, or is last if there are fewer.
    Reorder(Known, usize),
    /// Puts a copy below a level.
    Duplicate(Known),
    /// Takes a level out.
    Delete(Known),
}

impl Known {
    fn find(&self, collection: &Collection) -> Result<usize, Refusal> {
        let same = (0..collection.len()).filter(|index| collection[*index] == self.entry);
        same.min_by_key(|index| index.abs_diff(self.index))
            .ok_or(Refusal::Missing)
    }
}

/// Makes `edit` in the file `path` as it is now, and leaves all its other text as it is.
///
/// # Errors
/// [`Error::Changed`] if the level is no longer there as it was read, and then
/// [`rescue`](crate::rescue) can keep the work. After any error the file is as it was.
pub fn edit_levels(path: &Path, edit: &Edit) -> Result<Edited, Error> {
    change_file(path, |document| {
        let count = document.collection().len();
        let index = match edit {
            Edit::Append(_) => count,
            Edit::Replace(known, _)
            | Edit::Rename(known, _)
            | Edit::Reorder(known, _)
            | Edit::Duplicate(known)
            | Edit::Delete(known) => known.find(document.collection())?,
        };
        Ok(match edit {
            Edit::Replace(_, entry) => document.replace(index, entry.clone()).map(|()| index),
            Edit::Append(entry) => document.insert(index, [entry.clone()]).map(|()| index),
            Edit::Rename(known, title) => document
                .replace(index, known.entry.clone().with_title(title))
                .map(|()| index),
            Edit::Reorder(_, to) => {
                let to = (*to).min(count - 1);
                document.reorder(index, to).map(|()| to)
            }
            Edit::Duplicate(_) => document.duplicate(index).map(|()| index + 1),
            Edit::Delete(_) => document.remove(index).map(|()| index),
        }?)
    })
}

/// Writes the file `path` anew in `format`, with all that it holds.
///
/// # Errors
/// If `format` has no place for some of it, or it cannot be written.
pub fn convert_in_place(path: &Path, format: Format) -> Result<(), Error> {
    change_file(path, |document| Ok(document.convert(format).map(|()| 0)?)).map(drop)
}
