//! The formats that can be written.

use std::{fmt, path::Path, str::FromStr};

/// A format to [write](crate::Collection::write). Reading needs none: it goes by content.
///
/// As text it is `XSB`, `SOK` or `SLC`, read in any case.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "lowercase"))]
#[non_exhaustive]
pub enum Format {
    /// Text with a `; title` line above each board. It holds everything.
    Xsb,
    /// Text with a bare title line above each board, as YASC and JSoko write it. It holds everything.
    Sok,
    /// XML. It has no place for a level's notes or moves.
    Slc,
}

/// Text that names no [`Format`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("a format is one of xsb, sok and slc")]
#[non_exhaustive]
pub struct ParseFormatError;

impl Format {
    /// Every format.
    pub const ALL: &[Self] = &[Self::Xsb, Self::Sok, Self::Slc];

    /// The format that the extension of `path` names: `xsb` or `txt`, `sok`, `slc` or `xml`.
    pub fn from_path(path: impl AsRef<Path>) -> Option<Self> {
        match &*path.as_ref().extension()?.to_str()?.to_ascii_lowercase() {
            "xsb" | "txt" => Some(Self::Xsb),
            "sok" => Some(Self::Sok),
            "slc" | "xml" => Some(Self::Slc),
            _ => None,
        }
    }

    /// Whether it keeps each level's notes and move lists.
    pub fn holds_notes_and_moves(self) -> bool {
        self != Self::Slc
    }
}

impl FromStr for Format {
    type Err = ParseFormatError;

    fn from_str(name: &str) -> Result<Self, ParseFormatError> {
        let is_named = |format: &Self| format.to_string().eq_ignore_ascii_case(name);
        Self::ALL
            .iter()
            .copied()
            .find(is_named)
            .ok_or(ParseFormatError)
    }
}

impl fmt::Display for Format {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::Xsb => "XSB",
            Self::Sok => "SOK",
            Self::Slc => "SLC",
        })
    }
}
