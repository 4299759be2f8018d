//! What a player or an author has done and is doing, as values and functions.
//!
//! It knows no screen and no file. This crate is internal to the Sokoban programs: its
//! interface may change in any release.

pub mod editing;
