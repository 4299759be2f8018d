//! Drawing a level, and changing one that others may change too: finding it again, and merging.

mod history;
mod known;
mod paper;
mod revision;
mod selection;
mod sheet;
mod solutions;
mod symmetry;
mod words;

pub use self::history::{History, Version};
pub use self::known::{Alike, Known};
pub use self::paper::{Block, Cell};
pub use self::revision::{LevelText, Revised, Revision};
pub use self::selection::Selection;
pub use self::sheet::{Edited, Sheet};
pub use self::solutions::claims_fewest_moves;
pub use self::symmetry::{Mirrors, Symmetry};
pub use self::words::Words;
