//! The characters that a generated level can have.

use std::{fmt, str::FromStr};

/// The character of a generated level. As text it is its name in lower case.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Style {
    /// Small rooms that run into each other.
    Rooms,
    /// Narrow passages, with few places to turn.
    Corridors,
    /// The goals lie together, and no box starts on one.
    Packing,
    /// One hall, with little but the boxes in the way.
    Open,
    /// Walls, goals and boxes are mirrored or turned about the centre.
    Symmetric,
    /// Hardly any floor.
    Tiny,
}

/// Text that names no [`Style`].
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("a style is rooms, corridors, packing, open, symmetric or tiny")]
#[non_exhaustive]
pub struct ParseStyleError;

impl Style {
    pub(super) const ALL: [Self; 6] = [
        Self::Rooms,
        Self::Corridors,
        Self::Packing,
        Self::Open,
        Self::Symmetric,
        Self::Tiny,
    ];

    fn name(self) -> &'static str {
        match self {
            Self::Rooms => "rooms",
            Self::Corridors => "corridors",
            Self::Packing => "packing",
            Self::Open => "open",
            Self::Symmetric => "symmetric",
            Self::Tiny => "tiny",
        }
    }
}

impl fmt::Display for Style {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

impl FromStr for Style {
    type Err = ParseStyleError;

    fn from_str(text: &str) -> Result<Self, ParseStyleError> {
        let is_named = |style: &Self| style.name().eq_ignore_ascii_case(text);
        Self::ALL.into_iter().find(is_named).ok_or(ParseStyleError)
    }
}
