//! The player's folders, settings, records and attempts, and level files, in any [`Storage`].
//!
//! This crate is internal to the Sokoban programs: its interface may change in any
//! release. The files that it writes are a promise, and `docs/files.md` describes them.

mod attempt;
mod backup;
mod drafts;
mod error;
mod exchange;
mod favourites;
mod home;
mod index;
mod level_files;
mod record;
mod settings;
mod skins;
mod state;
mod storage;
mod versioned;
mod waiting;

pub use backup::{MAX_BACKUP_BYTES, Restored, is_backup};
pub use drafts::{Claim, StoredDraft};
pub use error::{Error, Flaw, Salvaged};
pub use exchange::{Extent, ImportPreview, Imported};
pub use home::Home;
pub use index::{LevelIndex, Listing, Puzzle, ScoreIndex};
pub use level_files::{
    Binned, Edit, Edited, FileEdit, FilePlace, FoundFile, LEVEL_EXTENSIONS, LevelFile, LevelPlace,
    LevelWriter, Merge, Merged, Reading, SavedLevel, convert_in_place, credited, has_extension,
    is_archive_name, is_bin, is_read_with, keep_levels, paths_in, read, read_bytes, read_limited,
    read_to_change, rescue,
};
pub use settings::{Binding, Choice, Layout, Setting, Settings, Speed, Theme};
pub use skins::read_skin;
pub use state::{LastLevel, Origin, State, WindowSize};
#[cfg(not(target_family = "wasm"))]
pub use storage::Disk;
pub use storage::{Child, Info, Kind, Lock, Memory, Over, Replacement, Storage, keep_file};
