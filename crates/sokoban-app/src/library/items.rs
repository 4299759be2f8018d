//! The levels of a collection, built a page at a time as they are looked at.

use std::ops::Index;
use std::sync::{Arc, OnceLock};

use sokoban_format::Reader;
use sokoban_store::{FilePlace, LevelPlace, Listing};

use super::item::{FileFacts, Item};

const PAGE: usize = 256;

/// A built level is some thirty times the size of its text, and a file may have millions.
#[derive(Debug)]
pub struct Items {
    pages: Vec<OnceLock<Vec<Item>>>,
    /// What the pages are built from, unless all were built at the start.
    text: Option<(Arc<FileFacts>, Reader<'static>)>,
    len: usize,
}

impl Items {
    pub(super) fn of_text(place: FilePlace, levels: Reader<'static>) -> Self {
        let len = levels.len();
        let file = FileFacts::new(place, levels.title(), levels.author(), len);
        Self {
            pages: (0..len.div_ceil(PAGE)).map(|_| OnceLock::new()).collect(),
            text: Some((file, levels)),
            len,
        }
    }

    pub fn len(&self) -> usize {
        self.len
    }

    pub fn get(&self, index: usize) -> Option<&Item> {
        let build = || self.starting_at(index - index % PAGE).take(PAGE).collect();
        self.pages
            .get(index / PAGE)?
            .get_or_init(build)
            .get(index % PAGE)
    }

    /// Every level, which stays built. For a collection that is known to be small.
    pub fn iter(&self) -> impl Iterator<Item = &Item> {
        (0..self.len).map(|index| &self[index])
    }

    /// The levels from `index` on, each built for the moment.
    pub fn starting_at(&self, index: usize) -> Box<dyn Iterator<Item = Item> + '_> {
        match &self.text {
            Some((file, levels)) => Box::new(file.clone().items(index, levels.after(index))),
            None => Box::new((index..self.len).map(|index| self[index].clone())),
        }
    }

    pub fn index_of(&self, location: &LevelPlace) -> Option<usize> {
        match &self.text {
            Some(_) => (location.number.checked_sub(1))
                .filter(|index| self.get(*index).is_some_and(|item| item.is_at(location))),
            None => self.iter().position(|item| item.is_at(location)),
        }
    }

    /// The listing of each file that they are from.
    pub(super) fn listings(&self) -> Vec<Listing> {
        match &self.text {
            Some((file, levels)) => vec![file.listing(levels.after(0))],
            None => Item::listings(&Vec::from_iter(self.iter())).collect(),
        }
    }
}

impl FromIterator<Item> for Items {
    fn from_iter<I: IntoIterator<Item = Item>>(items: I) -> Self {
        let (mut items, mut pages, mut len) = (items.into_iter().peekable(), Vec::new(), 0);
        while items.peek().is_some() {
            let page = Vec::from_iter(items.by_ref().take(PAGE));
            len += page.len();
            pages.push(page.into());
        }
        Self {
            pages,
            text: None,
            len,
        }
    }
}

impl Index<usize> for Items {
    type Output = Item;

    fn index(&self, index: usize) -> &Item {
        self.get(index).expect("the index is of this collection")
    }
}
