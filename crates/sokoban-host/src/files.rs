//! What the jobs on files share: where things are, and a way to tell of problems.

use std::env;
use std::path::{Component, Path, PathBuf};

use sokoban_format::Format;
use sokoban_store::{Error, FilePlace, Home, Salvaged};

use super::scanning::SharedIndex;
use crate::context::Reply;
use crate::context::request::Notice;

/// Where the player's files are, and where typed paths lead.
#[derive(Clone, Debug)]
pub(super) struct Places {
    pub home: Home,
    pub user_home: Option<PathBuf>,
    pub current: PathBuf,
    /// No typed path leads out of this folder, so that random input in a test is safe.
    pub fence: Option<PathBuf>,
}

#[derive(Clone, Debug)]
pub(super) struct Files {
    pub places: Places,
    pub notices: Reply<Notice>,
    pub index: SharedIndex,
}

impl Places {
    pub fn of_this_process(home: Home) -> Self {
        Self {
            home,
            user_home: env::home_dir(),
            current: PathBuf::from("."),
            fence: None,
        }
    }

    /// A path as a shell in `folder` would read it: `~` is the user's home.
    pub fn resolve(&self, typed: impl AsRef<Path>, folder: &Path) -> PathBuf {
        let typed = typed.as_ref();
        let path = match (typed.strip_prefix("~"), &self.user_home) {
            (Ok(rest), Some(home)) => home.join(rest),
            _ => folder.join(typed),
        };
        match &self.fence {
            Some(fence) if goes_up(&path) || !path.starts_with(fence) => fence.join("outside"),
            _ => path,
        }
    }
}

impl Files {
    pub fn home(&self) -> &Home {
        &self.places.home
    }

    /// The level file of a typed `name`. One with no folder is in the levels folder.
    pub fn level_file_named(&self, name: &str) -> PathBuf {
        let mut path = (self.places).resolve(name.trim(), &self.home().levels_folder());
        if Format::from_path(&path).is_none() {
            path.add_extension("sok");
        }
        lasting_name(&path).unwrap_or(path)
    }

    pub fn report(&self, problem: Error) {
        self.notices.send(Notice::Problem(problem));
    }

    /// The value, once its problems are reported.
    pub fn salvage<T>(&self, salvaged: Salvaged<T>) -> T {
        for problem in salvaged.problems {
            self.report(problem);
        }
        salvaged.value
    }
}

/// The full name of a file or a folder, which may lie in an archive.
/// A pipe has none, for it cannot be read again.
pub(super) fn lasting_name(path: &Path) -> Option<PathBuf> {
    let FilePlace { path, member } = FilePlace::of(path);
    // Windows drops `..` by itself, and its canonical names begin with `\\?\`.
    let full = match cfg!(unix) && goes_up(&path) {
        true => path.canonicalize(),
        false => std::path::absolute(path),
    };
    let path: PathBuf = full.ok()?.components().collect();
    (path.is_file() || path.is_dir()).then(|| FilePlace { path, member }.to_path())
}

fn goes_up(path: &Path) -> bool {
    path.components().any(|part| part == Component::ParentDir)
}
