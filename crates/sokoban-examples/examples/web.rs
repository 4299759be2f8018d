//! All four crates as WebAssembly, for a browser or for Node. `web.mjs` calls it.

use std::time::Duration;

use sokoban_core::Square;
use sokoban_format::{parse_level, parse_moves};
use sokoban_solver::{Options, Outcome};
use wasm_bindgen::prelude::{JsError, wasm_bindgen};

/// A solution of `level` as LURD, if one is found within `milliseconds`.
#[wasm_bindgen]
pub fn solve(level: &str, milliseconds: u32) -> Result<Option<String>, JsError> {
    let options = Options::new().time_limit(Duration::from_millis(milliseconds.into()));
    Ok(
        match sokoban_solver::solve(&parse_level(level)?.start(), &options) {
            Outcome::Solved(moves) => Some(moves.to_string()),
            _ => None,
        },
    )
}

/// The score of `moves`, as moves/pushes. It throws unless they win `level`.
#[wasm_bindgen]
pub fn verify(level: &str, moves: &str) -> Result<String, JsError> {
    Ok(parse_level(level)?
        .verify(&parse_moves(moves)?)?
        .score()
        .to_string())
}

/// How many steps the player needs to get to a square, if that can be done.
#[wasm_bindgen]
pub fn distance(level: &str, x: u16, y: u16) -> Result<Option<usize>, JsError> {
    let walk = sokoban_path::walk(&parse_level(level)?.start(), Square::new(x, y));
    Ok(walk.map(|walk| walk.len()))
}
