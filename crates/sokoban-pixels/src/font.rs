//! Monospaced bitmap text in the Latin, Cyrillic and Greek alphabets.

use embedded_graphics::image::GetPixel;
use embedded_graphics::mono_font::mapping::{self, StrGlyphMapping};
use embedded_graphics::mono_font::{self, MonoFont};
use embedded_graphics::prelude::{OriginDimensions, Point as Texel};
use sokoban_app::{Point, Rect};
use unicode_width::{UnicodeWidthChar, UnicodeWidthStr};

use crate::area::Area;
use crate::canvas::Canvas;
use crate::colour::Colour;

/// A typeface at a whole-number zoom.
#[derive(Clone, Copy, Debug)]
pub struct Font {
    typeface: Typeface,
    zoom: i32,
}

#[derive(Clone, Copy, Debug)]
pub enum Typeface {
    Small,
    SmallBold,
    Large,
    LargeBold,
}

/// One character set, in each [`Typeface`].
struct Page {
    characters: &'static StrGlyphMapping<'static>,
    typefaces: [&'static MonoFont<'static>; 4],
}

macro_rules! page {
    ($characters:ident, $fonts:ident) => {
        Page {
            characters: &mapping::$characters,
            typefaces: [
                &mono_font::$fonts::FONT_7X14,
                &mono_font::$fonts::FONT_7X14_BOLD,
                &mono_font::$fonts::FONT_9X18,
                &mono_font::$fonts::FONT_9X18_BOLD,
            ],
        }
    };
}

const PAGES: [Page; 8] = [
    page!(ISO_8859_1, iso_8859_1),
    page!(ISO_8859_2, iso_8859_2),
    page!(ISO_8859_3, iso_8859_3),
    page!(ISO_8859_5, iso_8859_5),
    page!(ISO_8859_7, iso_8859_7),
    page!(ISO_8859_13, iso_8859_13),
    page!(ISO_8859_15, iso_8859_15),
    page!(ISO_8859_16, iso_8859_16),
];

impl Font {
    pub const fn new(typeface: Typeface, zoom: i32) -> Self {
        Self { typeface, zoom }
    }

    /// The width of one column.
    pub fn column(self) -> i32 {
        PAGES[0].typefaces[self.typeface as usize]
            .character_size
            .width as i32
            * self.zoom
    }

    /// The height of one line.
    pub fn line(self) -> i32 {
        PAGES[0].typefaces[self.typeface as usize]
            .character_size
            .height as i32
            * self.zoom
    }

    /// The columns that fit in `width`.
    pub fn columns_in(self, width: i32) -> usize {
        (width / self.column()).max(0) as usize
    }

    /// The width of `text`, which stops growing where no window is so wide.
    pub fn width(self, text: &str) -> i32 {
        text.width().min(u16::MAX.into()) as i32 * self.column()
    }

    /// Draws one line with its top left corner `at`. A character with no glyph is a hollow box.
    pub fn draw(self, canvas: &mut Canvas, text: &str, mut at: Point, colour: Colour) {
        for character in text.chars() {
            let width = character.width().unwrap_or(0) as i32 * self.column();
            match self.page_of(character) {
                _ if width == 0 => {}
                Some(font) => self.draw_glyph(canvas, font, look_alike(character), at, colour),
                None => self.draw_hollow(canvas, Rect::new(at.x, at.y, width, self.line()), colour),
            }
            at.x += width;
        }
    }

    fn page_of(self, character: char) -> Option<&'static MonoFont<'static>> {
        let page = PAGES
            .iter()
            .find(|page| page.characters.contains(look_alike(character)))?;
        Some(page.typefaces[self.typeface as usize])
    }

    fn draw_glyph(
        self,
        canvas: &mut Canvas,
        font: &MonoFont,
        character: char,
        at: Point,
        colour: Colour,
    ) {
        let (width, height) = (
            font.character_size.width as i32,
            font.character_size.height as i32,
        );
        let index = font.glyph_mapping.index(character) as i32;
        let across = font.image.size().width as i32 / width;
        let corner = Texel::new(index % across * width, index / across * height);
        for y in 0..height {
            for x in 0..width {
                if font
                    .image
                    .pixel(corner + Texel::new(x, y))
                    .is_some_and(|texel| texel.is_on())
                {
                    let dot = Rect::new(
                        at.x + x * self.zoom,
                        at.y + y * self.zoom,
                        self.zoom,
                        self.zoom,
                    );
                    canvas.fill(dot, colour);
                }
            }
        }
    }

    fn draw_hollow(self, canvas: &mut Canvas, cell: Rect, colour: Colour) {
        let mut outline = cell.inset(self.zoom, 3 * self.zoom);
        for cut in [
            Rect::cut_top,
            Rect::cut_bottom,
            Rect::cut_left,
            Rect::cut_right,
        ] {
            canvas.fill(cut(&mut outline, self.zoom), colour);
        }
    }
}

/// A stand-in for the common characters that no page has.
fn look_alike(character: char) -> char {
    match character {
        '\u{2010}'..='\u{2014}' | '\u{2212}' => '-',
        '\u{2022}' => '\u{b7}',
        '\u{2026}' => '.',
        'Ґ' => 'Г',
        'ґ' => 'г',
        other => other,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_alphabets_of_europe_have_glyphs() {
        let font = Font::new(Typeface::Large, 1);
        for character in "éÅßñœŁřőğșėЖёїґΩ’“—€".chars() {
            assert!(font.page_of(character).is_some(), "{character}");
        }
        assert!(font.page_of('倉').is_none());
    }
}
