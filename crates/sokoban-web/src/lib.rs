//! The game in a browser: the same app and renderer on a canvas, with the script in `site/` as glue.
//!
//! The page's thread has the [`Files`] and the [`Game`], and `sokoban-worker` does the thinking.
//! `cargo xtask web` builds the site.

mod crew;
mod files;
mod game;
mod keys;
pub mod languages;
mod page;
mod screen;
mod speech;

use wasm_bindgen::prelude::wasm_bindgen;

pub use self::files::Files;
pub use self::game::Game;

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_namespace = console)]
    fn error(message: &str);
}

#[wasm_bindgen(start)]
fn start() {
    std::panic::set_hook(Box::new(|panic| error(&panic.to_string())));
}
