//! The game as a player meets it, with no screen of its own.
//!
//! [`App`] is a state machine: [`Input`]s go in, and a [`View`] and [`Cue`]s come out. It does
//! no I/O, but makes [requests](request) of a host. A front-end translates events and draws.
//!
//! This crate is internal to the Sokoban programs: its interface may change in any
//! release. Its enums are exhaustive, so that a front-end cannot miss a new case.

// The layers, from the top. Each uses only those below it, which a test checks.
pub mod typed;

mod shell;

mod screens;

mod context;

pub mod request;

mod stage;

pub mod view;

pub mod library;

mod input;

pub mod words;

pub use context::Folders;
pub use input::{
    Action, BrowserRoom, Code, CommandName, Fitting, FrontEnd, Hotspots, Input, Inquiry, Key,
    Moment, Order, Pane, Phase, Point, Pointer, Rect, Room, Scroller, Scrolling, Target, Touch,
    Viewport,
};
pub use library::Place;
pub use request::ClipboardRequest;
pub use shell::{App, Setup};
pub use stage::{Pace, Stage};
pub use view::{Cue, View};
