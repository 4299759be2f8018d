//! What the file of a record says, in every version, and what can be saved of a damaged one.

use std::path::Path;
use std::time::UNIX_EPOCH;

use serde::{Deserialize, Serialize, de::IgnoredAny};
use sokoban_core::{Canonical, Level, Moves, Orientation};
use sokoban_play::{Aid, Count, Kept, Provenance, Record};

use crate::Storage;
use crate::versioned::Stored;

pub(super) const VERSION: i64 = 3;

/// An unknown key is damage: a stray `[line]` would otherwise hide the solutions below it.
#[derive(Default, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct RecordFile {
    #[serde(rename = "version", skip_serializing)]
    _version: IgnoredAny,
    board: String,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    solution: Vec<Filed>,
    unaided: Option<Bests>,
    helped: Option<Bests>,
}

/// All that version 1 kept.
#[derive(Default, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
struct Bests {
    by_moves: String,
    by_pushes: String,
}

/// Each key takes one line, so that each can be salvaged.
#[derive(Default, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
struct Filed {
    /// A plain string, so that one spoiled solution does not cost the others.
    moves: String,
    #[serde(skip_serializing_if = "is_default")]
    unaided: bool,
    #[serde(skip_serializing_if = "is_default")]
    tag: u32,
    #[serde(skip_serializing_if = "is_default")]
    name: String,
    #[serde(skip_serializing_if = "is_default")]
    notes: Vec<String>,
    origin: Option<Origin>,
    file: Option<String>,
    fewer: Option<Count>,
    #[serde(skip_serializing_if = "is_default")]
    found_at: u64,
    #[serde(skip_serializing_if = "is_default")]
    worded_at: u64,
    #[serde(skip_serializing_if = "is_default")]
    deleted: bool,
    changed_at: Option<u64>,
}

#[derive(Clone, Copy, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
enum Origin {
    Played,
    Spliced,
    Imported,
    Optimized,
    Solver,
}

fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}

impl RecordFile {
    pub fn new(record: &Record, canonical: &Canonical) -> Self {
        let filed = |kept| Filed::new(kept, canonical.orientation());
        Self {
            board: format!("{}\n", canonical.text()),
            solution: record.with_deleted().iter().map(filed).collect(),
            ..Self::default()
        }
    }

    /// Reads `path`, line by line if it is no longer sound as a whole.
    pub fn read<'a>(storage: &'a dyn Storage, path: &Path) -> (Stored<'a>, Option<Self>) {
        let (stored, file) = Stored::read_up_to(storage, path, VERSION);
        let file = file.or_else(|| Some(Self::salvage(&stored.damaged_text()?)));
        (stored, file)
    }

    /// A solution counts as unaided only where that is sure.
    fn salvage(text: &str) -> Self {
        let mut tables: Vec<toml::Table> = Vec::new();
        let mut is_unaided = false;
        for line in text.lines().map(str::trim) {
            let key = line.split('=').next().unwrap_or_default().trim_end();
            let is_of_version_1 = key.ends_with("by_moves") || key.ends_with("by_pushes");
            if is_of_version_1 || key == "moves" {
                let moves = line.split('"').nth(1).unwrap_or_default();
                tables.push(toml::toml! { moves = moves });
            }
            is_unaided = line == "[unaided]" && text.contains("[helped]")
                || is_unaided && line != "[helped]";
            match tables.last_mut() {
                Some(table) if is_of_version_1 => {
                    table.extend(toml::toml! { unaided = is_unaided })
                }
                Some(table) if toml::from_str::<Filed>(line).is_ok() => {
                    table.extend(line.parse::<toml::Table>().unwrap_or_default());
                }
                _ => {}
            }
        }
        let solutions = tables.into_iter().filter_map(|table| table.try_into().ok());
        Self {
            board: text.into(),
            solution: solutions.collect(),
            ..Self::default()
        }
    }

    /// The level of the rows in `board`, whatever has strayed among them.
    pub fn level(&self) -> Option<Level> {
        let is_row =
            |line: &&str| line.starts_with('#') && line.chars().all(|c| "#@+$*. ".contains(c));
        Vec::from_iter(self.board.lines().filter(is_row))
            .join("\n")
            .parse()
            .ok()
    }

    /// The solutions that win `level`. Any other is damage.
    pub fn replay(self, level: &Level, canonical: &Canonical, stored: &mut Stored) -> Record {
        let back = canonical.orientation().inverse();
        let old = [(true, self.unaided), (false, self.helped)];
        let old = old.into_iter().flat_map(|(unaided, bests)| {
            let both = bests.into_iter().flat_map(|b| [b.by_moves, b.by_pushes]);
            both.map(move |moves| Filed {
                moves,
                unaided,
                ..Filed::default()
            })
        });
        let replayed = old.chain(self.solution).filter_map(|filed| {
            match (filed.moves.parse::<Moves>()).map(|m| level.verify(back.turn_moves(&m))) {
                Ok(Ok(moves)) => return Some(filed.into_kept(moves)),
                Ok(Err(cause)) => stored.mark_damaged(cause),
                Err(cause) => stored.mark_damaged(cause),
            }
            None
        });
        replayed.collect()
    }
}

impl Filed {
    fn new(kept: &Kept, orientation: Orientation) -> Self {
        let (origin, file, fewer) = match &kept.origin {
            Provenance::Unknown => (None, None, None),
            Provenance::Played => (Some(Origin::Played), None, None),
            Provenance::Spliced => (Some(Origin::Spliced), None, None),
            Provenance::Imported(file) => (Some(Origin::Imported), Some(file.clone()), None),
            Provenance::Optimized(count) => (Some(Origin::Optimized), None, Some(*count)),
            Provenance::Solver => (Some(Origin::Solver), None, None),
        };
        Self {
            moves: orientation.turn_moves(&kept.moves).to_string(),
            unaided: kept.aid == Aid::Unaided,
            tag: kept.tag,
            name: kept.name.clone(),
            notes: kept.notes.lines().map(str::to_owned).collect(),
            origin,
            file,
            fewer,
            found_at: kept.found_at,
            worded_at: kept.worded_at,
            deleted: kept.is_deleted,
            changed_at: Some(kept.changed_at).filter(|at| *at != kept.found_at),
        }
    }

    fn into_kept(self, moves: Moves) -> Kept {
        let origin = match self.origin {
            None => Provenance::Unknown,
            Some(Origin::Played) => Provenance::Played,
            Some(Origin::Spliced) => Provenance::Spliced,
            Some(Origin::Imported) => Provenance::Imported(self.file.unwrap_or_default()),
            Some(Origin::Optimized) => Provenance::Optimized(self.fewer.unwrap_or(Count::Moves)),
            Some(Origin::Solver) => Provenance::Solver,
        };
        Kept {
            tag: self.tag,
            name: self.name,
            notes: self.notes.join("\n"),
            found_at: self.found_at,
            worded_at: self.worded_at,
            is_deleted: self.deleted,
            changed_at: self.changed_at.unwrap_or(self.found_at),
            ..Kept::new(moves, Aid::helped_if(!self.unaided), origin, UNIX_EPOCH)
        }
    }
}
