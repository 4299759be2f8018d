//! Whether the game helped, and how a level file says so.

use serde::{Deserialize, Serialize};

/// Ends the title of moves that were found with help, so that an import files them as such.
const HELPED_MARK: &str = " (helped)";

/// Whether the game helped with a solution.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Aid {
    /// The player's own work.
    Unaided,
    /// With a hint, a play-out or pasted moves.
    Helped,
}

impl Aid {
    /// Both, the one that counts for more first.
    pub const ALL: [Self; 2] = [Self::Unaided, Self::Helped];

    pub fn helped_if(is_helped: bool) -> Self {
        if is_helped {
            Self::Helped
        } else {
            Self::Unaided
        }
    }

    /// The title in a level file for moves called `name`.
    pub fn title(self, name: &str) -> String {
        match self {
            Self::Unaided => name.to_owned(),
            Self::Helped => format!("{name}{HELPED_MARK}"),
        }
    }

    /// The name in such a `title`, and the aid that it admits to, or else the `usual` one.
    pub(crate) fn in_title(title: &str, usual: Self) -> (&str, Self) {
        let name = title.strip_suffix(HELPED_MARK.trim_start());
        name.map_or((title, usual), |name| (name.trim_end(), Self::Helped))
    }
}
