//! What the terminal game and the window share of a real machine: its command line, clock,
//! threads, clipboard and speaker.
//!
//! This crate is internal to the Sokoban programs: its interface may change in any release.

mod arguments;
mod clipboard;
mod runner;
mod worker;

pub use self::arguments::Arguments;
pub use self::clipboard::Clipboard;
pub use self::runner::Runner;
