//! Generated levels: the endless mode and the puzzle of the day.

use std::path::{Path, PathBuf};
use std::time::{Duration, SystemTime, UNIX_EPOCH};

use sokoban_solver::generator::Difficulty;
use sokoban_store::Origin;

use crate::words::t;

const SECONDS_A_DAY: u64 = 86_400;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Supply {
    Endless(Difficulty),
    Daily,
}

/// All that decides one generated level.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Recipe {
    pub supply: Supply,
    pub seed: u64,
}

impl Supply {
    /// Whether `file` is where generated levels are kept, given the `levels` folder.
    pub fn is_kept_in(file: &Path, levels: &Path) -> bool {
        Self::ALL
            .iter()
            .any(|supply| supply.file_in(levels) == file)
    }

    pub const ALL: [Self; 4] = [
        Self::Daily,
        Self::Endless(Difficulty::Easy),
        Self::Endless(Difficulty::Medium),
        Self::Endless(Difficulty::Hard),
    ];

    /// The endless mode whose levels are kept at `origin`, given the levels `folder`.
    pub fn endless_at(origin: &Origin, folder: &Path) -> Option<Self> {
        let mut endless = Self::ALL.into_iter().filter(|s| *s != Self::Daily);
        endless.find(|supply| *origin == Origin::Path(supply.file_in(folder)))
    }

    pub fn title(self) -> String {
        match self {
            Self::Endless(difficulty) => t!("endless-title", difficulty),
            Self::Daily => t!("endless-daily"),
        }
    }

    /// The title in its file, which stays English.
    pub fn file_title(self) -> String {
        match self {
            Self::Endless(difficulty) => format!("Endless, {difficulty}"),
            Self::Daily => "Puzzle of the day".to_owned(),
        }
    }

    pub fn difficulty(self) -> Difficulty {
        match self {
            Self::Endless(difficulty) => difficulty,
            Self::Daily => Difficulty::Medium,
        }
    }

    pub fn file_in(self, folder: &Path) -> PathBuf {
        folder.join(match self {
            Self::Endless(difficulty) => format!("endless-{difficulty}.sok"),
            Self::Daily => "daily.sok".to_owned(),
        })
    }
}

impl Recipe {
    /// The seed of a day's puzzle is the number of days since 1970, by UTC.
    pub fn daily(now: SystemTime) -> Self {
        let since_1970 = now.duration_since(UNIX_EPOCH).unwrap_or_default();
        Self {
            supply: Supply::Daily,
            seed: since_1970.as_secs() / SECONDS_A_DAY,
        }
    }

    pub fn title(self) -> String {
        match self.supply {
            Supply::Daily => {
                let day = UNIX_EPOCH + Duration::from_secs(self.seed * SECONDS_A_DAY);
                let time = humantime::format_rfc3339_seconds(day).to_string();
                time.split('T').take(1).collect()
            }
            Supply::Endless(_) => format!("Seed {}", self.seed),
        }
    }
}
