//! The whole font, in the program.

use std::cell::RefCell;
use std::collections::BTreeSet;
use std::convert::Infallible;

use embedded_graphics_core::pixelcolor::BinaryColor;
use embedded_graphics_core::prelude::{DrawTarget, OriginDimensions, Pixel, Point, Size};
use sokoban_app::words::Language;
use u8g2_fonts::types::{FontColor, VerticalPosition};
use u8g2_fonts::{FontRenderer, fonts};
use unifont_bitmap::Unifont;

use super::{JAPANESE, Shape};

const KANJI: FontRenderer = FontRenderer::new::<fonts::u8g2_font_unifont_t_japanese3>();
const BASELINE: Point = Point::new(0, 14);

thread_local!(static FONT: RefCell<Box<Unifont>> = RefCell::new(Box::new(Unifont::open())));

pub(super) fn bitmap(code: u32) -> Option<Vec<u8>> {
    match code.checked_sub(JAPANESE) {
        None => FONT.with_borrow_mut(|font| Some(font.load_bitmap(code).get_bytes().to_vec())),
        Some(code) => kanji(char::from_u32(code)?),
    }
}

fn kanji(character: char) -> Option<Vec<u8>> {
    let (mut sheet, ink) = (Sheet([0; 16]), FontColor::Transparent(BinaryColor::On));
    let drawn = KANJI.render(
        character,
        BASELINE,
        VerticalPosition::Baseline,
        ink,
        &mut sheet,
    );
    // Every other character has its gap after it.
    let gap = u32::from(sheet.0.iter().all(|row| row.leading_zeros() > 0));
    (drawn.ok()?.advance.x == 16).then(|| sheet.0.map(|row| (row << gap).to_be_bytes()).concat())
}

/// The font as a browser takes it: all of it, or what one `language` is written in.
///
/// Each bitmap follows the step from the last one's code, in three bytes, and its length.
pub fn font_table(language: Option<&Language>) -> Vec<u8> {
    let codes: BTreeSet<u32> = match language {
        Some(language) => (language.linked.unwrap_or_default().chars())
            .map(|character| Shape::of(character, language).0)
            .map(|code| bitmap(code).map_or(code % JAPANESE, |_| code))
            .collect(),
        None => (0..2 * JAPANESE).collect(),
    };
    let (mut table, mut last) = (Vec::new(), 0);
    for code in codes {
        let Some(bitmap) = bitmap(code) else { continue };
        table.extend(&(code - last).to_le_bytes()[..3]);
        table.push(bitmap.len() as u8);
        table.extend(bitmap);
        last = code;
    }
    table
}

/// What a wide character is drawn on.
struct Sheet([u16; 16]);

impl OriginDimensions for Sheet {
    fn size(&self) -> Size {
        Size::new(16, 16)
    }
}

impl DrawTarget for Sheet {
    type Color = BinaryColor;
    type Error = Infallible;

    fn draw_iter<I>(&mut self, ink: I) -> Result<(), Infallible>
    where
        I: IntoIterator<Item = Pixel<BinaryColor>>,
    {
        for Pixel(at, _) in ink {
            if let Some(row) = self.0.get_mut(at.y as usize) {
                *row |= 0x8000_u16.unbounded_shr(at.x as u32);
            }
        }
        Ok(())
    }
}
