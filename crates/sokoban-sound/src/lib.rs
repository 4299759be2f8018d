//! The game's sounds, synthesized as they are played. It is internal to the Sokoban programs.
//!
//! A [`Speaker`] thins out the cues that it is given, and has a thread compose, mix and play the
//! rest. It never waits for that thread, and where nothing can be played it is silent. A browser
//! mixes and plays by itself, and takes whole sounds from a [`Recorder`].

mod composer;
mod listener;
#[cfg(not(target_family = "wasm"))]
mod mixer;
#[cfg(not(target_family = "wasm"))]
mod output;
mod recorder;
#[cfg(not(target_family = "wasm"))]
mod speaker;
mod thinning;
mod voice;

pub use self::recorder::Recorder;
#[cfg(not(target_family = "wasm"))]
pub use self::speaker::Speaker;

/// Something to be heard. Of those that come together, only the last in this list is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Sound {
    Step,
    /// A move is taken back.
    Undo,
    /// A box slides.
    Push,
    /// A step is not possible.
    Refusal,
    /// A note by which to judge the volume.
    Sample,
    /// A box comes to rest on a goal.
    Placed,
    /// A level is won.
    Win,
    Chapter,
}
