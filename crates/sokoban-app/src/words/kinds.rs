//! The libraries' values and errors in the player's words. A kind that a library has gained since
//! keeps its English.

use std::borrow::Cow;
use std::io;
use std::path::{Path, PathBuf};

use sokoban_core::{Blocked, Board, BoardError, Direction, IllegalMove, LevelError, Score, Tile};
use sokoban_format::{ErrorKind, Limit, MAX_EXPANDED, MAX_FILE_BYTES, MAX_MOVES};
use sokoban_play::editing::Mirrors;
use sokoban_play::session::paste::Unusable;
use sokoban_play::session::selection::Refusal;
use sokoban_play::{TooLong, Tree};
use sokoban_solver::DeadlockKind;
use sokoban_solver::generator::{Difficulty, SuggestError, Suggestion, SuggestionKind};
use sokoban_store::{Error, Flaw, MAX_BACKUP_BYTES, Restored};

use super::{Worded, t};

const MILLION: usize = 1_000_000;

macro_rules! as_written {
    ($($text:ty),*; $($number:ty),*) => {
        $(impl Worded for $text {
            fn words(&self) -> String {
                self.to_string()
            }
        })*
        $(impl Worded for $number {
            fn words(&self) -> String {
                self.to_string()
            }

            fn number(&self) -> Option<f64> {
                Some(*self as f64)
            }
        })*
    };
}
as_written!(str, String, Cow<'_, str>, char; usize, u64, u32, u16, u8);

impl<W: Worded + ?Sized> Worded for &W {
    fn words(&self) -> String {
        (**self).words()
    }

    fn number(&self) -> Option<f64> {
        (**self).number()
    }
}

impl Worded for Path {
    fn words(&self) -> String {
        self.display().to_string()
    }
}

impl Worded for PathBuf {
    fn words(&self) -> String {
        self.as_path().words()
    }
}

/// Two numbers with a stroke between them would read as so many out of so many.
impl Worded for Score {
    fn words(&self) -> String {
        t!("count-score", moves = self.moves(), pushes = self.pushes())
    }
}

impl Worded for Restored {
    fn words(&self) -> String {
        t!(
            "backup-merged",
            records = self.records,
            level_files = self.level_files
        )
    }
}

impl Worded for Direction {
    fn words(&self) -> String {
        match self {
            Self::Up => t!("way-up"),
            Self::Down => t!("way-down"),
            Self::Left => t!("way-left"),
            Self::Right => t!("way-right"),
        }
    }
}

impl Worded for Tile {
    fn words(&self) -> String {
        match self {
            Self::Floor => t!("tile-floor"),
            Self::Wall => t!("tile-wall"),
            Self::Goal => t!("tile-goal"),
            Self::Box => t!("tile-box"),
            Self::BoxOnGoal => t!("tile-box-on-goal"),
            Self::Player => t!("tile-player"),
            Self::PlayerOnGoal => t!("tile-player-on-goal"),
        }
    }
}

impl Worded for Mirrors {
    fn words(&self) -> String {
        match self {
            Self::None => String::new(),
            Self::LeftRight => t!("symmetry-left-right"),
            Self::TopBottom => t!("symmetry-top-bottom"),
            Self::FourWays => t!("symmetry-four-ways"),
            Self::HalfTurn => t!("symmetry-half-turn"),
        }
    }
}

impl Worded for Difficulty {
    fn words(&self) -> String {
        match self {
            Self::Easy => t!("difficulty-easy"),
            Self::Medium => t!("difficulty-medium"),
            Self::Hard => t!("difficulty-hard"),
            other => other.to_string(),
        }
    }
}

impl Worded for SuggestionKind {
    fn words(&self) -> String {
        match self {
            Self::AddWall => t!("offer-add-wall"),
            Self::RemoveWall => t!("offer-remove-wall"),
            Self::MoveGoal => t!("offer-move-goal"),
            Self::MoveBox => t!("offer-move-box"),
            Self::MovePlayer => t!("offer-move-player"),
            Self::Rework => t!("offer-rework"),
            Self::PlaceBoxes => t!("offer-place-boxes"),
            other => other.to_string(),
        }
    }
}

impl Worded for SuggestError {
    fn words(&self) -> String {
        match self {
            Self::TooLarge => t!(
                "offer-too-large",
                width = Suggestion::MAX_FLOOR.width(),
                height = Suggestion::MAX_FLOOR.height()
            ),
            Self::TooManyPositions => t!("offer-too-many-positions"),
            Self::NoGoal => t!("offer-no-goal"),
            Self::Unsolvable => t!("offer-unsolvable"),
            other => other.to_string(),
        }
    }
}

impl Worded for DeadlockKind {
    fn words(&self) -> String {
        match self {
            Self::DeadSquare => t!("deadlock-dead-square"),
            Self::Frozen => t!("deadlock-frozen"),
            Self::Corral => t!("deadlock-corral"),
            Self::UnreachableGoal => t!("deadlock-unreachable-goal"),
            Self::NoMatching => t!("deadlock-no-matching"),
            other => other.to_string(),
        }
    }
}

impl Worded for Blocked {
    fn words(&self) -> String {
        match self {
            Self::Wall => t!("blocked-wall"),
            Self::Box => t!("blocked-box"),
            Self::NoBox => t!("blocked-no-box"),
            Self::LateJump => t!("blocked-late-jump"),
            other => other.to_string(),
        }
    }
}

impl Worded for IllegalMove {
    fn words(&self) -> String {
        t!(
            "error-illegal-move",
            number = IllegalMove::number(*self),
            way = self.direction(),
            cause = self.cause()
        )
    }
}

impl Worded for Refusal {
    fn words(&self) -> String {
        match self {
            Self::NotFloor => t!("refusal-not-floor"),
            Self::NoWalk => t!("refusal-no-walk"),
            Self::NoBox => t!("refusal-no-box"),
            Self::BoxIsStill => t!("refusal-no-push"),
            Self::BoxIsStillInReverse => t!("refusal-no-pull"),
            Self::NoRoute => t!("refusal-no-route"),
        }
    }
}

impl Worded for TooLong {
    fn words(&self) -> String {
        t!("error-line-too-long", millions = Tree::MOST_MOVES / MILLION)
    }
}

impl Worded for Unusable {
    fn words(&self) -> String {
        match self {
            Self::Neither => t!("paste-neither"),
            Self::CutLink => t!("paste-cut-link"),
            Self::Broken(cause) => in_file(cause, t!("paste-name")),
            Self::Illegal(cause) => t!("paste-illegal", cause),
            Self::TooLong(cause) => t!("paste-too-long", cause),
        }
    }
}

impl Worded for BoardError {
    fn words(&self) -> String {
        board_fault(self, 0)
    }
}

impl Worded for LevelError {
    fn words(&self) -> String {
        level_fault(self, 0)
    }
}

impl Worded for Limit {
    fn words(&self) -> String {
        match self {
            Self::FileSize => t!("limit-file", mebibytes = MAX_FILE_BYTES >> 20),
            Self::BoardSize => BoardError::TooLarge.words(),
            Self::Moves => t!("limit-moves", millions = MAX_MOVES / MILLION),
            Self::Nesting => t!("limit-nesting"),
            Self::Expansion => t!("limit-expansion", millions = MAX_EXPANDED / MILLION),
            other => other.to_string(),
        }
    }
}

impl Worded for sokoban_format::Error {
    fn words(&self) -> String {
        let level = self.level_number().unwrap_or(0);
        let cause = match self.kind() {
            ErrorKind::Level(fault) => return level_fault(fault, level),
            ErrorKind::Limit(Limit::BoardSize) => return board_fault(&BoardError::TooLarge, level),
            ErrorKind::UnknownSquare(sign) => {
                return t!("error-unknown-sign", level, sign = format!("{sign:?}"));
            }
            ErrorKind::OtherGame(game) => return t!("error-other-game", level, game),
            ErrorKind::Limit(limit) => limit.words(),
            ErrorKind::NoLevel => t!("error-no-level"),
            ErrorKind::Xml(cause) => t!("error-xml", cause),
            ErrorKind::RunLength => t!("error-run-length"),
            ErrorKind::Entangled => t!("error-entangled"),
            ErrorKind::NoPlace => t!("error-no-place"),
            ErrorKind::NotText => t!("error-not-text"),
            other => other.to_string(),
        };
        match level {
            0 => cause,
            _ => t!("error-in-level", level, cause),
        }
    }
}

impl Worded for io::Error {
    fn words(&self) -> String {
        match self.kind() {
            io::ErrorKind::NotFound => t!("system-not-found"),
            io::ErrorKind::PermissionDenied => t!("system-denied"),
            io::ErrorKind::StorageFull | io::ErrorKind::QuotaExceeded => t!("system-full"),
            io::ErrorKind::ReadOnlyFilesystem => t!("system-read-only"),
            _ => self.to_string(),
        }
    }
}

impl Worded for Error {
    fn words(&self) -> String {
        match self {
            Self::Read { path, cause } => t!("error-read", path, cause),
            Self::Write { path, cause } => t!("error-write", path, cause),
            Self::Format { path, cause } => in_file(cause, path),
            Self::EmptyFolder(path) => t!("error-empty-folder", path),
            Self::EmptyArchive(path) => t!("error-empty-archive", path),
            Self::LargeArchive { path, limit } => t!("error-large-archive", path, limit),
            Self::TooLarge(path) => t!("error-write", path, cause = Limit::FileSize),
            Self::LargeBackup(path) => {
                t!("error-large-backup", path, limit = MAX_BACKUP_BYTES >> 20)
            }
            Self::Packed(path) => t!("error-packed", path),
            Self::Unchangeable { path, cause } => t!("error-unchangeable", path, cause),
            Self::Changed(path) => t!("error-changed", path),
            Self::DraftInUse => t!("error-draft-in-use"),
            Self::Busy(path) => t!("error-busy", path),
            Self::Invalid { path, line, cause } => at_line(path, *line, cause),
            Self::Newer { path, version } => t!("error-newer", version = version.to_string(), path),
            Self::NoHome => self.to_string(),
        }
    }
}

impl Worded for Flaw {
    fn words(&self) -> String {
        match self {
            Self::Damaged(detail) => t!("flaw-damaged", detail),
            Self::NotToml(detail) => t!("flaw-not-toml", detail),
            Self::NotUtf8 => t!("flaw-not-unicode"),
            Self::UnknownSetting { name, known } => t!("flaw-setting", name, known),
            Self::UnknownChoice { name, choices } => t!("flaw-choice", name, choices),
            Self::NoText(name) => t!("flaw-text", name),
            Self::NoKeyList(name) => t!("flaw-key-list", name),
            Self::UnknownCommand(name) => t!("flaw-command", name),
            Self::UnknownKey(name) => t!("flaw-key", name),
        }
    }
}

/// `cause`, after the file's name and the line.
pub(crate) fn in_file(cause: &sokoban_format::Error, file: impl Worded) -> String {
    at_line(file, cause.line(), cause)
}

fn at_line(file: impl Worded, line: Option<usize>, cause: impl Worded) -> String {
    match line {
        Some(line) => t!("error-at-line", file, line, cause),
        None => t!("error-in-file", file, cause),
    }
}

/// A `level` of 0 is a board that has no number.
fn board_fault(fault: &BoardError, level: usize) -> String {
    match fault {
        BoardError::TooLarge => t!("error-too-large", level, side = Board::MAX_SIDE),
        other => other.to_string(),
    }
}

fn level_fault(fault: &LevelError, level: usize) -> String {
    match fault {
        LevelError::Board(fault) => board_fault(fault, level),
        LevelError::NoPlayer => t!("error-no-player", level),
        LevelError::SecondPlayer(square) => t!(
            "error-second-player",
            level,
            column = square.x() + 1,
            row = square.y() + 1
        ),
        LevelError::NoBox => t!("error-no-box", level),
        LevelError::Unequal { boxes, goals, .. } => t!("error-unequal", level, boxes, goals),
        other => other.to_string(),
    }
}
