//! The editor's work that is not yet in a level file.

use std::cmp::Reverse;
use std::collections::BTreeSet;
use std::io;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::Duration;

use serde::{Deserialize, Serialize};
use sokoban_core::Moves;
use sokoban_format::{Collection, Entry};
use sokoban_play::editing::{Alike, Known, LevelText, Revision};

use crate::storage::read_if_present;
use crate::versioned::{self, FIRST_VERSION, Stored};
use crate::{Error, Home, Lock, Salvaged, Storage, paths_in};

/// One level in the editor.
#[derive(Clone, Debug, Default)]
pub struct StoredDraft {
    /// The name of its own file.
    pub id: u64,
    /// Without one, another editor may have it open.
    pub claim: Option<Claim>,
    /// The level file that it is to be saved in.
    pub file: PathBuf,
    /// The index there of the level that it replaces, unless it is a new one or a copy.
    pub index: Option<usize>,
    pub alike: Alike,
    /// The author of the collection that it came from.
    pub credit: String,
    /// What the author has done.
    pub work: Revision,
}

/// While a copy of this lives, no other editor opens the draft. It ends with its program too.
#[derive(Clone, Debug)]
pub struct Claim {
    _lock: Option<Arc<LockFile>>,
}

#[derive(Debug)]
struct LockFile {
    storage: Arc<dyn Storage>,
    path: PathBuf,
    _held: Lock,
}

#[derive(Serialize, Deserialize)]
struct DraftFile {
    file: PathBuf,
    index: Option<usize>,
    #[serde(default, skip_serializing_if = "String::is_empty")]
    credit: String,
    /// As a .sok file.
    original: Option<String>,
    /// The solutions of the original, in a file that lacks it.
    #[serde(default, skip_serializing)]
    copied: Vec<Moves>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    wins: Vec<Moves>,
    #[serde(default)]
    alike: Alike,
    began: LevelText,
    now: LevelText,
}

impl StoredDraft {
    /// The level of its file that it replaces.
    pub fn known(&self) -> Option<Known> {
        Some(Known {
            index: self.index?,
            entry: self.work.original.clone()?,
            alike: self.alike,
        })
    }
}

impl DraftFile {
    fn of(draft: &StoredDraft) -> Self {
        let work = &draft.work;
        let text = |entry: &Entry| Collection::from_iter([entry.clone()]).to_string();
        Self {
            file: draft.file.clone(),
            index: draft.index,
            credit: draft.credit.clone(),
            original: work.original.as_ref().map(text),
            copied: Vec::new(),
            wins: work.wins.clone(),
            alike: draft.alike,
            began: work.began.clone(),
            now: work.now.clone(),
        }
    }

    fn into_draft(self, id: u64, claim: Claim) -> StoredDraft {
        let read = |text: String| text.parse::<Collection>().ok()?.into_iter().next();
        let rebuilt = || {
            let mut entry = (self.began.words).put_on(self.began.board.to_board().into());
            (self.copied.into_iter()).for_each(|moves| entry.add_solution("Solution", moves));
            (self.began.board.size().area() > 0).then_some(entry)
        };
        StoredDraft {
            id,
            claim: Some(claim),
            file: self.file,
            index: self.index,
            alike: self.alike,
            credit: self.credit,
            work: Revision {
                original: self.original.and_then(read).or_else(rebuilt),
                began: self.began,
                now: self.now,
                wins: self.wins,
            },
        }
    }
}

impl Home {
    /// Every draft that no editor has open, claimed, and the one that was changed last first.
    pub fn claim_drafts(&self) -> Salvaged<Vec<StoredDraft>> {
        let (mut drafts, mut problems) = (Vec::new(), Vec::new());
        for id in self.draft_ids() {
            if let Some(claim) = self.claim(id) {
                let (stored, draft) =
                    Stored::read::<DraftFile>(self.storage(), &self.draft_file(id));
                let draft = stored.salvaged(draft).report_to(&mut problems);
                drafts.extend(draft.map(|draft| draft.into_draft(id, claim)));
            }
        }
        drafts.sort_by_cached_key(|draft| {
            let found = self.storage.info(&self.draft_file(draft.id));
            Reverse((found.map(|found| found.changed).ok(), draft.id))
        });
        Salvaged {
            value: drafts,
            problems,
        }
    }

