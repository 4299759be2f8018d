//! How long a solution is, and which of two is better.

use core::{cmp::Ordering, fmt, str::FromStr};

/// A number of moves, and how many of them are pushes. It displays as `moves/pushes`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Score {
    moves: usize,
    pushes: usize,
}

/// What a solution should have fewest of. The other count breaks ties.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "lowercase"))]
pub enum Metric {
    /// Fewest moves, then fewest pushes.
    Moves,
    /// Fewest pushes, then fewest moves.
    Pushes,
}

/// Text that is not a metric.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("a metric is moves or pushes")]
#[non_exhaustive]
pub struct ParseMetricError;

/// Text that is not a score.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("a score is moves/pushes, such as 40/12")]
#[non_exhaustive]
pub struct ParseScoreError;

impl Score {
    /// A score of `moves` moves, of which `pushes` are pushes.
    pub const fn new(moves: usize, pushes: usize) -> Self {
        Self { moves, pushes }
    }

    /// All moves, pushes included.
    pub const fn moves(self) -> usize {
        self.moves
    }

    /// The moves that push a box.
    pub const fn pushes(self) -> usize {
        self.pushes
    }

    /// Whether this score is strictly better than `other`.
    pub fn beats(self, other: Self, metric: Metric) -> bool {
        metric.compare(self, other).is_lt()
    }
}

impl Metric {
    /// Both metrics.
    pub const ALL: [Self; 2] = [Self::Moves, Self::Pushes];

    /// Orders two scores, the better one first.
    pub fn compare(self, a: Score, b: Score) -> Ordering {
        let (moves, pushes) = (a.moves.cmp(&b.moves), a.pushes.cmp(&b.pushes));
        match self {
            Self::Moves => moves.then(pushes),
            Self::Pushes => pushes.then(moves),
        }
    }

    fn name(self) -> &'static str {
        match self {
            Self::Moves => "moves",
            Self::Pushes => "pushes",
        }
    }
}

impl FromStr for Score {
    type Err = ParseScoreError;

    fn from_str(text: &str) -> Result<Self, ParseScoreError> {
        let (moves, pushes) = text.split_once('/').ok_or(ParseScoreError)?;
        let count = |digits: &str| digits.parse().map_err(|_| ParseScoreError);
        Ok(Self::new(count(moves)?, count(pushes)?))
    }
}

impl FromStr for Metric {
    type Err = ParseMetricError;

    fn from_str(text: &str) -> Result<Self, ParseMetricError> {
        let is_named = |metric: &Self| metric.name().eq_ignore_ascii_case(text);
        Self::ALL.into_iter().find(is_named).ok_or(ParseMetricError)
    }
}

impl fmt::Display for Score {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}/{}", self.moves, self.pushes)
    }
}

impl fmt::Display for Metric {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}
