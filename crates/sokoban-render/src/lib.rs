//! The game as pixels: a view in, a picture and its hotspots out.
//!
//! A [`Renderer`] draws the view of `sokoban-app` on a [`Picture`], with the sprites and themes in
//! the `art` folder or with a skin. It takes bytes, reads no disk and knows no window.
//!
//! This crate is internal to the Sokoban programs: its interface may change in any release.

mod area;
mod art;
mod canvas;
mod colour;
mod font;
mod layout;
mod picture;
mod renderer;
mod skin;

pub use art::icon;
pub use font::unifont;
pub use layout::viewport;
pub use picture::Picture;
pub use renderer::Renderer;
pub use skin::SkinError;
