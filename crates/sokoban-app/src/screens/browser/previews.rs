//! The boards and notes of the levels on the screen, which are read when they are shown.

use std::collections::HashMap;
use std::ops::Range;

use sokoban_store::LevelPlace;

use crate::context::{Outbox, Pending};
use crate::library::{Item, LevelId, Tree};
use crate::request::ReadJob;

/// No more pages than this are kept.
const MOST_PAGES: usize = 12;

#[derive(Debug, Default)]
pub(super) struct Previews {
    /// All that was asked for, whether it has come or not.
    items: HashMap<LevelPlace, Option<Item>>,
    reading: Pending<Vec<Item>>,
}

impl Previews {
    pub fn get<'a>(&'a self, tree: &'a Tree, level: LevelId) -> Option<&'a Item> {
        let (contents, index) = tree.level(level);
        match &contents.in_memory {
            Some(collection) => collection.items.get(index),
            None => self.items.get(&contents.location(index))?.as_ref(),
        }
    }

    pub fn is_waiting(&self) -> bool {
        self.reading.is_waiting()
    }

    /// Reads ahead of the `shown` part of `levels`, so that scrolling seldom meets a blank.
    /// One reading runs at a time, or a held key would let none finish.
    pub fn update(
        &mut self,
        tree: &Tree,
        levels: &[LevelId],
        shown: Range<usize>,
        selected: usize,
        outbox: &mut Outbox,
    ) {
        for item in self.reading.take().into_iter().flatten() {
            self.items.insert(item.location(), Some(item));
        }
        let within = |margin: usize| {
            let around = shown.start.saturating_sub(margin)..shown.end + margin;
            (around
                .chain([selected])
                .filter_map(|index| levels.get(index)))
            .filter(|level| tree.level(**level).0.in_memory.is_none())
            .map(|level| tree.location(*level))
        };
        let page = shown.len();
        if self.is_waiting() || within(page / 2).all(|level| self.items.contains_key(&level)) {
            return;
        }
        if self.items.len() > MOST_PAGES * page {
            let near = within(page).filter_map(|level| self.items.remove_entry(&level));
            self.items = near.collect();
        }
        let mut wanted: Vec<_> = within(page).collect();
        wanted.retain(|level| !self.items.contains_key(level));
        (self.items).extend(wanted.iter().map(|level| (level.clone(), None)));
        self.reading = outbox.request(|reply| ReadJob::Items(wanted, reply));
    }
}
