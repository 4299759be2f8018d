//! One level of a collection, with what is slow to work out about it kept for later.

use std::path::{Path, PathBuf};
use std::sync::{Arc, OnceLock};

use sokoban_core::{Fingerprint, Level, Metric, Moves, Score};
use sokoban_format::{Entry, plain_text};
use sokoban_store::LevelFile;

/// How a stored solution says that no other has fewer moves.
const PROVED_TITLE: &str = "fewest moves";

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

impl Item {
    pub(super) fn all_in(file: LevelFile, rank: usize) -> impl Iterator<Item = Self> {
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

    pub(super) fn file_rank(&self) -> usize {
        self.file.rank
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

/// What to call a file or a folder that has no title.
pub(super) fn name_of(path: &Path) -> String {
    let name = path.file_stem().unwrap_or(path.as_os_str());
    plain_text(&name.to_string_lossy().replace('_', " ")).into_owned()
}
