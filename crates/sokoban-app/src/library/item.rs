//! One level of a collection, with what is slow to work out about it kept for later.

use std::borrow::Borrow;
use std::sync::{Arc, OnceLock};

use sokoban_core::{Fingerprint, Level, Metric, Moves, Score};
use sokoban_format::Entry;
use sokoban_play::editing::claims_fewest_moves;
use sokoban_store::{FilePlace, FoundFile, LevelPlace, Listing};

use super::names::name_of;
use crate::words::t;

/// One level of a collection, which may be broken.
#[derive(Clone, Debug)]
pub struct Item {
    pub entry: Entry,
    file: Arc<FileFacts>,
    /// Its number in that file, from 1.
    number: usize,
    fingerprint: OnceLock<Option<Fingerprint>>,
    solutions: OnceLock<Vec<Solution>>,
}

/// What the levels of one file share.
#[derive(Debug)]
pub(super) struct FileFacts {
    place: FilePlace,
    title: Option<String>,
    author: Option<String>,
    /// What to call the only level of a file, should it have no title.
    lone_title: Option<String>,
}

/// Moves that win, and what they are called.
#[derive(Clone, Debug)]
pub struct Solution {
    pub title: String,
    pub moves: Moves,
}

/// The score to beat: that of the stored solution with fewest moves.
#[derive(Clone, Copy, Debug)]
pub struct Par {
    pub score: Score,
    pub proved: bool,
}

impl Item {
    /// The levels of a file, each built when it is reached.
    pub fn all_found(FoundFile { place, levels }: FoundFile) -> impl Iterator<Item = Self> {
        FileFacts::new(place, levels.title(), levels.author(), levels.len()).items(0, levels)
    }

    pub(super) fn all_in(
        place: FilePlace,
        levels: sokoban_format::Collection,
    ) -> impl Iterator<Item = Self> {
        FileFacts::new(place, levels.title(), levels.author(), levels.len()).items(0, levels)
    }

    /// The listing of each file that `items` are from.
    pub(super) fn listings(items: &[&Self]) -> impl Iterator<Item = Listing> {
        let files = items.chunk_by(|a, b| Arc::ptr_eq(&a.file, &b.file));
        files.map(|items| items[0].file.listing(items.iter().map(|item| &item.entry)))
    }

    /// Its own file, and its number there.
    pub fn location(&self) -> LevelPlace {
        LevelPlace {
            file: self.file.place.clone(),
            number: self.number,
        }
    }

    pub fn is_at(&self, location: &LevelPlace) -> bool {
        self.number == location.number && self.file.place == location.file
    }

    pub(super) fn title(&self) -> Option<&str> {
        self.entry.title().or(self.file.lone_title.as_deref())
    }

    pub fn author(&self) -> Option<&str> {
        self.entry.author().or(self.file.author.as_deref())
    }

    /// The level, or what is wrong with it and where.
    pub fn level(&self) -> Result<&Level, sokoban_store::Error> {
        self.entry
            .level()
            .map_err(|cause| sokoban_store::Error::Format {
                path: self.file.place.to_path(),
                cause: cause.clone(),
            })
    }

    pub fn fingerprint(&self) -> Option<Fingerprint> {
        *(self.fingerprint).get_or_init(|| self.entry.level().ok().map(Level::fingerprint))
    }

    /// The stored move lists that win, the one with fewest moves first.
    pub fn solutions(&self) -> &[Solution] {
        self.solutions.get_or_init(|| {
            let stored = self.entry.solutions().map(|solution| Solution {
                title: solution.title().unwrap_or("Solution").to_owned(),
                moves: solution.moves().clone(),
            });
            let mut solutions: Vec<_> = stored.collect();
            solutions.sort_by(|a, b| Metric::Moves.compare(a.moves.score(), b.moves.score()));
            solutions.dedup_by(|a, b| a.moves == b.moves);
            solutions
        })
    }

    pub fn par(&self) -> Option<Par> {
        self.solutions().first().map(|best| Par {
            score: best.moves.score(),
            proved: claims_fewest_moves(&best.title),
        })
    }
}

impl FileFacts {
    pub fn new(
        place: FilePlace,
        title: Option<&str>,
        author: Option<&str>,
        levels: usize,
    ) -> Arc<Self> {
        Arc::new(Self {
            lone_title: (levels == 1 && title.is_none()).then(|| name_of(&place.to_path())),
            title: title.map(str::to_owned),
            author: author.map(str::to_owned),
            place,
        })
    }

    pub fn listing(&self, entries: impl Iterator<Item: Borrow<Entry>>) -> Listing {
        Listing::new(
            self.place.clone(),
            self.title.clone(),
            self.author.clone(),
            entries,
        )
    }

    /// `entries` are those of the file from the index `first` on.
    pub fn items(
        self: Arc<Self>,
        first: usize,
        entries: impl IntoIterator<Item = Entry>,
    ) -> impl Iterator<Item = Item> {
        (first + 1..).zip(entries).map(move |(number, entry)| Item {
            entry,
            file: self.clone(),
            number,
            fingerprint: OnceLock::new(),
            solutions: OnceLock::new(),
        })
    }
}

impl Par {
    pub fn is_matched_by(self, score: Score) -> bool {
        score.moves() <= self.score.moves()
    }

    /// Its moves, and how sure it is that there are no fewer.
    pub fn words(self) -> String {
        let moves = self.score.moves();
        match self.proved {
            true => t!("par-optimal", moves),
            false => t!("par-best-known", moves),
        }
    }
}
