//! The collections that the player can choose from.

mod collection;
mod endless;
mod item;
mod place;

use std::collections::HashMap;
use std::sync::Arc;

use sokoban_core::Fingerprint;
use sokoban_store::{LevelFile, Origin, Scores};

pub(crate) use self::collection::Collection;
pub(crate) use self::endless::{Recipe, Supply};
pub(crate) use self::item::{Item, Par};
pub use self::place::Place;

/// Every known collection: the bundled ones, then the player's.
#[derive(Debug, Default)]
pub(crate) struct Library {
    collections: Vec<Arc<Collection>>,
    pub scores: HashMap<Fingerprint, Scores>,
}

impl Library {
    pub fn bundled() -> Self {
        let collections = sokoban_levels::FILES.iter().filter_map(|file| {
            let origin = Origin::Bundled(file.name.to_owned());
            let file = LevelFile {
                path: file.name.into(),
                collection: file.text.parse().ok()?,
            };
            Some(Collection::of_file(
                origin,
                &Origin::Bundled(String::new()),
                file,
                0,
            ))
        });
        Self {
            collections: collections.collect(),
            scores: HashMap::new(),
        }
    }

    pub fn collections(&self) -> &[Arc<Collection>] {
        &self.collections
    }

    pub fn index_of(&self, origin: &Origin) -> Option<usize> {
        self.collections.iter().position(|c| c.origin == *origin)
    }

    /// The player's best on `item`.
    pub fn scores_of(&self, item: &Item) -> Option<Scores> {
        // With no records there is no need to work out a fingerprint.
        let fingerprint = (!self.scores.is_empty()).then(|| item.fingerprint())??;
        self.scores.get(&fingerprint).copied()
    }

    /// Whether `place` is where a newcomer starts.
    pub fn is_very_first(&self, place: &Place) -> bool {
        let origin = &place.collection.origin;
        place.index == 0 && matches!(origin, Origin::Bundled(_)) && self.index_of(origin) == Some(0)
    }

    /// Adds each collection, in place of an older reading of it.
    pub fn add(&mut self, collections: impl IntoIterator<Item = Arc<Collection>>) {
        for collection in collections {
            match self.index_of(&collection.origin) {
                Some(index) => self.collections[index] = collection,
                None => self.collections.push(collection),
            }
        }
    }

    /// Replaces the player's collections with those `found`. The one being played always stays.
    pub fn refresh(&mut self, found: Vec<Arc<Collection>>, playing: &Place) {
        self.collections
            .retain(|c| matches!(c.origin, Origin::Bundled(_)));
        self.add(found);
        if self.index_of(&playing.collection.origin).is_none() {
            self.collections.push(playing.collection.clone());
        }
    }

    /// The nearest playable level after or before `place`, in its collection or the series.
    pub fn neighbour(&self, place: &Place, forward: bool) -> Option<Place> {
        let own = &place.collection;
        let at = self.index_of(&own.origin).unwrap_or(0);
        let in_series = |c: &&Arc<Collection>| c.series == own.series;
        let (earlier, later) = self.collections.split_at(at.min(self.collections.len()));
        let playable = |index| Place::new(own, index).ok();
        if forward {
            let mut others = later.iter().skip(1).filter(in_series);
            (place.index + 1..own.items.len())
                .find_map(playable)
                .or_else(|| others.find_map(|c| Place::all(c).next()))
        } else {
            let mut others = earlier.iter().rev().filter(in_series);
            ((0..place.index).rev().find_map(playable))
                .or_else(|| others.find_map(|c| Place::all(c).next_back()))
        }
    }
}
