//! A collection with its boards, as it is played.

use std::borrow::Cow;
use std::path::Path;
use std::sync::Arc;

use sokoban_core::Fingerprint;
use sokoban_format::Reader;
use sokoban_store::{FilePlace, FoundFile, Origin};

use super::Supply;
use super::item::Item;
use super::items::Items;
use super::look::Look;
use super::names::{collection_title, in_words, level_title, name_of};
use crate::words::of_bundled;

/// A file of levels, or the one-level files of a folder.
#[derive(Debug)]
pub struct Collection {
    pub origin: Origin,
    /// As its file has it.
    pub title: String,
    pub look: Look,
    pub notes: String,
    /// Never empty.
    pub items: Items,
}

impl Collection {
    pub fn of_file(place: FilePlace, levels: sokoban_format::Collection) -> Arc<Self> {
        let (path, notes) = (place.to_path(), levels.notes().to_owned());
        let title = collection_title(levels.title(), &path, levels.len());
        Self::new(
            Origin::Path(path),
            title,
            &notes,
            Item::all_in(place, levels).collect(),
        )
    }

    pub fn found(FoundFile { place, levels }: FoundFile) -> Arc<Self> {
        Self::of_text(Origin::Path(place.to_path()), place, levels)
    }

    pub(super) fn of_text(origin: Origin, place: FilePlace, levels: Reader<'static>) -> Arc<Self> {
        let title = collection_title(levels.title(), &place.to_path(), levels.len());
        let notes = levels.notes().to_owned();
        Self::new(origin, title, &notes, Items::of_text(place, levels))
    }

    /// The one-level `files` of `folder`.
    pub fn gathered(folder: &Path, files: Vec<FoundFile>) -> Arc<Self> {
        let items = files.into_iter().flat_map(Item::all_found).collect();
        Self::new(Origin::Path(folder.to_owned()), name_of(folder), "", items)
    }

    fn new(origin: Origin, title: String, notes: &str, items: Items) -> Arc<Self> {
        Arc::new(Self {
            origin,
            look: notes.lines().find_map(Look::named_by).unwrap_or_default(),
            notes: notes.to_owned(),
            title,
            items,
        })
    }

    /// The index of `puzzle`, which is looked for first where it is `expected`.
    pub fn index_of(&self, puzzle: Fingerprint, expected: Option<usize>) -> Option<usize> {
        let is_it = |item: &Item| item.fingerprint() == Some(puzzle);
        (expected.filter(|index| is_it(&self.items[*index])))
            .or_else(|| self.items.starting_at(0).position(|item| is_it(&item)))
    }

    /// Its title, as the player reads it.
    pub fn name(&self) -> String {
        let is_kept_here = |supply: &Supply| supply.file_title() == self.title;
        (self.translated("chapter", &self.title))
            .or_else(|| {
                Supply::ALL
                    .into_iter()
                    .find(is_kept_here)
                    .map(Supply::title)
            })
            .unwrap_or_else(|| self.title.clone())
    }

    /// The first line of its notes.
    pub fn motto(&self) -> String {
        let own = self
            .notes
            .lines()
            .find(|line| Look::named_by(line).is_none());
        (self.translated("motto", &self.title))
            .unwrap_or_else(|| own.unwrap_or_default().to_owned())
    }

    /// The notes of `item`, which is one of its levels.
    pub fn notes_of<'a>(&self, item: &'a Item) -> Cow<'a, str> {
        let translated = item
            .entry
            .title()
            .and_then(|title| self.translated("note", title));
        translated.map_or(item.entry.notes().into(), Cow::from)
    }

    fn translated(&self, kind: &str, title: &str) -> Option<String> {
        matches!(self.origin, Origin::Bundled(_)).then(|| of_bundled(kind, title))?
    }

    /// What the level at `index` is called.
    pub fn title_of(&self, index: usize) -> Cow<'_, str> {
        level_title(
            self.items[index]
                .title()
                .map(|own| in_words(&self.origin, own)),
            index,
        )
    }
}
