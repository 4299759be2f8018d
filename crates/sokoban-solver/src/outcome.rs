//! How a search ends.

use std::fmt;

use sokoban_core::Moves;

/// The answer to "can this position be won?".
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[must_use]
pub enum Outcome {
    /// These moves win. They were replayed by the rules, and hold at least one push.
    Solved(Moves),
    /// It is proved that no moves win.
    Unsolvable,
    /// The search stopped at this limit before it knew.
    Unknown(Limit),
}

impl Outcome {
    /// The winning moves, if there are any.
    pub fn into_solution(self) -> Option<Moves> {
        match self {
            Self::Solved(moves) => Some(moves),
            Self::Unsolvable | Self::Unknown(_) => None,
        }
    }
}

/// What stopped a search early.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub enum Limit {
    /// The [time limit](crate::Options::time_limit).
    Time,
    /// The [memory limit](crate::Options::memory_limit).
    Memory,
    /// The [work limit](crate::Options::work_limit).
    Work,
    /// The [cancel token](crate::Options::cancel_token).
    Cancelled,
}

impl std::error::Error for Limit {}

impl fmt::Display for Limit {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::Time => "out of time",
            Self::Memory => "out of memory",
            Self::Work => "out of work budget",
            Self::Cancelled => "cancelled",
        })
    }
}
