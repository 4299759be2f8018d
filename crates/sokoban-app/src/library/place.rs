//! A level that can be played, and where it stands in its collection.

use std::borrow::Cow;
use std::path::PathBuf;
use std::sync::Arc;

use sokoban_core::{Fingerprint, Level, Moves};
use sokoban_format::Entry;
use sokoban_store::{Error, LastLevel};

use super::{Collection, Item, Look};
use crate::words::t;

/// A level that can be played, in its collection.
#[derive(Clone, Debug)]
pub struct Place {
    pub collection: Arc<Collection>,
    pub index: usize,
    level: Level,
}

impl Place {
    pub fn new(collection: &Arc<Collection>, index: usize) -> Result<Self, Error> {
        Ok(Self {
            level: collection.items[index].level()?.clone(),
            collection: collection.clone(),
            index,
        })
    }

    /// For a level that is in no file yet.
    pub(crate) fn of_draft(entry: Entry) -> Option<Self> {
        let mut levels = sokoban_format::Collection::from_iter([entry]);
        levels.set_title(t!("play-trial"));
        Self::new(
            &Collection::of_file(PathBuf::from("draft").into(), levels),
            0,
        )
        .ok()
    }

    /// The first playable level of `collections`, or else what is wrong with the first of all.
    pub fn first(collections: &[Arc<Collection>]) -> Result<Self, Error> {
        let playable = collections.iter().find_map(|c| Self::first_from(c, 0));
        match (playable, collections.first()) {
            (Some(place), _) => Ok(place),
            (None, Some(broken)) if broken.items.len() > 0 => Self::new(broken, 0),
            (None, _) => Err(Error::EmptyFolder(PathBuf::new())),
        }
    }

    /// The first playable level of `collection` at or after `index`.
    pub fn first_from(collection: &Arc<Collection>, index: usize) -> Option<Self> {
        let broken =
            (collection.items.starting_at(index)).position(|item| item.entry.level().is_ok())?;
        Self::new(collection, index + broken).ok()
    }

    /// The playable levels of `collection`.
    pub fn all(collection: &Arc<Collection>) -> impl DoubleEndedIterator<Item = Self> {
        (0..collection.items.len()).flat_map(|index| Self::new(collection, index))
    }

    /// The puzzle of `last`, wherever it has moved to in its collection; or else its number.
    pub fn find(collection: &Arc<Collection>, last: &LastLevel) -> Option<Self> {
        let by_number = Some(last.number.wrapping_sub(1)).filter(|i| *i < collection.items.len());
        let moved = collection.index_of(last.fingerprint, by_number);
        Self::new(collection, moved.or(by_number)?).ok()
    }

    pub fn level(&self) -> &Level {
        &self.level
    }

    pub fn look(&self) -> Look {
        self.collection.look
    }

    /// The stored solution with fewest moves.
    pub fn stored_solution(&self) -> Option<&Moves> {
        self.item().solutions().first().map(|best| &best.moves)
    }

    pub fn item(&self) -> &Item {
        &self.collection.items[self.index]
    }

    pub fn title(&self) -> Cow<'_, str> {
        self.collection.title_of(self.index)
    }

    pub fn fingerprint(&self) -> Fingerprint {
        (self.item().fingerprint()).unwrap_or_else(|| self.level.fingerprint())
    }

    pub fn to_last(&self) -> LastLevel {
        LastLevel {
            origin: self.collection.origin.clone(),
            number: self.index + 1,
            fingerprint: self.fingerprint(),
        }
    }
}
