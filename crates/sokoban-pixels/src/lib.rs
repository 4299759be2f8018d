//! Sokoban in a pixel window: events in, pixels out.
//!
//! The game itself is `sokoban-app`. A [`Renderer`] draws its view on a
//! [`Picture`], with the sprites and themes in the `art` folder or with a skin.
//! Only the module
//! `window` touches the window system.
//!
//! This crate is internal to the Sokoban programs: its interface may change in any release.

mod area;
mod art;
mod canvas;
mod colour;
mod command_line;
mod event_loop;
mod export;
mod font;
mod keyboard;
mod layout;
mod mouse;
mod picture;
mod render;
mod report;
mod skin;
mod window;

pub use command_line::{command, run};
pub use layout::viewport;
pub use picture::Picture;
pub use render::Renderer;
pub use skin::SkinError;