    /// An empty draft, claimed, with the first free id from `least` on.
    pub fn new_draft(&self, least: u64) -> StoredDraft {
        let taken = self.draft_ids();
        let mut free = (least..).filter(|id| !taken.contains(id));
        let claimed = free.find_map(|id| Some((id, Some(self.claim(id)?))));
        let (id, claim) = claimed.unwrap_or_default();
        StoredDraft {
            id,
            claim,
            ..StoredDraft::default()
        }
    }

    /// Writes `draft`, or removes its file if it has no changes.
    pub fn save_draft(&self, draft: &StoredDraft) -> Result<(), Error> {
        let path = self.draft_file(draft.id);
        let lock = self.lock_to_write(&path)?;
        let (stored, on_disk) = Stored::read::<DraftFile>(self.storage(), &path);
        if draft.work.has_changes() {
            return stored.write(&DraftFile::of(draft), &lock);
        }
        match on_disk.map_or(Ok(()), |_| self.storage.remove(stored.path())) {
            Err(error) if error.kind() != io::ErrorKind::NotFound => {
                Err(Error::write(&path)(error))
            }
            _ => Ok(()),
        }
    }

    /// Adds another machine's draft, for the file of the same name in the levels folder, unless it
    /// is here already. Returns whether it could be read.
    pub(crate) fn merge_draft(&self, bytes: &[u8]) -> Result<bool, Error> {
        let Some(other) = versioned::from_bytes::<DraftFile>(bytes) else {
            return Ok(false);
        };
        let is_same = |id: &u64| {
            let own = read_if_present(self.storage(), &self.draft_file(*id))
                .ok()
                .flatten();
            own.and_then(|own| versioned::from_bytes::<DraftFile>(&own))
                .is_some_and(|own| {
                    own.now == other.now && other.wins.iter().all(|win| own.wins.contains(win))
                })
        };
        if !self.draft_ids().iter().any(is_same) {
            let free = self.new_draft(1);
            let mut draft = other.into_draft(free.id, Claim { _lock: None });
            let file = draft.file.to_string_lossy().replace(['\\', ':'], "/");
            draft.file = self.levels_folder().join(
                Path::new(&file)
                    .file_name()
                    .unwrap_or("drafts.sok".as_ref()),
            );
            let path = self.draft_file(free.id);
            let text = versioned::text(&path, FIRST_VERSION, &DraftFile::of(&draft))?;
            self.storage.write(&path, text.as_bytes())?;
        }
        Ok(true)
    }

    /// Gives nothing if another editor has the draft. Where nothing can be locked, none has.
    fn claim(&self, id: u64) -> Option<Claim> {
        let path = self.draft_file(id).with_extension("lock");
        let storage = self.storage.clone();
        let made = storage.make_folder(&self.drafts_folder());
        let _lock = match made.and_then(|()| storage.lock(&path, Duration::ZERO)) {
            Ok(_held) => Some(Arc::new(LockFile {
                storage,
                path,
                _held,
            })),
            Err(error) if error.kind() == io::ErrorKind::WouldBlock => return None,
            Err(_) => None,
        };
        Some(Claim { _lock })
    }

    /// Also those that have only a lock, which goes if its editor was killed.
    fn draft_ids(&self) -> BTreeSet<u64> {
        let paths = paths_in(self.storage(), &self.drafts_folder()).unwrap_or_default();
        let id = |path: PathBuf| path.file_stem()?.to_str()?.parse().ok();
        paths.into_iter().filter_map(id).collect()
    }

    fn draft_file(&self, id: u64) -> PathBuf {
        self.drafts_folder().join(format!("{id}.toml"))
    }
}

impl Drop for LockFile {
    fn drop(&mut self) {
        // One that stays is unlocked, and so claims nothing.
        let _ = self.storage.remove(&self.path);
    }
}
