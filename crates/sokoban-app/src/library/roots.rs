//! Where the library's files are: the levels folder, and what the player has opened.

use std::path::{Path, PathBuf};

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Roots {
    pub levels: PathBuf,
    /// Files, folders and archives, the latest first.
    pub recent: Vec<PathBuf>,
}

impl Roots {
    pub fn add(&mut self, path: PathBuf) {
        self.forget(&path);
        self.recent.insert(0, path);
    }

    pub fn forget(&mut self, path: &Path) {
        self.recent.retain(|recent| recent != path);
    }

    /// All of them, each before those that lie in it.
    pub fn all(&self) -> Vec<PathBuf> {
        let mut recent = self.recent.clone();
        recent.retain(|path| !path.starts_with(&self.levels));
        recent.sort();
        recent.insert(0, self.levels.clone());
        recent
    }

    /// The one that `path` is listed under, which is the outermost.
    pub fn above(&self, path: &Path) -> Option<&Path> {
        if path.starts_with(&self.levels) {
            return Some(&self.levels);
        }
        let around = self.recent.iter().filter(|root| path.starts_with(root));
        Some(around.min_by_key(|root| root.as_os_str().len())?)
    }

    /// What was last opened that holds `path`. Each thing in the levels folder stands alone.
    pub(super) fn opened_with(&self, path: &Path) -> Option<PathBuf> {
        let recent = self.recent.iter().find(|root| path.starts_with(root));
        let in_levels = || {
            Some(
                self.levels
                    .join(path.strip_prefix(&self.levels).ok()?.iter().next()?),
            )
        };
        recent.cloned().or_else(in_levels)
    }
}
