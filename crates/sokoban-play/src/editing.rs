//! Changing a level that others may change too: finding it again, and merging.

mod known;
mod revision;
mod solutions;
mod words;

pub use self::known::{Alike, Known};
pub use self::revision::{LevelText, Revised, Revision};
pub use self::solutions::claims_fewest_moves;
pub use self::words::Words;
