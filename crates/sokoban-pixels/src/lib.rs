//! Sokoban in a pixel window: events in, pixels out.
//!
//! The game itself is `sokoban-app`, and `sokoban-render` draws it. Only the module `window`
//! touches the window system.
//!
//! This crate is internal to the Sokoban programs: its interface may change in any release.

mod command_line;
mod event_loop;
mod export;
mod keyboard;
mod mouse;
mod report;
mod window;

pub use command_line::{command, run};
