//! The three bands of difficulty.

use std::ops::RangeInclusive;
use std::{fmt, str::FromStr};

/// How hard a level is, in a word. As text it is `easy`, `medium` or `hard`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub enum Difficulty {
    /// One idea to find.
    Easy,
    /// Several ideas, in the right order.
    Medium,
    /// A long plan, with many ways to go wrong.
    Hard,
}

/// Text that names no [`Difficulty`].
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("a difficulty is easy, medium or hard")]
#[non_exhaustive]
pub struct ParseDifficultyError;

impl Difficulty {
    /// All three, the easiest first.
    pub const ALL: [Self; 3] = [Self::Easy, Self::Medium, Self::Hard];

    /// The [points](super::Rating::points) that the generator aims for.
    pub fn points(self) -> RangeInclusive<u32> {
        match self {
            Self::Easy => 10..=24,
            Self::Medium => 25..=59,
            Self::Hard => 60..=u32::MAX,
        }
    }

    fn name(self) -> &'static str {
        match self {
            Self::Easy => "easy",
            Self::Medium => "medium",
            Self::Hard => "hard",
        }
    }
}

impl fmt::Display for Difficulty {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

impl FromStr for Difficulty {
    type Err = ParseDifficultyError;

    fn from_str(text: &str) -> Result<Self, ParseDifficultyError> {
        let is_named = |difficulty: &Self| difficulty.name().eq_ignore_ascii_case(text);
        (Self::ALL.into_iter().find(is_named)).ok_or(ParseDifficultyError)
    }
}
