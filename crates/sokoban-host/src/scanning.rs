//! The jobs that bring the library up to date.

use std::sync::{Arc, Mutex, PoisonError};
use std::time::Duration;

use hashbrown::HashSet;
use sokoban_app::library::{Contents, Roots, ScoreTable};
use sokoban_app::request::{Marked, Reply, Save, Scanned};
use sokoban_app::view::Share;
use sokoban_core::Fingerprint;
use sokoban_store::{Home, LevelIndex, Salvaged, ScoreIndex};

use crate::files::Files;

const PROGRESS_INTERVAL: Duration = Duration::from_millis(150);
/// When a long scan first hands over and saves what it has. Each wait is twice the last.
const FIRST_DELIVERY: Duration = Duration::from_millis(400);
/// The help screen lists no more.
const MOST_PROBLEMS: usize = 50;

/// What one scan leaves for the next. It is loaded by the first.
#[derive(Clone, Debug, Default)]
pub(crate) struct SharedIndex(Arc<Mutex<Option<Index>>>);

#[derive(Debug)]
struct Index {
    levels: LevelIndex,
    scores: ScoreIndex,
    made: Option<Made>,
    /// The scores that were last sent, and their revision.
    sent: Option<(Arc<ScoreTable>, u64)>,
}

/// Collections, and what they were made from.
#[derive(Debug)]
struct Made {
    found: Arc<[Arc<Contents>]>,
    revision: u64,
    roots: Roots,
}

pub(crate) fn scan(roots: &Roots, files: &Files, reply: Reply<Scanned>) {
    let (home, now) = (files.home(), || files.machine.now().elapsed);
    let mut index = files.index.0.lock().unwrap_or_else(PoisonError::into_inner);
    let index = index.get_or_insert_with(|| Index::load(home));
    let cancel = reply.cancel_token().clone();
    let is_cancelled = || cancel.is_cancelled();

    index.scores.update(is_cancelled);
    reply.send(index.scores());

    index.levels.survey(&roots.all(), is_cancelled);
    let (started, mut told, mut delivery) = (now(), now(), FIRST_DELIVERY);
    while index.levels.unread_count() > 0 && !is_cancelled() {
        if now() - told >= PROGRESS_INTERVAL {
            told = now();
            reply.send(Scanned::Progress(index.progress()));
        }
        if now() - started >= delivery {
            delivery = 2 * (now() - started);
            reply.send(index.collections(roots));
            index.save();
        }
        index.levels.read_next(is_cancelled);
    }
    if !is_cancelled() {
        reply.finish(index.collections(roots));
    }
    index.save();
}

/// The puzzles that have an attempt. Their folder is gone through once, for it may be large.
#[derive(Debug, Default)]
pub(crate) struct Attempted(Option<HashSet<Fingerprint>>);

impl Attempted {
    pub fn note(&mut self, save: &Save) {
        if let (Some(puzzles), Save::Attempt { level, .. }) = (&mut self.0, save) {
            puzzles.insert(level.fingerprint());
        }
    }

    pub fn with_favourites(&mut self, home: &Home) -> Salvaged<Marked> {
        let attempted = (self.0).get_or_insert_with(|| home.attempted().into_iter().collect());
        let Salvaged { value, problems } = home.favourites();
        let value = Marked {
            attempted: attempted.clone(),
            favourites: value.into_iter().collect(),
        };
        Salvaged { value, problems }
    }
}

impl Index {
    fn load(home: &Home) -> Self {
        Self {
            levels: LevelIndex::load(home),
            scores: ScoreIndex::load(home),
            made: None,
            sent: None,
        }
    }

    fn progress(&self) -> Share {
        Share {
            part: self.levels.file_count() - self.levels.unread_count(),
            whole: self.levels.file_count(),
        }
    }

    /// The very same ones as last time if nothing has changed, so that the app need do nothing.
    fn collections(&mut self, roots: &Roots) -> Scanned {
        let revision = self.levels.revision();
        let known = (self.made.take()).filter(|m| m.revision == revision && m.roots == *roots);
        let made = self.made.insert(known.unwrap_or_else(|| Made {
            found: Contents::of_files(self.levels.listings(), roots),
            revision,
            roots: roots.clone(),
        }));
        let problems = self.levels.problems().take(MOST_PROBLEMS);
        Scanned::Collections {
            found: made.found.clone(),
            problems: problems.cloned().collect(),
        }
    }

    /// As with the collections, the same table means no change.
    fn scores(&mut self) -> Scanned {
        let revision = self.scores.revision();
        self.sent.take_if(|(_, sent)| *sent != revision);
        let table = || (Arc::new(self.scores.scores().collect()), revision);
        Scanned::Scores(self.sent.get_or_insert_with(table).0.clone())
    }

    fn save(&mut self) {
        self.scores.save();
        self.levels.save();
    }
}
