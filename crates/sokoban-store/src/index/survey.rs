//! A look at every file in and below some paths, without reading any.

use std::hash::{BuildHasher, Hash, Hasher};
use std::path::{Path, PathBuf};
use std::sync::LazyLock;

use hashbrown::{DefaultHashBuilder, HashMap, HashSet};

use super::cache::Stamp;
use crate::Storage;
use crate::level_files::{Order, Walk};

#[derive(Default)]
pub(super) struct Survey {
    pub found: Vec<Found>,
    /// What is wrong with the folders that cannot be read.
    pub unreadable: Vec<String>,
}

pub(super) struct Found {
    pub path: PathBuf,
    pub stamp: Option<Stamp>,
    /// Whether it is one of the roots.
    pub is_named: bool,
}

impl Survey {
    /// Each file in and below `roots`. There is no survey if it is cancelled.
    pub fn of(
        storage: &dyn Storage,
        roots: &[PathBuf],
        order: Order,
        is_cancelled: impl Fn() -> bool,
    ) -> Option<Self> {
        let mut survey = Self::default();
        for root in roots {
            for path in Walk::new(storage, root, order) {
                match path {
                    _ if is_cancelled() => return None,
                    Ok(path) => survey.found.push(Found {
                        stamp: Stamp::of(storage, &path),
                        is_named: path.as_os_str() == root.as_os_str(),
                        path,
                    }),
                    Err(problem) => survey.unreadable.push(problem.to_string()),
                }
            }
        }
        Some(survey)
    }

    /// Stands for all that was found, for the length of a run.
    pub fn digest(&self) -> u64 {
        static HASHER: LazyLock<DefaultHashBuilder> = LazyLock::new(DefaultHashBuilder::default);
        let mut hasher = HASHER.build_hasher();
        for file in &self.found {
            (file.path.as_os_str(), file.stamp, file.is_named).hash(&mut hasher);
        }
        self.unreadable.hash(&mut hasher);
        hasher.finish()
    }

    /// Keeps the first finding of a file that lies under several roots.
    pub fn drop_repeats(&mut self) {
        let mut seen = HashSet::with_capacity(self.found.len());
        (self.found).retain(|file| seen.insert(file.path.as_os_str().to_owned()));
    }

    /// Puts the files in the `known` order. Returns whether that had a place for each.
    pub fn sort_as<'a>(&mut self, known: impl Iterator<Item = &'a Path>) -> bool {
        let places: HashMap<_, _> = known.map(Path::as_os_str).zip(0_usize..).collect();
        let place = |file: &Found| places.get(file.path.as_os_str()).copied();
        self.found.sort_by_cached_key(place);
        self.found.first().is_none_or(|file| place(file).is_some())
    }
}
