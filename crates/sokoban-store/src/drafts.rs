//! The editor's work that is not yet in a level file.

use std::cmp::Reverse;
use std::path::PathBuf;
use std::{fs, io};

use serde::{Deserialize, Serialize};
use sokoban_core::{Draft, Moves};

use crate::versioned::Stored;
use crate::{Error, Home, Salvaged, paths_in};

/// One level in the editor.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct StoredDraft {
    /// The name of its own file.
    #[serde(skip)]
    pub id: u64,
    /// The level file that it is to be saved in.
    pub file: PathBuf,
    /// The index there of the level that it replaces, unless it is a new one.
    pub index: Option<usize>,
    /// The solutions of the level that it is a copy of.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub copied: Vec<Moves>,
    /// The author's wins since it was saved, on whichever state of the board.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub wins: Vec<Moves>,
    /// The level as it was opened or last saved.
    pub began: LevelText,
    /// The level as it is now.
    pub now: LevelText,
}

/// All that an author can change about a level.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct LevelText {
    /// The board, which need not be a level.
    pub board: Draft,
    /// The title, author and notes.
    #[serde(flatten)]
    pub words: Words,
}

/// The words that go with a level. Empty means absent.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Words {
    /// Its title.
    pub title: String,
    /// Its author.
    pub author: String,
    /// Its notes.
    pub notes: String,
}

impl StoredDraft {
    /// Whether it holds anything that no level file does.
    pub fn has_changes(&self) -> bool {
        self.now != self.began || !self.wins.is_empty()
    }
}

impl Home {
    /// Every draft, the one that was changed last first.
    pub fn drafts(&self) -> Salvaged<Vec<StoredDraft>> {
        let (mut drafts, mut problems) = (Vec::new(), Vec::new());
        for id in self.draft_ids() {
            let (stored, draft) = Stored::read::<StoredDraft>(&self.draft_file(id));
            let draft = stored.salvaged(draft).report_to(&mut problems);
            drafts.extend(draft.map(|draft| StoredDraft { id, ..draft }));
        }
        drafts.sort_by_cached_key(|draft| {
            let found = self.draft_file(draft.id).metadata();
            Reverse((found.and_then(|found| found.modified()).ok(), draft.id))
        });
        Salvaged {
            value: drafts,
            problems,
        }
    }

    /// An id from `least` on that no draft has. The time keeps two editors from sharing one.
    pub fn new_draft_id(&self, least: u64) -> u64 {
        let taken = self.draft_ids();
        (least..).find(|id| !taken.contains(id)).unwrap_or(least)
    }

    /// Writes `draft`, or removes its file if it has no changes.
    ///
    /// # Errors
    /// If the file cannot be written.
    pub fn save_draft(&self, draft: &StoredDraft) -> Result<(), Error> {
        let path = self.draft_file(draft.id);
        let lock = self.lock_to_write(&path)?;
        let (stored, on_disk) = Stored::read::<StoredDraft>(&path);
        if draft.has_changes() {
            return stored.write(draft, &lock);
        }
        match on_disk.map_or(Ok(()), |_| fs::remove_file(stored.path())) {
            Err(error) if error.kind() != io::ErrorKind::NotFound => {
                Err(Error::write(&path)(error))
            }
            _ => Ok(()),
        }
    }

    fn draft_ids(&self) -> Vec<u64> {
        let paths = paths_in(&self.drafts_folder()).into_iter().flatten();
        let id = |path: PathBuf| {
            path.file_name()?
                .to_str()?
                .strip_suffix(".toml")?
                .parse()
                .ok()
        };
        paths.filter_map(id).collect()
    }

    fn draft_file(&self, id: u64) -> PathBuf {
        self.drafts_folder().join(format!("{id}.toml"))
    }
}
