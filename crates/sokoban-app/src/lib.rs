//! The game as a player meets it, with no screen of its own.
//!
//! [`App`] is a state machine: [`Input`]s go in, and a [`View`] comes out. It does no
//! I/O. The [`Runner`] carries out its requests on worker threads, and the
//! [`Simulator`] does the same in memory, for tests. A front-end translates events
//! and draws.
//!
//! This crate is internal to the Sokoban programs: its interface may change in any
//! release. Its enums are exhaustive, so that a front-end cannot miss a new case.

mod context;
mod host;
mod input;
mod library;
mod screens;
mod session;
mod shell;
mod stage;
pub mod view;

pub use context::request::Errand;
pub use host::launch::{Arguments, LaunchError};
pub use host::runner::Runner;
pub use host::simulator::Simulator;
pub use input::command::Command;
pub use input::geometry::{Point, Rect};
pub use input::key::{Code, Key};
pub use input::{Action, Face, Hotspots, Input, Moment, Pointer, Target, Viewport};
pub use library::Place;
pub use session::motion::Motion;
pub use shell::App;
pub use stage::{Pace, Stage};
pub use view::View;
