//! What is drawn, as PNG snapshots that open in any viewer.
//!
//! After a change of look, run these with `INSTA_UPDATE=always`, and look at what changed.

mod boards;
mod coach;
mod editor;
mod export;
mod gestures;
mod journey;
mod phones;
mod scene;
mod screens;
mod sizes;
mod skins;
