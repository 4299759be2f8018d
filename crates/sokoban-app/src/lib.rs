//! The game as a player meets it, with no screen of its own.
//!
//! [`App`] is a state machine: [`Input`]s go in, and a [`View`] and [`Cue`]s come out. It does
//! no I/O. The [`Runner`] carries out its requests on worker threads, and the [`Simulator`]
//! does so on the spot, for tests. A front-end translates events and draws.
//!
//! This crate is internal to the Sokoban programs: its interface may change in any
//! release. Its enums are exhaustive, so that a front-end cannot miss a new case.

// The layers, from the top. Each uses only those below it, which a test checks.
mod host;

mod shell;

mod screens;

mod context;

mod session;

mod stage;

pub mod view;

mod library;

mod input;

pub use context::ClipboardRequest;
pub use host::{Arguments, Clipboard, LaunchError, Runner, Simulator};
pub use input::{
    Action, BrowserRoom, Code, CommandName, Fitting, FrontEnd, Hotspots, Input, Key, Moment, Order,
    Pane, Point, Pointer, Rect, Room, Target, Viewport,
};
pub use library::Place;
pub use session::paste::read_moves;
pub use shell::App;
pub use stage::{Motion, Pace, Stage};
pub use view::{Cue, View};
