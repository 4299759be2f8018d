//! The languages that the script fetches, each as its messages, a zero, and its part of the font.

use sokoban_app::words::{LANGUAGES, Language};
use wasm_bindgen::prelude::wasm_bindgen;

use crate::Files;

/// The codes of all that are to be fetched.
#[wasm_bindgen(js_name = foreignLanguages)]
pub fn foreign_languages() -> Vec<String> {
    let foreign = LANGUAGES.iter().filter(|it| it.linked.is_none());
    foreign.map(|it| it.code.to_owned()).collect()
}

/// The code of the one that the game will start in.
#[wasm_bindgen(js_name = firstLanguage)]
pub fn first_language(files: &Files, locale: &str) -> String {
    let chosen = files.home().settings().value.language;
    Language::of(chosen.unwrap_or(locale)).code.to_owned()
}

#[wasm_bindgen]
pub fn learn(code: &str, bytes: &[u8]) {
    let mut parts = bytes.splitn(2, |byte| *byte == 0);
    Language::of(code).learn(&String::from_utf8_lossy(parts.next().unwrap_or_default()));
    #[cfg(target_family = "wasm")]
    sokoban_render::unifont::add_font_table(parts.next().unwrap_or_default());
}
