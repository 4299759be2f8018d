//! The player's folders, settings, records and attempts, and level files on disk.
//!
//! This crate is internal to the Sokoban programs: its interface may change in any
//! release. The files that it writes are a promise, and `docs/files.md` describes them.

mod atomic;
mod attempt;
mod error;
mod home;
mod level_files;
mod record;
mod settings;
mod state;
mod versioned;

pub use atomic::replace;
pub use attempt::{Attempt, Line};
pub use error::{Error, Salvaged};
pub use home::Home;
pub use level_files::{
    LevelFile, Opened, add_new_levels, open, paths_in, read_collection, read_if_levels,
};
pub use record::{Aid, Record, Scores};
pub use settings::{Binding, Choice, Coaching, Layout, Setting, Settings, Theme};
pub use state::{LastLevel, Origin, State};
