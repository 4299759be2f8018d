#![doc = include_str!("../README.md")]
#![warn(missing_docs)]

mod cancel;
mod deadlock;
mod fess;
pub mod generator;
pub mod ideas;
mod meter;
mod optimizer;
mod options;
mod outcome;
mod problem;
mod progress;
mod search;
mod space;

pub use cancel::CancelToken;
pub use deadlock::{Deadlock, DeadlockKind, Deadlocks};
pub use optimizer::{Aim, Optimized, Optimizer, optimize};
pub use options::Options;
pub use outcome::{Limit, Outcome};
pub use progress::Progress;
pub use search::{Search, solve};
#[doc(no_inline)]
pub use sokoban_core::{
    self, Board, Level, Metric, Move, Moves, NotASolution, Position, Score, Square, Tile,
};
