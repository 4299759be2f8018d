//! What a player or an author has done and is doing, as values and functions.
//!
//! It knows no screen and no file. This crate is internal to the Sokoban programs: its
//! interface may change in any release.

mod attempt;
pub mod editing;
mod plural;
mod record;

pub use attempt::{
    AnyGame, Attempt, Bookmark, Help, Node, Notes, Side, Step, TooLong, Tree, milliseconds,
};
pub use plural::counted;
pub use record::{Aid, Record, Scores};
