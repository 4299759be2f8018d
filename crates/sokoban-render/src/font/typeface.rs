//! The shape of each character: our own in `art/font.txt`, and GNU Unifont's for all the others.

use std::cell::RefCell;

use hashbrown::HashMap;
use unicode_normalization::char::decompose_canonical;

use super::unifont::Shape;
use crate::art::drawings;

pub const HEIGHT: usize = 16;
/// The first row of a letter such as x.
const SMALL_LETTERS_TOP: usize = 6;
/// How much lower an accent stands over such a letter.
const ACCENT_DROP: usize = 2;
const SPACE: i32 = 4;

/// One character. A row's highest bit is its leftmost pixel.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Glyph {
    pub rows: [u16; HEIGHT],
    /// With the gap after it.
    pub advance: i32,
}

struct Typeface {
    /// Ours, and those with accents that have been asked for.
    known: HashMap<char, Glyph>,
    borrowed: HashMap<Shape, Glyph>,
    accents: HashMap<char, Glyph>,
}

impl Glyph {
    pub fn of(character: char) -> Self {
        thread_local!(static TYPEFACE: RefCell<Typeface> = RefCell::new(Typeface::new()));
        TYPEFACE.with_borrow_mut(|typeface| typeface.glyph(character))
    }

    /// Whether it is square, as Chinese and Japanese are.
    pub fn is_wide(self) -> bool {
        self.advance == 16
    }

    /// From a sheet, which leaves out the top row.
    fn drawn(drawing: &[&str]) -> Self {
        let mut rows = [0; HEIGHT];
        for (row, text) in rows[1..].iter_mut().zip(drawing) {
            *row = text.match_indices('#').map(|(x, _)| 0x8000 >> x).sum();
        }
        Self {
            rows,
            advance: drawing[0].len() as i32 + 1,
        }
    }

    /// Made as bold as ours, and no wider than its ink.
    fn emboldened(narrow: &[u8]) -> Self {
        let rows: [u16; HEIGHT] =
            std::array::from_fn(|y| u16::from(narrow[y]) << 8 | u16::from(narrow[y]) << 7);
        match rows.iter().fold(0, |ink, row| ink | row) {
            0 => Self {
                rows,
                advance: SPACE,
            },
            ink => Self {
                rows: rows.map(|row| row << ink.leading_zeros()),
                advance: 17 - (ink.leading_zeros() + ink.trailing_zeros()) as i32,
            },
        }
    }

    /// Wide characters have too many strokes to be made bold.
    fn borrowed(shape: Shape) -> Option<Self> {
        let bytes = shape.bitmap()?;
        Some(match bytes.len() {
            HEIGHT => Self::emboldened(&bytes),
            _ => Self {
                rows: std::array::from_fn(|y| u16::from_be_bytes([bytes[2 * y], bytes[2 * y + 1]])),
                advance: 16,
            },
        })
    }

    fn flush_left(self) -> Self {
        let ink = self.rows.iter().fold(0, |ink, row| ink | row);
        let rows = (self.rows).map(|row| row << ink.leading_zeros().saturating_sub(2));
        Self { rows, ..self }
    }

    fn with(mut self, accent: Self) -> Self {
        let is_small = self.rows[..SMALL_LETTERS_TOP].iter().all(|row| *row == 0);
        let drop = if is_small && accent.rows[HEIGHT - 1] == 0 {
            ACCENT_DROP
        } else {
            0
        };
        let advance = self.advance.max(accent.advance);
        let centred = |row: u16, own: i32| row >> ((advance - own) / 2);
        self.rows = self.rows.map(|row| centred(row, self.advance));
        for (row, added) in self.rows[drop..].iter_mut().zip(accent.rows) {
            *row |= centred(added, accent.advance);
        }
        Self { advance, ..self }
    }
}

impl Typeface {
    fn new() -> Self {
        let (mut known, mut accents) = (HashMap::new(), HashMap::new());
        for drawing in drawings(include_str!("../../art/font.txt"), "//") {
            let glyph = Glyph::drawn(&drawing.rows);
            let number = drawing
                .name
                .strip_prefix("U+")
                .and_then(|digits| u32::from_str_radix(digits, 16).ok());
            match number.and_then(char::from_u32) {
                Some(accent) => accents.extend([(accent, glyph)]),
                None => known.extend(drawing.name.chars().map(|character| (character, glyph))),
            }
        }
        known.insert(' ', Glyph::emboldened(&[0; HEIGHT]));
        Self {
            known,
            borrowed: HashMap::new(),
            accents,
        }
    }

    fn glyph(&mut self, character: char) -> Glyph {
        if let Some(glyph) = self.known.get(&character) {
            return *glyph;
        }
        let shape = Shape::of(character, sokoban_app::words::spoken());
        if let Some(glyph) = self.borrowed.get(&shape) {
            *glyph
        } else if let Some(glyph) = self.accented(character) {
            *self.known.entry(character).or_insert(glyph)
        } else if let Some(glyph) = Glyph::borrowed(shape) {
            // The font centres these, and readers expect them beside the word that they end.
            let glyph = if "，：；！？".contains(character) {
                glyph.flush_left()
            } else {
                glyph
            };
            *self.borrowed.entry(shape).or_insert(glyph)
        } else {
            self.known[&' ']
        }
    }

    fn accented(&self, character: char) -> Option<Glyph> {
        let mut parts = Vec::new();
        decompose_canonical(character, |part| parts.push(part));
        let [letter, accent] = parts[..] else {
            return None;
        };
        let letter = if matches!(letter, 'i' | 'і') {
            'ı'
        } else {
            letter
        };
        Some(self.known.get(&letter)?.with(*self.accents.get(&accent)?))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn no_two_of_these_characters_look_alike() {
        let others = "éèÅßñœŁřőğșėïЖёйґΩω€倉庫番推箱子そうこバン창고\u{fffd}";
        let characters: Vec<_> = (' '..='~').chain(others.chars()).collect();
        for (index, character) in characters.iter().enumerate() {
            let twin = characters[..index]
                .iter()
                .find(|other| Glyph::of(**other).rows == Glyph::of(*character).rows);
            assert_eq!(twin, None, "{character}");
        }
    }
}
