//! Where a level is: its file, its member of an archive if any, and its number.

use std::fmt;
use std::path::{Path, PathBuf};

use serde::{Deserialize, Serialize};
use sokoban_format::plain_text;

use crate::Storage;

/// A file of levels, by itself or in an archive.
///
/// As a path it is `pack.zip/easy/one.sok`, which opens it again.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct FilePlace {
    /// The file itself, or the archive.
    pub path: PathBuf,
    /// The name within that archive, with `/` between its folders and no `..`.
    pub member: Option<String>,
}

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct LevelPlace {
    pub file: FilePlace,
    /// Its number there, from 1.
    pub number: usize,
}

impl FilePlace {
    /// The place that `path` names, which may lead on into an archive.
    pub fn of(storage: &dyn Storage, path: &Path) -> Self {
        let file = path
            .ancestors()
            .find(|above| storage.info(above).is_ok())
            .filter(|file| storage.is_file(file));
        let file = file.unwrap_or(path);
        let member = path
            .strip_prefix(file)
            .ok()
            .filter(|rest| *rest != Path::new(""));
        Self {
            path: file.to_owned(),
            member: member.map(|member| member.to_string_lossy().replace('\\', "/")),
        }
    }

    /// The file and the member as one path.
    pub fn to_path(&self) -> PathBuf {
        let mut path = self.path.clone().into_os_string();
        // Joining would let a member called `C:` take the place of the file.
        for part in self.member.iter().flat_map(|member| member.split('/')) {
            path.extend([std::path::MAIN_SEPARATOR_STR, part].map(std::ffi::OsStr::new));
        }
        path.into()
    }
}

/// A file that is in no archive.
impl From<PathBuf> for FilePlace {
    fn from(path: PathBuf) -> Self {
        Self { path, member: None }
    }
}

/// The path, made safe to print.
impl fmt::Display for FilePlace {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&plain_text(&self.to_path().to_string_lossy()))
    }
}
