//! What a running search tells of itself.

use std::time::Duration;

use sokoban_core::Score;

/// A report from a running search, for [`Options::on_progress`](crate::Options::on_progress).
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Progress {
    pub(crate) elapsed: Duration,
    pub(crate) work: u64,
    pub(crate) positions: u64,
    pub(crate) best: Option<Score>,
}

impl Progress {
    /// The sum of this and a `later` run.
    pub(crate) fn then(self, later: Self) -> Self {
        Self {
            elapsed: self.elapsed + later.elapsed,
            work: self.work + later.work,
            positions: self.positions + later.positions,
            best: later.best,
        }
    }

    /// The time that the search has run.
    pub fn elapsed(&self) -> Duration {
        self.elapsed
    }

    /// The work done, in the units of [`Options::work_limit`](crate::Options::work_limit).
    pub fn work(&self) -> u64 {
        self.work
    }

    /// How many positions were expanded.
    pub fn positions(&self) -> u64 {
        self.positions
    }

    /// The score of the optimizer's best solution so far.
    pub fn best(&self) -> Option<Score> {
        self.best
    }
}
