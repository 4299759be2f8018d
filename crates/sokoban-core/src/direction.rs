//! The four ways to move.

use core::{fmt, str::FromStr};

/// One of the four ways to move. Up is towards the first row. As text it is its name.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "lowercase"))]
pub enum Direction {
    /// Towards the first column.
    Left,
    /// Towards the first row.
    Up,
    /// Towards the last column.
    Right,
    /// Towards the last row.
    Down,
}

/// Text that is not a direction.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("a direction is left, up, right or down")]
#[non_exhaustive]
pub struct ParseDirectionError;

impl Direction {
    /// All four, in the order of the letters LURD, which is also that of `direction as usize`.
    pub const ALL: [Self; 4] = [Self::Left, Self::Up, Self::Right, Self::Down];

    /// The way back.
    #[inline]
    #[must_use]
    pub const fn opposite(self) -> Self {
        Self::ALL[self as usize ^ 2]
    }

    /// The change of column: -1, 0 or 1.
    #[inline]
    pub const fn dx(self) -> i16 {
        [-1, 0, 1, 0][self as usize]
    }

    /// The change of row: -1, 0 or 1.
    #[inline]
    pub const fn dy(self) -> i16 {
        [0, -1, 0, 1][self as usize]
    }

    fn name(self) -> &'static str {
        ["left", "up", "right", "down"][self as usize]
    }
}

impl FromStr for Direction {
    type Err = ParseDirectionError;

    fn from_str(text: &str) -> Result<Self, ParseDirectionError> {
        let is_named = |direction: &Self| direction.name().eq_ignore_ascii_case(text);
        Self::ALL
            .into_iter()
            .find(is_named)
            .ok_or(ParseDirectionError)
    }
}

impl fmt::Display for Direction {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}
