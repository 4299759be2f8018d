//! What went wrong, and where.

use std::fmt;

use sokoban_core::LevelError;

use crate::{Limit, plain_text};

/// Why a file, one of its levels or a text of moves could not be read.
///
/// It displays as `line 41: level 3 has 4 boxes but 3 goals`. See also [`Error::in_file`].
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Error(Box<Details>);

#[derive(Clone, Debug, PartialEq, Eq)]
struct Details {
    kind: ErrorKind,
    line: Option<usize>,
    level: Option<usize>,
}

/// The cause of an [`Error`].
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum ErrorKind {
    /// The text holds no level at all.
    #[error(
        "no level found: expected rows of # (wall), @ (player), $ (box) and . (goal), or SLC's XML"
    )]
    NoLevel,
    /// The board cannot be played.
    #[error(transparent)]
    Level(#[from] LevelError),
    /// A row holds a character that is no square.
    #[error("the board has {0:?} in a row, but a square is one of #@+$*. or a space")]
    UnknownSquare(char),
    /// The input is past a limit.
    #[error(transparent)]
    Limit(#[from] Limit),
    /// The XML is cut short or not well formed. The text says how, for people.
    #[error("the XML is damaged: {0}")]
    Xml(String),
    /// The text holds no moves at all.
    #[error("no moves found: expected the letters l, u, r and d")]
    NoMoves,
    /// The moves hold a character that is no move.
    #[error("{0:?} is not a move: expected only l, u, r and d, or only the French g, h, d and b")]
    UnknownMove(char),
    /// A count repeats nothing, or a parenthesis has no partner.
    #[error("a run length is incomplete: expected a form such as 3r or 2(ud)")]
    RunLength,
    /// The moves are of a reverse game or of several players, so they cannot be played forwards.
    #[error("the moves are of a reverse or many-player game, and cannot be replayed")]
    NotForward,
    /// The level is for a game with other rules, such as Hexoban.
    #[error("the board is for {0}, a game with other rules than Sokoban")]
    OtherGame(String),
    /// A level was asked for by an index past the last one.
    #[error("there is no level {}: the last is level {count}", index.saturating_add(1))]
    NoSuchLevel {
        /// The index that was asked for, from 0.
        index: usize,
        /// How many levels there are.
        count: usize,
    },
    /// The change cannot be made without changing how the rest of the file is read.
    #[error("this change would alter other levels of the file")]
    Entangled,
    /// The format has no place for notes or moves that would have to be kept.
    #[error("SLC has no place for notes and moves, which a .sok file would keep")]
    NoPlace,
    /// The file has bytes that are no text, which could not be written back.
    #[error("the file holds bytes that are not text, and changing it would lose them")]
    NotText,
}

impl Error {
    pub(crate) fn at(line: usize, kind: impl Into<ErrorKind>) -> Self {
        let mut error = Self::from(kind.into());
        error.0.line = Some(line);
        error
    }

    pub(crate) fn in_level(mut self, number: usize) -> Self {
        self.0.level = Some(number);
        self
    }

    /// The cause.
    pub fn kind(&self) -> &ErrorKind {
        &self.0.kind
    }

    /// The line at fault, counted from 1. For an unplayable board it is that of the first row.
    pub fn line(&self) -> Option<usize> {
        self.0.line
    }

    /// The number of the level at fault, from 1, if one is.
    pub fn level_number(&self) -> Option<usize> {
        self.0.level
    }

    /// Displays as `name:41: level 3 has 4 boxes but 3 goals`, with the name made [plain](plain_text).
    pub fn in_file(&self, name: impl fmt::Display) -> impl fmt::Display {
        fmt::from_fn(move |f| {
            f.write_str(&plain_text(&name.to_string()))?;
            if let Some(line) = self.line() {
                write!(f, ":{line}")?;
            }
            write!(f, ": {}", self.cause())
        })
    }

    fn cause(&self) -> String {
        let cause = self.kind().to_string();
        match (self.0.level, cause.strip_prefix("the board ")) {
            (Some(number), Some(fault)) => format!("level {number} {fault}"),
            (Some(number), None) => format!("level {number}: {cause}"),
            (None, _) => cause,
        }
    }
}

impl From<ErrorKind> for Error {
    fn from(kind: ErrorKind) -> Self {
        Self(Box::new(Details {
            kind,
            line: None,
            level: None,
        }))
    }
}

impl From<Limit> for Error {
    fn from(limit: Limit) -> Self {
        ErrorKind::from(limit).into()
    }
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if let Some(line) = self.line() {
            write!(f, "line {line}: ")?;
        }
        f.write_str(&self.cause())
    }
}

impl std::error::Error for Error {}
