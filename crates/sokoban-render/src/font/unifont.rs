//! GNU Unifont, for the characters that we have not drawn.
//!
//! It is large, so a browser fetches it in tables: with a language, what that is written in, and
//! the rest only once a character is missed.

#[cfg(any(target_family = "wasm", test))]
mod fetched;
#[cfg(not(target_family = "wasm"))]
mod linked;

use sokoban_app::words::Language;

#[cfg(target_family = "wasm")]
pub use self::fetched::*;
#[cfg(not(target_family = "wasm"))]
pub use self::linked::*;

/// Past this the font has next to nothing, so here begin the shapes that Japan gives to the
/// characters that it shares with China.
const JAPANESE: u32 = 0x2_0000;

/// A character as one country writes it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Shape(u32);

impl Shape {
    pub fn of(character: char, language: &Language) -> Self {
        let code = match u32::from(character) {
            code @ ..JAPANESE => code,
            _ => char::REPLACEMENT_CHARACTER.into(),
        };
        // The question mark of the other is squat.
        let is_japanese = language.code == "ja" || character == '？';
        Self(code + if is_japanese { JAPANESE } else { 0 })
    }

    /// Sixteen rows of one byte, or of two.
    pub fn bitmap(self) -> Option<Vec<u8>> {
        bitmap(self.0).or_else(|| bitmap(self.0 % JAPANESE))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_browser_gets_the_same_shapes_and_asks_only_for_what_it_lacks() {
        let [chinese, japanese] = [0, JAPANESE].map(|first| first + u32::from('直'));
        assert_ne!(bitmap(chinese).unwrap(), bitmap(japanese).unwrap());

        fetched::add_font_table(&font_table(Some(Language::of("ja"))));
        for code in [JAPANESE + u32::from('荷'), 'Z'.into()] {
            assert_eq!(fetched::bitmap(code), Some(bitmap(code).unwrap()));
        }
        assert!(!fetched::needs_font_table());
        assert_eq!(fetched::bitmap(chinese), None);
        assert!(fetched::needs_font_table());

        fetched::add_font_table(&font_table(None));
        for code in [chinese, japanese, 0x1_ffff] {
            assert_eq!(fetched::bitmap(code), bitmap(code));
        }
        assert!(!fetched::needs_font_table());
    }
}
