//! The collections that the player can choose from.

use std::borrow::Cow;
use std::path::{Path, PathBuf};
use std::sync::{Arc, OnceLock};

use sokoban_core::{Fingerprint, Level, Metric, Moves, Score};
use sokoban_format::{Entry, plain_text};
use sokoban_store::{LastLevel, LevelFile, Origin};

/// How a stored solution says that no other has fewer moves.
const PROVED_TITLE: &str = "fewest moves";

/// Every known collection: the bundled ones, then the player's.
#[derive(Debug, Default)]
pub(crate) struct Library {
    collections: Vec<Arc<Collection>>,
}

/// A file of levels, or the one-level files of a folder.
#[derive(Debug)]
pub(crate) struct Collection {
    pub origin: Origin,
    pub title: String,
    /// Never empty.
    pub items: Vec<Item>,
    /// The folder that it was opened with. Play runs on through collections that share one.
    series: Origin,
}

/// One level of a collection, which may be broken.
#[derive(Debug)]
pub(crate) struct Item {
    pub entry: Entry,
    file: Arc<FileFacts>,
    fingerprint: OnceLock<Option<Fingerprint>>,
    solutions: OnceLock<Vec<Solution>>,
}

/// What the levels of one file share.
#[derive(Debug)]
struct FileFacts {
    path: PathBuf,
    /// Its place among the files of its folder.
    rank: usize,
    author: Option<String>,
    /// What to call the only level of a file, should it have no title.
    lone_title: Option<String>,
}

/// Moves that win, and what they are called.
#[derive(Clone, Debug)]
pub(crate) struct Solution {
    pub title: String,
    pub moves: Moves,
}

/// The score to beat: that of the stored solution with fewest moves.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Par {
    pub score: Score,
    pub proved: bool,
}

/// A level that can be played, in its collection.
#[derive(Clone, Debug)]
pub struct Place {
    pub(crate) collection: Arc<Collection>,
    pub(crate) index: usize,
    level: Level,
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
        }
    }

    pub fn collections(&self) -> &[Arc<Collection>] {
        &self.collections
    }

    pub fn index_of(&self, origin: &Origin) -> Option<usize> {
        self.collections.iter().position(|c| c.origin == *origin)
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

impl Collection {
    /// The collections of the file or folder `path`, which holds `files`.
    pub fn of_files(path: &Path, files: Vec<LevelFile>) -> Vec<Arc<Self>> {
        let series = Origin::Path(path.to_owned());
        let (lone, full): (Vec<_>, Vec<_>) = (files.into_iter().enumerate())
            .partition(|(_, file)| file.path != path && file.collection.entries().len() == 1);
        let items: Vec<Item> = lone
            .into_iter()
            .flat_map(|(rank, file)| Item::all_in(file, rank))
            .collect();
        let gathered = (!items.is_empty()).then(|| Self {
            origin: series.clone(),
            title: name_of(path),
            items,
            series: series.clone(),
        });
        let full = (full.into_iter()).map(|(rank, file)| {
            Self::of_file(Origin::Path(file.path.clone()), &series, file, rank)
        });
        gathered.map(Arc::new).into_iter().chain(full).collect()
    }

    fn of_file(origin: Origin, series: &Origin, file: LevelFile, rank: usize) -> Arc<Self> {
        let title = file.collection.title().map(str::to_owned);
        Arc::new(Self {
            origin,
            title: title.unwrap_or_else(|| name_of(&file.path)),
            items: Item::all_in(file, rank).collect(),
            series: series.clone(),
        })
    }

    /// Every level of `collections`, which were opened together, in the order of their files.
    pub fn in_file_order(collections: &[Arc<Self>]) -> Vec<(&Arc<Self>, usize)> {
        let levels = collections
            .iter()
            .flat_map(|c| (0..c.items.len()).map(move |index| (c, index)));
        let mut levels: Vec<_> = levels.collect();
        levels.sort_by_key(|(collection, index)| collection.items[*index].file.rank);
        levels
    }

    /// What the level at `index` is called.
    pub fn title_of(&self, index: usize) -> Cow<'_, str> {
        let item = &self.items[index];
        match item.entry.title().or(item.file.lone_title.as_deref()) {
            Some(number) if number.parse::<u64>().is_ok() => format!("Level {number}").into(),
            Some(title) => title.into(),
            None => format!("Level {}", index + 1).into(),
        }
    }
}

