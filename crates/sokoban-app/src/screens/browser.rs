//! The level browser: collections, their levels, a preview and type-to-filter.

mod rows;

use std::collections::HashMap;
use std::sync::Arc;

use sokoban_core::{Direction, Fingerprint};
use sokoban_store::{Origin, Scores};

use super::list::List;
use super::{Nav, Outcome};
use crate::Viewport;
use crate::library::{Collection, Item, Library, Place};

type AllScores = HashMap<Fingerprint, Scores>;

#[derive(Debug, Default)]
pub(crate) struct Browser {
    filter: String,
    found: Vec<Found>,
    collections: List,
    levels: List,
}

/// A collection with those of its levels that pass the filter, which are never none.
#[derive(Debug)]
struct Found {
    collection: Arc<Collection>,
    indices: Vec<usize>,
}

/// A level, in a way that outlasts a new search.
struct Bookmark {
    origin: Origin,
    index: usize,
}

impl Browser {
    pub fn new(library: &Library, playing: &Place, viewport: Viewport) -> Self {
        let mut browser = Self::default();
        let bookmark = Bookmark {
            origin: playing.collection.origin.clone(),
            index: playing.index,
        };
        browser.search(library, Some(bookmark), viewport);
        browser
    }

    /// Follows a change of the library or the filter, keeping the selection if it is still there.
    pub fn refresh(&mut self, library: &Library, viewport: Viewport) {
        self.search(library, self.bookmark(), viewport);
    }

    pub fn handle(
        &mut self,
        nav: &Nav,
        library: &Library,
        scores: &AllScores,
        viewport: Viewport,
    ) -> Outcome {
        let (collection, level) = (self.collections.selected, self.levels.selected);
        let length = self
            .found
            .get(collection)
            .map_or(0, |found| found.indices.len());
        match *nav {
            Nav::Cancel if self.filter.is_empty() => return Outcome::Close,
            Nav::Cancel => return self.handle(&Nav::EraseAll, library, scores, viewport),
            Nav::Confirm => return self.play(),
            // The first click previews a level, and the second plays it.
            Nav::ClickRow(index) if index == level => return self.play(),
            Nav::Go(Direction::Left) => {
                self.turn_to(collection.saturating_sub(1), scores, viewport);
            }
            Nav::Go(Direction::Right) => self.turn_to(collection + 1, scores, viewport),
            Nav::ClickCollection(index) => self.turn_to(index, scores, viewport),
            Nav::Type(_) => {
                nav.edit(&mut self.filter);
                let first_match = self.bookmark().map(|b| Bookmark { index: 0, ..b });
                self.search(library, first_match, viewport);
            }
            _ if nav.edit(&mut self.filter) => self.refresh(library, viewport),
            _ => self.levels.navigate(nav, length, viewport.level_rows),
        }
        Outcome::Stay
    }

    fn selected(&self) -> Option<(&Found, usize)> {
        let found = self.found.get(self.collections.selected)?;
        Some((found, *found.indices.get(self.levels.selected)?))
    }

    fn bookmark(&self) -> Option<Bookmark> {
        self.selected().map(|(found, index)| Bookmark {
            origin: found.collection.origin.clone(),
            index,
        })
    }

    fn play(&self) -> Outcome {
        match self
            .selected()
            .map(|(found, index)| Place::new(&found.collection, index))
        {
            Some(Ok(place)) => Outcome::Play(place),
            Some(Err(broken)) => Outcome::Refuse(broken.to_string()),
            None => Outcome::Stay,
        }
    }

    /// Lists another collection, at its first level that is not yet won.
    fn turn_to(&mut self, index: usize, scores: &AllScores, viewport: Viewport) {
        let Some(found) = self
            .found
            .get(index)
            .filter(|_| index != self.collections.selected)
        else {
            return;
        };
        let is_open = |index: &usize| scores_of(&found.collection.items[*index], scores).is_none();
        let first_open = found.indices.iter().position(is_open).unwrap_or(0);
        self.levels = List::centred_on(first_open, viewport.level_rows);
        self.collections
            .select(index, self.found.len(), viewport.collection_rows);
    }

    fn search(&mut self, library: &Library, select: Option<Bookmark>, viewport: Viewport) {
        let filter = self.filter.to_lowercase();
        let words: Vec<_> = filter.split_whitespace().collect();
        let found = library.collections().iter().map(|collection| Found {
            indices: (0..collection.items.len())
                .filter(|i| matches(collection, *i, &words))
                .collect(),
            collection: collection.clone(),
        });
        self.found = found.filter(|found| !found.indices.is_empty()).collect();

        let kept = select.and_then(|Bookmark { origin, index }| {
            let at = self
                .found
                .iter()
                .position(|f| f.collection.origin == origin)?;
            Some((
                at,
                self.found[at].indices.binary_search(&index).unwrap_or(0),
            ))
        });
        let (collection, level) = kept.unwrap_or_default();
        self.collections
            .select(collection, self.found.len(), viewport.collection_rows);
        if level != self.levels.selected {
            self.levels = List::centred_on(level, viewport.level_rows);
        }
    }
}

/// Each word must be in a title or the author. A number must start one of the level's own.
fn matches(collection: &Collection, index: usize, words: &[&str]) -> bool {
    if words.is_empty() {
        return true;
    }
    let own = format!("{} {}", index + 1, collection.title_of(index));
    let author = collection.items[index].author().unwrap_or_default();
    let all = format!("{own} {} {author}", collection.title).to_lowercase();
    words.iter().all(|word| match word.parse::<u64>() {
        Ok(_) => own
            .split(|c: char| !c.is_ascii_digit())
            .any(|number| number.starts_with(word)),
        Err(_) => all.contains(word),
    })
}

fn scores_of(item: &Item, scores: &AllScores) -> Option<Scores> {
    // With no records there is no need to work out a fingerprint.
    let fingerprint = (!scores.is_empty()).then(|| item.fingerprint())??;
    scores.get(&fingerprint).copied()
}
