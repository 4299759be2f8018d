//! Adding levels and solutions to a file that may already hold some of them.

use std::collections::{BTreeMap, HashMap};
use std::path::{Path, PathBuf};

use sokoban_core::Direction;
use sokoban_format::{Collection, Document, Entry, ErrorKind, Format, Level, MoveList};

use super::change::{Refusal, change_file};
use super::place::FilePlace;
use crate::{Error, Storage};

/// Levels to add to a file. The file loses nothing, and merging twice is the same as once.
#[derive(Clone, Debug, Default)]
pub struct Merge(Vec<Addition>);

#[derive(Clone, Debug)]
struct Addition {
    entry: Entry,
    /// Its index in the file itself, if it was read from there.
    own_index: Option<usize>,
}

/// What a [`Merge`] did.
#[derive(Clone, Debug, Default)]
pub struct Merged {
    /// All that the file holds now.
    pub collection: Collection,
    /// How many levels it gained.
    pub added: usize,
    /// The file's own levels that are no longer in it, with the moves that were meant for them.
    pub homeless: Vec<Entry>,
}

impl Merge {
    /// A level from elsewhere. If the file has its board, only its new moves are added to that.
    pub fn add(&mut self, entry: Entry) {
        self.0.push(Addition {
            entry,
            own_index: None,
        });
    }

    /// A level that was read from the file at `index`, with moves to add to it there.
    pub fn add_own(&mut self, index: usize, entry: Entry) {
        if !entry.move_lists().is_empty() {
            self.0.push(Addition {
                entry,
                own_index: Some(index),
            });
        }
    }

    /// Adds it all to the file `path` as it is now, making that if there is none.
    ///
    /// # Errors
    /// If the file cannot be changed, and then it is as it was.
    pub fn write_into(&self, storage: &dyn Storage, path: &Path) -> Result<Merged, Error> {
        let changed = change_file(storage, path, |document| self.apply(document))?;
        Ok(Merged {
            collection: changed.collection,
            ..changed.outcome
        })
    }

    /// The levels that have moves, for a [`rescue`].
    pub fn into_solved(self) -> Vec<Entry> {
        let entries = self.0.into_iter().map(|addition| addition.entry);
        entries
            .filter(|entry| !entry.move_lists().is_empty())
            .collect()
    }

    fn apply(&self, document: &mut Document) -> Result<Merged, Refusal> {
        let file = document.collection();
        let mut twins: HashMap<Option<&Level>, Vec<usize>> = HashMap::new();
        for (index, entry) in file.iter().enumerate() {
            twins.entry(entry.level().ok()).or_default().push(index);
        }

        let (mut changed, mut new, mut merged) = (BTreeMap::new(), Vec::new(), Merged::default());
        for Addition { entry, own_index } in &self.0 {
            let candidates = twins.get(&entry.level().ok()).into_iter().flatten();
            let unlikeness = |index: &usize| {
                let (twin, distance) = (&file[*index], own_index.map(|own| own.abs_diff(*index)));
                (twin.title() != entry.title(), distance, twin != entry)
            };
            let same = candidates.filter(|index| file[**index].has_same_board(entry));
            match same.copied().min_by_key(unlikeness) {
                Some(index) => add_new_moves(
                    changed.entry(index).or_insert_with(|| file[index].clone()),
                    entry,
                ),
                None if own_index.is_some() => merged.homeless.push(entry.clone()),
                None => new.push(entry.clone()),
            }
        }
        merged.added = new.len();
        document.replace_all(changed)?;
        document.insert(document.collection().len(), new)?;
        Ok(merged)
    }
}

fn add_new_moves(twin: &mut Entry, from: &Entry) {
    let way = |list: &MoveList| Some(Vec::from_iter(list.moves()?.iter().map(Direction::from)));
    for list in from.move_lists() {
        let new_way = way(list);
        let is_known = |own| own == list || new_way.is_some() && way(own) == new_way;
        if !twin.move_lists().iter().any(is_known) {
            twin.add_move_list(list.clone());
        }
    }
}

/// Adds to the .sok file `path` those of `levels` whose board it lacks, and the new moves of the
/// others. Returns all that it then holds. A new file gets the title and notes of `levels` too.
///
/// # Errors
/// If the file cannot be changed, and then it is as it was.
pub fn keep_levels(
    storage: &dyn Storage,
    path: &Path,
    levels: &Collection,
) -> Result<Collection, Error> {
    let mut merge = Merge::default();
    levels.iter().for_each(|entry| merge.add(entry.clone()));
    let edited = change_file(storage, path, |document| {
        if document.as_bytes().is_empty() {
            *document = Document::from_bytes(levels.write(Format::Sok))?;
        } else if document.collection().is_empty() {
            return Err(sokoban_format::Error::from(ErrorKind::NoLevel).into());
        }
        merge.apply(document)
    })?;
    Ok(edited.collection)
}

/// Keeps `levels` that could not go into the file `path` in `NAME-rescued.sok` beside it,
/// and returns that name.
pub fn rescue(
    storage: &dyn Storage,
    path: &Path,
    levels: impl IntoIterator<Item = Entry>,
) -> Result<PathBuf, Error> {
    let path = FilePlace::of(storage, path).path;
    let mut name = path.file_stem().unwrap_or_default().to_owned();
    name.push("-rescued.sok");
    let beside = path.with_file_name(name);
    keep_levels(storage, &beside, &levels.into_iter().collect()).map(|_| beside)
}
