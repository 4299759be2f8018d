#![doc = include_str!("../README.md")]
#![warn(missing_docs)]

mod collection;
mod composer;
mod description;
mod document;
mod encoding;
mod entry;
mod error;
mod format;
mod keys;
mod limits;
mod lines;
mod link;
mod move_list;
mod move_text;
mod plain;
mod reader;
mod reverse;
mod rows;
mod run_length;
#[cfg(feature = "serde")]
mod serde_fields;
mod signs;
mod slc;
mod tabs;
mod text;
mod writer;

pub use collection::{Collection, parse_level};
pub use document::Document;
pub use encoding::decode;
pub use entry::Entry;
pub use error::{Error, ErrorKind};
pub use format::{Format, ParseFormatError};
pub use limits::{Limit, MAX_EXPANDED, MAX_FILE_BYTES, MAX_MOVES, MAX_NESTING};
pub use move_list::{MoveList, SavedGame, Solution};
pub use move_text::{count_moves, parse_dep_moves, parse_moves};
pub use plain::plain_text;
pub use reader::Reader;
pub use run_length::to_run_length;
pub use sokoban_core::{
    self, Board, Direction, Game, IllegalMove, Level, LevelError, Move, Moves, ReverseGame,
    ReverseMoves,
};
pub use writer::Writer;
