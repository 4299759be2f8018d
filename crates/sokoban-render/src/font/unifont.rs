//! GNU Unifont, for the characters that we have not drawn.
//!
//! It is large, so a browser fetches it in tables: with a language, what that is written in, and
//! the rest only once a character is missed.

#[cfg(any(target_family = "wasm", test))]
mod fetched;
#[cfg(not(target_family = "wasm"))]
mod linked;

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
    /// For readers of the language that is being spoken.
    pub fn of(character: char) -> Self {
        let code = match u32::from(character) {
            code @ ..JAPANESE => code,
            _ => char::REPLACEMENT_CHARACTER.into(),
        };
        let is_japanese = sokoban_app::words::spoken().code == "ja";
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

        fetched::add_font_table(&font_table(Some("直¿")));
        for code in [chinese, japanese, '¿'.into(), JAPANESE + u32::from('¿')] {
            assert_eq!(fetched::bitmap(code), bitmap(code));
        }
        assert!(!fetched::needs_font_table());
        assert_eq!(fetched::bitmap('箱'.into()), None);
        assert!(fetched::needs_font_table());

        fetched::add_font_table(&font_table(None));
        for code in ['箱'.into(), 0x1_ffff] {
            assert_eq!(fetched::bitmap(code), bitmap(code));
        }
        assert!(!fetched::needs_font_table());
    }
}
