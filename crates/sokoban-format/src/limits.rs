//! How much a file may hold.

use sokoban_core::Board;

/// The most bytes in a file.
pub const MAX_FILE_BYTES: usize = 64 << 20;
/// The most moves in one list.
pub const MAX_MOVES: usize = 50_000_000;
/// How deep run-length groups may nest.
pub const MAX_NESTING: usize = 32;
/// The most squares and moves in a whole file, once run lengths are expanded.
pub const MAX_EXPANDED: usize = 200_000_000;

/// A limit that was passed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, thiserror::Error)]
#[non_exhaustive]
pub enum Limit {
    /// [`MAX_FILE_BYTES`].
    #[error("the file is larger than the limit of {} MiB", MAX_FILE_BYTES >> 20)]
    FileSize,
    /// [`Board::MAX_SIDE`].
    #[error(
        "the board is larger than the limit of {0} × {0} squares",
        Board::MAX_SIDE
    )]
    BoardSize,
    /// [`MAX_MOVES`].
    #[error("the move list is longer than the limit of {} million moves", MAX_MOVES / 1_000_000)]
    Moves,
    /// [`MAX_NESTING`].
    #[error("run-length groups are nested deeper than the limit of {MAX_NESTING}")]
    Nesting,
    /// [`MAX_EXPANDED`].
    #[error(
        "the file expands to more than the limit of {} million squares and moves",
        MAX_EXPANDED / 1_000_000
    )]
    Expansion,
}

/// Adds up a file's squares and moves before any of them is stored.
#[derive(Default)]
pub(crate) struct Budget {
    pub(crate) spent: usize,
}

impl Budget {
    pub(crate) fn spend(&mut self, amount: usize) -> Result<(), Limit> {
        self.spent = self.spent.saturating_add(amount);
        if self.spent > MAX_EXPANDED {
            return Err(Limit::Expansion);
        }
        Ok(())
    }
}

pub(crate) fn check_file_size(bytes: usize) -> Result<(), Limit> {
    if bytes > MAX_FILE_BYTES {
        return Err(Limit::FileSize);
    }
    Ok(())
}
