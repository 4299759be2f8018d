#![doc = include_str!("../README.md")]
#![no_std]
#![warn(missing_docs)]

extern crate alloc;

mod bits;
mod board;
mod canonical;
mod change;
mod direction;
mod draft;
mod fingerprint;
mod game;
mod grid;
mod level;
mod moves;
mod orientation;
mod position;
mod rectangle;
mod reverse;
mod score;
mod secondary_score;
#[cfg(feature = "serde")]
mod serialized;
mod size;
mod square;
mod tile;

pub use board::{Board, BoardError};
pub use canonical::Canonical;
pub use change::{Change, Shift};
pub use direction::{Direction, ParseDirectionError};
pub use draft::{Draft, Fault};
pub use fingerprint::{Fingerprint, ParseFingerprintError};
pub use game::{Game, IllegalMove, NotASolution};
pub use level::{Level, LevelError};
pub use moves::{Move, Moves, ParseMoveError, ParseMovesError};
pub use orientation::Orientation;
pub use position::{Blocked, Key, Made, Position, PositionError, Pull, Push};
pub use rectangle::Rectangle;
pub use reverse::{ParseReverseMovesError, ReverseGame, ReverseMove, ReverseMoves};
pub use score::{Metric, ParseMetricError, ParseScoreError, Score};
pub use secondary_score::SecondaryScore;
pub use size::Size;
pub use square::Square;
pub use tile::Tile;
