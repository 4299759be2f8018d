//! The levels that the player can choose from.
//!
//! A [`Collection`] holds boards, and is read to be played. Of all the others the library keeps
//! only the [`Contents`], which come from the store's index.

mod collection;
mod contents;
mod endless;
mod filter;
mod item;
mod items;
mod look;
mod matches;
mod names;
mod place;
mod roots;
mod search;
mod tally;
mod tree;

use std::fmt;
use std::path::{Path, PathBuf};
use std::sync::{Arc, OnceLock};

use hashbrown::{HashMap, HashSet};
use sokoban_core::{Fingerprint, Metric, Score};
use sokoban_play::{Aid, Scores};
use sokoban_store::{FilePlace, LevelPlace, Origin, Puzzle, is_bin};

pub use self::collection::Collection;
pub use self::contents::{Contents, ListedLevel};
pub use self::endless::{Recipe, Supply};
pub use self::filter::{Extent, Filter, Order, Show};
pub use self::item::{Item, Par, Solution};
pub use self::look::Look;
pub use self::matches::Matches;
pub use self::names::export_title;
pub use self::place::Place;
pub use self::roots::Roots;
pub use self::tally::Tally;
pub use self::tree::{LevelId, NodeKey, Tree};

pub type ScoreTable = HashMap<Fingerprint, Scores>;

/// Listing more levels would stall the screen, and double their memory while the scan does so too.
const MOST_LISTED_AT_ONCE: usize = 100_000;

/// So many places of a puzzle are named.
const MOST_APPEARANCES: usize = 4;

/// Every known level, and how the player has done on each.
#[derive(Debug, Default)]
pub struct Library {
    pub scores: ScoreTable,
    pub attempted: HashSet<Fingerprint>,
    pub favourites: HashSet<Fingerprint>,
    /// The player's choices in the browser, which last until the game ends.
    pub filter: Filter,
    pub prefers_list: bool,
    /// The node that a level was last played from.
    pub branch: NodeKey,
    roots: Roots,
    bundled: Vec<Arc<Collection>>,
    /// Worked out on first use, which is after the first frame.
    bundled_contents: OnceLock<Vec<Arc<Contents>>>,
    /// What the last scan found, in the order of the files.
    found: Option<Arc<[Arc<Contents>]>>,
    scanned_scores: Arc<ScoreTable>,
    tree: Option<Arc<Tree>>,
    tally: Arc<Tally>,
}

/// The places where a puzzle is, of which there may be millions.
#[derive(Debug, Default)]
pub struct Appearances {
    pub first: Vec<Appearance>,
    pub more: usize,
}

/// One of the places where a puzzle is.
#[derive(Clone, Debug)]
pub struct Appearance {
    pub collection: String,
    pub number: usize,
    pub location: LevelPlace,
}

impl Library {
    pub fn bundled() -> Self {
        let collections = sokoban_levels::FILES.iter().filter_map(|file| {
            let place = FilePlace {
                path: file.name.into(),
                member: None,
            };
            let origin = Origin::Bundled(file.name.to_owned());
            let levels = sokoban_format::Reader::new(file.text).ok()?;
            Some(Collection::of_text(origin, place, levels))
        });
        Self {
            bundled: collections.collect(),
            ..Self::default()
        }
    }

    pub fn chapters(&self) -> &[Arc<Collection>] {
        &self.bundled
    }

    /// Whether `place` is where a newcomer starts.
    pub fn is_very_first(&self, place: &Place) -> bool {
        place.index == 0 && self.chapter_of(place) == Some(0)
    }

    pub fn roots(&self) -> &Roots {
        &self.roots
    }

    pub fn roots_mut(&mut self) -> &mut Roots {
        self.tree = None;
        &mut self.roots
    }

    /// Drops what is kept in the language that was in use.
    pub fn forget_words(&mut self) {
        (self.bundled_contents, self.tree) = Default::default();
    }

