//! A collection with its boards, as it is played.

use std::borrow::Cow;
use std::path::Path;
use std::sync::Arc;

use sokoban_core::Fingerprint;
use sokoban_store::{FilePlace, FoundFile, Origin};

use super::item::Item;
use super::look::Look;
use super::names::{collection_title, level_title, name_of};

/// A file of levels, or the one-level files of a folder.
#[derive(Debug)]
pub(crate) struct Collection {
    pub origin: Origin,
    pub title: String,
    pub look: Look,
    /// The first line of its notes.
    pub motto: String,
    /// Never empty.
    pub items: Vec<Item>,
}

impl Collection {
    pub fn of_file(place: FilePlace, levels: sokoban_format::Collection) -> Arc<Self> {
        Self::new(Origin::Path(place.to_path()), place, levels)
    }

    /// The one-level `files` of `folder`.
    pub fn gathered(folder: &Path, files: Vec<FoundFile>) -> Arc<Self> {
        Arc::new(Self {
            origin: Origin::Path(folder.to_owned()),
            title: name_of(folder),
            look: Look::default(),
            motto: String::new(),
            items: files.into_iter().flat_map(Item::all_found).collect(),
        })
    }

    pub(super) fn new(
        origin: Origin,
        place: FilePlace,
        levels: sokoban_format::Collection,
    ) -> Arc<Self> {
        let notes = || levels.notes().lines();
        let motto = notes().find(|line| Look::named_by(line).is_none());
        Arc::new(Self {
            origin,
            look: notes().find_map(Look::named_by).unwrap_or_default(),
            motto: motto.unwrap_or_default().to_owned(),
            title: collection_title(levels.title(), &place.to_path(), levels.len()),
            items: Item::all_in(place, levels).collect(),
        })
    }

    /// The index of `puzzle`, which is looked for first where it is `expected`.
    pub fn index_of(&self, puzzle: Fingerprint, expected: Option<usize>) -> Option<usize> {
        let mut indices = expected.into_iter().chain(0..self.items.len());
        indices.find(|index| self.items[*index].fingerprint() == Some(puzzle))
    }

    /// What the level at `index` is called.
    pub fn title_of(&self, index: usize) -> Cow<'_, str> {
        level_title(self.items[index].title().map(Cow::from), index)
    }
}