fn name_of(path: &Path) -> String {
    let name = path.file_stem().unwrap_or(path.as_os_str());
    plain_text(&name.to_string_lossy().replace('_', " ")).into_owned()
}

impl Item {
    fn all_in(file: LevelFile, rank: usize) -> impl Iterator<Item = Self> {
        let LevelFile { path, collection } = file;
        let lone_title = (collection.entries().len() == 1).then(|| name_of(&path));
        let file = Arc::new(FileFacts {
            author: collection.author().map(str::to_owned),
            lone_title: lone_title.filter(|_| collection.title().is_none()),
            path,
            rank,
        });
        collection
            .into_entries()
            .into_iter()
            .map(move |entry| Self {
                entry,
                file: file.clone(),
                fingerprint: OnceLock::new(),
                solutions: OnceLock::new(),
            })
    }

    pub fn author(&self) -> Option<&str> {
        self.entry.author().or(self.file.author.as_deref())
    }

    /// The level, or what is wrong with it and where.
    pub fn level(&self) -> Result<&Level, sokoban_store::Error> {
        self.entry
            .level()
            .map_err(|cause| sokoban_store::Error::Format {
                path: self.file.path.clone(),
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
            proved: best.title.contains(PROVED_TITLE),
        })
    }
}

impl Par {
    pub fn is_matched_by(self, score: Score) -> bool {
        score.moves() <= self.score.moves()
    }

    pub fn label(self) -> &'static str {
        if self.proved { "optimal" } else { "best known" }
    }
}

impl Place {
    pub(crate) fn new(
        collection: &Arc<Collection>,
        index: usize,
    ) -> Result<Self, sokoban_store::Error> {
        Ok(Self {
            level: collection.items[index].level()?.clone(),
            collection: collection.clone(),
            index,
        })
    }

    /// The first playable level of `collections`, or else what is wrong with the first of all.
    pub(crate) fn first(collections: &[Arc<Collection>]) -> Result<Self, sokoban_store::Error> {
        let levels = Collection::in_file_order(collections).into_iter();
        let mut places = levels.map(|(collection, index)| Self::new(collection, index));
        let first = places
            .next()
            .unwrap_or(Err(sokoban_store::Error::EmptyFolder(PathBuf::new())));
        first.or_else(|broken| places.find_map(Result::ok).ok_or(broken))
    }

    /// The playable levels of `collection`.
    pub(crate) fn all(collection: &Arc<Collection>) -> impl DoubleEndedIterator<Item = Self> {
        (0..collection.items.len()).flat_map(|index| Self::new(collection, index))
    }

    /// The puzzle of `last`, wherever it has moved to in `collection`; or else its number.
    pub(crate) fn find(collection: &Arc<Collection>, last: &LastLevel) -> Option<Self> {
        let by_number = Some(last.number.wrapping_sub(1)).filter(|i| *i < collection.items.len());
        let mut indices = by_number.into_iter().chain(0..collection.items.len());
        let moved = indices.find(|i| collection.items[*i].fingerprint() == Some(last.fingerprint));
        Self::new(collection, moved.or(by_number)?).ok()
    }

    /// The level.
    pub fn level(&self) -> &Level {
        &self.level
    }

    /// The stored solution with fewest moves.
    pub fn stored_solution(&self) -> Option<&Moves> {
        self.item().solutions().first().map(|best| &best.moves)
    }

    pub(crate) fn item(&self) -> &Item {
        &self.collection.items[self.index]
    }

    pub(crate) fn title(&self) -> Cow<'_, str> {
        self.collection.title_of(self.index)
    }

    pub(crate) fn fingerprint(&self) -> Fingerprint {
        (self.item().fingerprint()).unwrap_or_else(|| self.level.fingerprint())
    }

    pub(crate) fn to_last(&self) -> LastLevel {
        LastLevel {
            origin: self.collection.origin.clone(),
            number: self.index + 1,
            fingerprint: self.fingerprint(),
        }
    }
}