    pub fn is_scanned(&self) -> bool {
        self.found.is_some()
    }

    /// Takes the player's collections as a scan `found` them. Returns whether they are news.
    pub fn take_found(&mut self, found: Arc<[Arc<Contents>]>) -> bool {
        let is_news = (self.found.as_ref()).is_none_or(|known| !Arc::ptr_eq(known, &found));
        if is_news {
            (self.found, self.tree) = (Some(found), None);
        }
        is_news
    }

    /// Takes the scores that have changed since the last scan. Returns whether any may have.
    pub fn take_scores(&mut self, scanned: Arc<ScoreTable>, playing: &Place) -> bool {
        if Arc::ptr_eq(&self.scanned_scores, &scanned) {
            return false;
        }
        // The latest win may not have reached the disk yet.
        let latest = self.scores.remove_entry(&playing.fingerprint());
        let before = std::mem::replace(&mut self.scanned_scores, scanned.clone());
        let news = scanned
            .iter()
            .filter(|(puzzle, scores)| before.get(*puzzle) != Some(scores));
        self.scores.extend(news);
        self.scores.extend(latest);
        true
    }

    /// Takes `scores` as the disk had them a moment ago, so what the game knows is newer.
    pub fn take_earlier_scores(&mut self, scores: ScoreTable) {
        for (puzzle, scores) in scores {
            self.scores.entry(puzzle).or_insert(scores);
        }
    }

    /// Takes `scores` that the disk has gained from elsewhere.
    pub fn take_later_scores(&mut self, scores: ScoreTable) {
        self.scores.extend(scores);
    }

    /// Notes a solution that was found with help.
    pub fn take_helped_score(&mut self, puzzle: Fingerprint, score: Score) {
        let new = Scores {
            aid: Aid::Helped,
            by_moves: score,
            by_pushes: score,
        };
        let old = self.scores.get(&puzzle).copied().unwrap_or(new);
        let best = |old, metric| if score.beats(old, metric) { score } else { old };
        if old.aid == Aid::Helped {
            let (by_moves, by_pushes) = (
                best(old.by_moves, Metric::Moves),
                best(old.by_pushes, Metric::Pushes),
            );
            self.scores.insert(
                puzzle,
                Scores {
                    by_moves,
                    by_pushes,
                    ..new
                },
            );
        }
    }

    pub fn scores_of(&self, item: &Item) -> Option<Scores> {
        self.scores.get(&item.fingerprint()?).copied()
    }

    /// How many levels of `tree` are won.
    pub fn tally(&mut self, tree: &Arc<Tree>) -> Arc<Tally> {
        if !self.tally.is_of(tree, &self.scores) {
            self.tally = Arc::new(Tally::new(tree, &self.scores));
        }
        self.tally.clone()
    }

    /// All the collections. That of `playing` is among them even if no scan has found it,
    /// unless it is so large that the scan is better waited for.
    pub fn tree(&mut self, playing: &Place) -> Arc<Tree> {
        let location = playing.item().location();
        let is_listed = self.listed().any(|c| c.index_of(&location).is_some());
        let is_awaited = playing.collection.items.len() > MOST_LISTED_AT_ONCE
            && self.roots.above(&location.file.path).is_some();
        let unlisted = (!is_listed && !is_awaited).then_some(&playing.collection);
        let known = self.tree.take().filter(|tree| tree.was_given(unlisted));
        let tree =
            known.unwrap_or_else(|| Arc::new(Tree::new(self.listed(), unlisted, &self.roots)));
        self.tree.insert(tree).clone()
    }

    /// Whether it can be played, and has never been won.
    pub fn is_unsolved(&self, puzzle: Option<&Puzzle>) -> bool {
        puzzle.is_some_and(|puzzle| !self.scores.contains_key(&puzzle.fingerprint))
    }

