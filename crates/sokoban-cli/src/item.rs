//! A level that a command works on.

use std::fmt;
use std::sync::Arc;

use sokoban_format::Entry;

/// Why every box on a goal may not be a win.
pub const STARTS_SOLVED: &str = "a level that starts solved is won only after a push";

/// A level and where it came from. It displays as `file: level 3 "Title"`.
pub struct Item {
    pub file: Arc<str>,
    /// What `--level` takes to choose it.
    pub number: usize,
    /// Its index in OUT, if that is the file that it was read from.
    pub index_in_out: Option<usize>,
    pub entry: Entry,
}

impl Item {
    /// Why the level is broken, with its file and line.
    pub fn error(&self) -> Option<String> {
        Some(self.entry.level().err()?.in_file(&self.file).to_string())
    }
}

impl fmt::Display for Item {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}: level {}", self.file, self.number)?;
        let number = self.number.to_string();
        match self.entry.title().filter(|title| *title != number) {
            Some(title) => write!(f, " \"{title}\""),
            None => Ok(()),
        }
    }
}
