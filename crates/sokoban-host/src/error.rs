//! Why the game cannot start.

use sokoban_store::Error;

/// Why the game cannot start.
#[derive(Debug, thiserror::Error)]
pub enum LaunchError {
    /// A file cannot be read, or the level in it cannot be played.
    #[error(transparent)]
    File(#[from] Error),
    /// `--level` is past the end.
    #[error("there is no level {asked}: the last is {last}")]
    NoSuchLevel {
        /// The number given.
        asked: u64,
        /// The number of levels.
        last: usize,
    },
}