    /// A won level keeps its attempt, but is no longer in progress.
    pub fn is_in_progress(&self, puzzle: &Puzzle) -> bool {
        self.attempted.contains(&puzzle.fingerprint) && self.is_unsolved(Some(puzzle))
    }

    /// Wherever else than at `own` the puzzle is, among the bundled levels and those that the last scan found.
    pub fn appearances(&self, fingerprint: Fingerprint, own: Option<&LevelPlace>) -> Appearances {
        let digest = Contents::digest(fingerprint);
        let mut appearances = Appearances::default();
        let is_binned = |c: &Contents| c.path().is_some_and(|p| is_bin(p, &self.roots.levels));
        for contents in (self.listed()).filter(|c| c.may_hold(digest) && !is_binned(c)) {
            let own = own.and_then(|own| contents.index_of(own));
            for (index, puzzle) in contents.puzzles().enumerate() {
                if own == Some(index)
                    || puzzle.is_none_or(|puzzle| puzzle.fingerprint != fingerprint)
                {
                    continue;
                }
                if appearances.first.len() == MOST_APPEARANCES {
                    appearances.more += 1;
                } else {
                    appearances.first.push(Appearance {
                        collection: contents.title.clone(),
                        number: index + 1,
                        location: contents.location(index),
                    });
                }
            }
        }
        appearances
    }

    /// The nearest playable level after or before `place`, in its collection or the chapters.
    pub fn neighbour(&self, place: &Place, forward: bool) -> Option<Place> {
        let own = &place.collection;
        let (earlier, later) = match self.chapter_of(place) {
            Some(at) => (&self.bundled[..at], &self.bundled[at + 1..]),
            None => Default::default(),
        };
        let playable = |index| Place::new(own, index).ok();
        if forward {
            Place::first_from(own, place.index + 1)
                .or_else(|| later.iter().find_map(|c| Place::all(c).next()))
        } else {
            ((0..place.index).rev().find_map(playable))
                .or_else(|| earlier.iter().rev().find_map(|c| Place::all(c).next_back()))
        }
    }

    /// The folder or archive that `place` was opened with, through which play runs on.
    pub fn series_of(&self, place: &Place) -> Option<PathBuf> {
        let Origin::Path(path) = &place.collection.origin else {
            return None;
        };
        let file = place.item().location().file.to_path();
        self.roots
            .opened_with(path)
            .filter(|series| *series != file)
    }

    /// The nearest playable level in the series after or before the collection of `place`.
    pub fn beyond(&self, place: &Place, forward: bool) -> Option<(&Contents, usize)> {
        let series = self.series_of(place)?;
        let is_in_series =
            |c: &&Arc<Contents>| c.path().is_some_and(|p: &Path| p.starts_with(&series));
        let mut collections: Vec<_> = self.found().iter().filter(is_in_series).collect();
        if !forward {
            collections.reverse();
        }
        let location = place.item().location();
        let own = (collections.iter()).position(|c| c.index_of(&location).is_some())?;
        collections[own + 1..].iter().find_map(|&contents| {
            let mut playable = (0..contents.len()).filter(|i| contents.puzzle(*i).is_some());
            let index = if forward {
                playable.next()
            } else {
                playable.next_back()
            };
            Some((&**contents, index?))
        })
    }

    fn found(&self) -> &[Arc<Contents>] {
        self.found.as_deref().unwrap_or_default()
    }

    /// The index of the chapter that `place` is in, if it is in one.
    pub fn chapter_of(&self, place: &Place) -> Option<usize> {
        (self.bundled.iter()).position(|chapter| chapter.origin == place.collection.origin)
    }

    fn listed(&self) -> impl Iterator<Item = &Arc<Contents>> {
        let of_chapters = || self.bundled.iter().map(Contents::of_collection).collect();
        let bundled = self.bundled_contents.get_or_init(of_chapters);
        bundled.iter().chain(self.found())
    }
}

impl fmt::Display for Appearance {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} #{}", self.collection, self.number)
    }
}
