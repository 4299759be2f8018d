//! Proofs that a position is lost. Each test has its own file, and none ever errs towards "lost".

mod cluster;
mod corral;
mod detector;
mod finding;
mod frozen;
mod lessons;
mod level;
mod matching;
mod pattern;

pub(crate) use detector::Detector;
pub use finding::{Deadlock, DeadlockKind};
pub(crate) use frozen::Frozen;
pub(crate) use lessons::Lessons;
pub use level::Deadlocks;
pub(crate) use pattern::{Pattern, Patterns};
