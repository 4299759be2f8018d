//! One solution of a record, with its words and its history.

use std::fmt::Debug;
use std::time::SystemTime;

use sokoban_core::Moves;
use sokoban_format::{MoveList, Solution};

use super::{Aid, Count};
use crate::milliseconds;

/// Times are milliseconds since 1970, and 0 where they are not known.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Kept {
    pub moves: Moves,
    /// With the moves, it tells one solution from another, for files hold the same moves under
    /// several names. All the results of one run of the optimizer share it.
    pub tag: u32,
    pub aid: Aid,
    pub origin: Provenance,
    pub found_at: u64,
    /// It is empty until somebody gives it one.
    pub name: String,
    pub notes: String,
    /// When the name or the notes were last changed.
    pub worded_at: u64,
    /// It stays in the record, so that no merge brings it back.
    pub is_deleted: bool,
    /// When it was last wanted, or deleted.
    pub changed_at: u64,
}

/// Where a solution came from.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Provenance {
    /// From before records said so.
    Unknown,
    Played,
    Spliced,
    /// From the file of this name.
    Imported(String),
    Optimized(Count),
    Solver,
}

impl Kept {
    pub fn new(moves: Moves, aid: Aid, origin: Provenance, now: SystemTime) -> Self {
        Self {
            moves,
            tag: 0,
            aid,
            origin,
            found_at: milliseconds(now),
            name: String::new(),
            notes: String::new(),
            worded_at: 0,
            is_deleted: false,
            changed_at: milliseconds(now),
        }
    }

    /// A result of the optimizer, which outdates the earlier ones of the same `run`.
    pub fn optimized(moves: Moves, count: Count, run: impl Debug, now: SystemTime) -> Self {
        Self {
            tag: tag_of(format!("{run:?}").as_bytes()),
            ..Self::new(moves, Aid::Helped, Provenance::Optimized(count), now)
        }
    }

    /// It is filed under `aid`, unless its title says that it was helped.
    pub fn imported(solution: Solution, aid: Aid, file: &str, now: SystemTime) -> Self {
        let (name, aid) = Aid::in_title(solution.title().unwrap_or_default(), aid);
        let origin = Provenance::Imported(file.to_owned());
        let mut kept = Self::new(solution.moves().clone(), aid, origin, now);
        if name != "Solution" && name != kept.usual_name() {
            name.clone_into(&mut kept.name);
        }
        solution.notes().clone_into(&mut kept.notes);
        if kept.has_words() {
            kept.tag = tag_of(format!("{}\n{}", kept.name, kept.notes).as_bytes());
        }
        kept
    }

    /// As a level file holds it.
    pub fn to_move_list(&self) -> MoveList {
        let name = match self.name.is_empty() {
            true => &self.usual_name(),
            false => &self.name,
        };
        MoveList::new(&self.aid.title(name), self.moves.clone()).with_notes(&self.notes)
    }

    pub fn is(&self, other: &Self) -> bool {
        self.tag == other.tag && self.moves == other.moves
    }

    pub(super) fn has_words(&self) -> bool {
        !self.name.is_empty() || !self.notes.is_empty()
    }

    /// Whether it is a later result of the run that gave `other`.
    pub fn outdates(&self, other: &Self) -> bool {
        let Provenance::Optimized(count) = other.origin else {
            return false;
        };
        self.tag != 0
            && (self.tag, &self.origin) == (other.tag, &other.origin)
            && count.prefers(&self.moves, &other.moves)
    }

    /// Takes what is newer in another game's copy. The order of merges makes no difference.
    pub(super) fn merge(&mut self, other: &Self) {
        self.aid = self.aid.min(other.aid);
        if other.found_at.wrapping_sub(1) < self.found_at.wrapping_sub(1) {
            (self.found_at, self.origin) = (other.found_at, other.origin.clone());
        }
        if (other.worded_at, &other.name, &other.notes) > (self.worded_at, &self.name, &self.notes)
        {
            self.worded_at = other.worded_at;
            (self.name, self.notes) = (other.name.clone(), other.notes.clone());
        }
        if (other.changed_at, !other.is_deleted) > (self.changed_at, !self.is_deleted) {
            (self.changed_at, self.is_deleted) = (other.changed_at, other.is_deleted);
        }
    }

    fn usual_name(&self) -> String {
        format!("Solution {}", self.moves.score())
    }
}

/// The same in every release, and never 0.
pub(crate) fn tag_of(bytes: &[u8]) -> u32 {
    crc32fast::hash(bytes).max(1)
}
