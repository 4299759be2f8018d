//! The collections that come with the game, embedded at build time.
//!
//! This crate is internal to the Sokoban workspace, and its interface may change.

/// A .sok file of this crate's folder.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct File {
    /// The file's name, such as `01-first-steps.sok`.
    pub name: &'static str,
    /// The file's contents.
    pub text: &'static str,
}

/// Every collection, in order of file name, which is the order of play.
pub const FILES: &[File] = include!(concat!(env!("OUT_DIR"), "/files.rs"));
