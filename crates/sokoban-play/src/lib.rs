//! What a player or an author has done and is doing, as values and functions.
//!
//! It knows no screen and no file. This crate is internal to the Sokoban programs: its
//! interface may change in any release.

mod attempt;
pub mod coach;
pub mod editing;
mod motion;
mod plural;
mod record;
pub mod session;
pub mod thinking;
pub mod workshop;

pub use self::attempt::{
    AnyGame, Attempt, Bookmark, Help, Node, Notes, Side, Step, TooLong, Tree, milliseconds,
};
pub use self::motion::Motion;
pub use self::plural::{Share, counted};
pub use self::record::{Aid, Count, Counts, Kept, Provenance, Record, Scores};
