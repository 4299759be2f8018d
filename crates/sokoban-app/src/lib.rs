//! The game as a player meets it, with no screen of its own.
//!
//! [`App`] is a state machine: [`Input`]s go in, and a [`View`] comes out. It does no
//! I/O. The [`Runner`] carries out its requests on worker threads, and the
//! [`Simulator`] does the same in memory, for tests. A front-end translates events
//! and draws.
//!
//! This crate is internal to the Sokoban programs: its interface may change in any
//! release. Its enums are exhaustive, so that a front-end cannot miss a new case.

mod app;
mod autosave;
mod coach;
mod command;
mod endless;
mod geometry;
mod history;
mod input;
mod key;
mod keymap;
mod launch;
mod library;
mod motion;
mod mouse;
mod outbox;
mod paste;
mod plural;
mod request;
mod runner;
mod screens;
mod selection;
mod simulator;
mod stage;
pub mod view;

pub use app::App;
pub use command::Command;
pub use geometry::{Point, Rect};
pub use input::{Action, Face, Hotspots, Input, Moment, Pointer, Target, Viewport};
pub use key::{Code, Key};
pub use launch::{Arguments, LaunchError};
pub use library::Place;
pub use motion::Motion;
pub use request::Errand;
pub use runner::Runner;
pub use simulator::Simulator;
pub use stage::{Pace, Stage};
pub use view::View;
