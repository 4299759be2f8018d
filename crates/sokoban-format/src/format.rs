//! The formats that can be written.

use std::{fmt, path::Path};

/// A format to [write](crate::Collection::write). Reading needs none: it goes by content.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Format {
    /// Text with a `; title` line above each board. It holds everything.
    Xsb,
    /// Text with a bare title line above each board, as YASC and JSoko write it. It holds everything.
    Sok,
    /// XML. It has no place for a level's notes or moves.
    Slc,
}

impl Format {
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

impl fmt::Display for Format {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::Xsb => "XSB",
            Self::Sok => "SOK",
            Self::Slc => "SLC",
        })
    }
}
