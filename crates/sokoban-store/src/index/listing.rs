//! A file of levels without its boards, in some sixty bytes a level.

use std::borrow::Borrow;

use serde::{Deserialize, Serialize};
use sokoban_core::{Fingerprint, Size};
use sokoban_format::Entry;

use crate::{FilePlace, FoundFile};

/// The titles, authors, sizes and fingerprints of one file's levels.
#[derive(Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Listing {
    pub place: FilePlace,
    pub title: Option<String>,
    pub author: Option<String>,
    /// Each level's title and author, end to end.
    words: Box<str>,
    levels: Box<[Listed]>,
}

#[derive(Debug, PartialEq, Eq, Serialize, Deserialize)]
struct Listed {
    title_end: u32,
    author_end: u32,
    puzzle: Option<Puzzle>,
}

/// What is known of a playable level without its board.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Puzzle {
    #[serde(deserialize_with = "super::cache::fingerprint")]
    pub fingerprint: Fingerprint,
    pub size: Size,
    pub boxes: u32,
    /// The fewest moves of a solution that is stored with it.
    pub par: Option<u32>,
}

impl Listing {
    pub fn new(
        place: FilePlace,
        title: Option<String>,
        author: Option<String>,
        entries: impl Iterator<Item: Borrow<Entry>>,
    ) -> Self {
        let mut words = String::new();
        let mut add = |text: Option<&str>| {
            words.extend(text);
            // The limit on a file's size keeps this far from overflow.
            words.len() as u32
        };
        let levels = entries.map(|entry| {
            let entry: &Entry = entry.borrow();
            Listed {
                title_end: add(entry.title()),
                author_end: add(entry.author()),
                puzzle: Puzzle::of(entry),
            }
        });
        Self {
            levels: levels.collect(),
            place,
            title,
            author,
            words: words.into(),
        }
    }

    pub fn level_count(&self) -> usize {
        self.levels.len()
    }

    /// Each level's puzzle. A broken level has none.
    pub fn puzzles(&self) -> impl Iterator<Item = Option<&Puzzle>> {
        self.levels.iter().map(|level| level.puzzle.as_ref())
    }

    /// The puzzle of the level at `index`, unless that is broken.
    pub fn puzzle(&self, index: usize) -> Option<&Puzzle> {
        self.levels.get(index)?.puzzle.as_ref()
    }

    pub fn title_of(&self, index: usize) -> Option<&str> {
        let level = self.levels.get(index)?;
        let start = self.levels[..index].last().map_or(0, |l| l.author_end);
        self.words_between(start, level.title_end)
    }

    /// The author of the level at `index`, if it names one of its own.
    pub fn author_of(&self, index: usize) -> Option<&str> {
        let level = self.levels.get(index)?;
        self.words_between(level.title_end, level.author_end)
    }

    fn words_between(&self, start: u32, end: u32) -> Option<&str> {
        (self.words.get(start as usize..end as usize)).filter(|words| !words.is_empty())
    }
}

impl Puzzle {
    fn of(entry: &Entry) -> Option<Self> {
        let level = entry.level().ok()?;
        let lengths = entry.solutions().map(|found| found.moves().len() as u32);
        Some(Self {
            fingerprint: level.fingerprint(),
            size: level.size(),
            boxes: level.box_count() as u32,
            par: lengths.min(),
        })
    }
}

impl From<FoundFile> for Listing {
    fn from(FoundFile { place, levels }: FoundFile) -> Self {
        let [title, author] = [levels.title(), levels.author()].map(|text| text.map(String::from));
        Self::new(place, title, author, levels)
    }
}
