//! What the jobs on files share: where things are, and a way to tell of problems.

use std::path::{Path, PathBuf};

use sokoban_app::request::{Notice, Reply};
use sokoban_format::Format;
use sokoban_store::{Error, FilePlace, Home, Kind, Salvaged, Storage};

use crate::Machine;
use crate::scanning::SharedIndex;

#[derive(Clone)]
pub(crate) struct Files {
    pub machine: Machine,
    pub notices: Reply<Notice>,
    pub index: SharedIndex,
}

impl Files {
    pub fn home(&self) -> &Home {
        &self.machine.home
    }

    pub fn storage(&self) -> &dyn Storage {
        self.home().storage()
    }

    /// The level file of a typed `name`. One with no folder is in the levels folder.
    pub fn level_file_named(&self, name: &str) -> PathBuf {
        let mut path = (self.machine).resolve(name.trim(), &self.home().levels_folder());
        if Format::from_path(&path).is_none() {
            path.add_extension("sok");
        }
        lasting_name(self.storage(), &path).unwrap_or(path)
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
pub(crate) fn lasting_name(storage: &dyn Storage, path: &Path) -> Option<PathBuf> {
    let FilePlace { path, member } = FilePlace::of(storage, path);
    let path = storage.full_name(&path).ok()?;
    (storage.info(&path).ok()?.kind != Kind::Other).then(|| FilePlace { path, member }.to_path())
}
