//! A browser's names for keys.

use sokoban_app::Key;
use sokoban_store::Layout;

/// The key that a browser calls `name`, if the game has such a key.
pub fn key(name: &str, ctrl: bool) -> Option<Key> {
    let key: Key = match name.parse() {
        Ok(character) => sokoban_app::Code::Char(character).into(),
        Err(_) => name.trim_start_matches("Arrow").parse().ok()?,
    };
    Some(Key { ctrl, ..key })
}

/// The keyboard, if the key in this `place` tells it by having this `name`.
pub fn layout(place: &str, name: &str) -> Option<Layout> {
    match (place, &*name.to_lowercase()) {
        ("KeyQ", "a") | ("KeyW", "z") | ("KeyA", "q") | ("KeyZ", "w") => Some(Layout::Azerty),
        ("KeyQ", "q") | ("KeyW", "w") | ("KeyA", "a") | ("KeyZ", "z") => Some(Layout::Qwerty),
        _ => None,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_names_of_a_browser_are_those_of_the_settings() {
        for (name, own) in [
            ("ArrowUp", "up"),
            ("Escape", "esc"),
            (" ", "space"),
            ("F7", "f7"),
        ] {
            assert_eq!(key(name, false), own.parse().ok());
        }
        assert_eq!(key("k", true), "ctrl+k".parse().ok());
        assert_eq!([key("Shift", false), key("Dead", false)], [None; 2]);
    }
}
