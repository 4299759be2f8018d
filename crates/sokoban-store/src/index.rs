//! What the level browser lists, kept so that a file is read only when it has changed.
//!
//! It is a cache: it can be deleted at any time, and a damaged one is rebuilt without a word.

mod cache;
mod levels;
mod listing;
mod scores;
mod survey;

pub use levels::LevelIndex;
pub use listing::{Listing, Puzzle};
pub use scores::ScoreIndex;
