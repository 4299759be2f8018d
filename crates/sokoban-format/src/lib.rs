#![doc = include_str!("../README.md")]

mod collection;
mod description;
mod encoding;
mod entry;
mod error;
mod format;
mod keys;
mod limits;
mod lines;
mod move_list;
mod move_text;
mod plain;
mod rows;
mod run_length;
mod signs;
mod slc;
mod tabs;
mod text;

pub use collection::{Collection, parse_level};
pub use encoding::decode;
pub use entry::Entry;
pub use error::{Error, ErrorKind};
pub use format::Format;
pub use limits::{Limit, MAX_EXPANDED, MAX_FILE_BYTES, MAX_MOVES, MAX_NESTING};
pub use move_list::{MoveList, Solution};
pub use move_text::{parse_dep_moves, parse_moves};
pub use plain::plain_text;
