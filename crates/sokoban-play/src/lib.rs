//! What a player or an author has done and is doing, as values and functions.
//!
//! It knows no screen and no file. This crate is internal to the Sokoban programs: its
//! interface may change in any release.

#![allow(missing_docs, reason = "a comment is for what a name cannot say")]

pub mod coach;
pub mod editing;
mod motion;
pub mod thinking;

pub use self::motion::Motion;
