//! Bold, proportional bitmap text in any script.

mod typeface;
pub mod unifont;

use sokoban_app::view::wrap_measured;
use sokoban_app::{Point, Rect};
use unicode_normalization::UnicodeNormalization;
use unicode_width::UnicodeWidthChar;

use self::typeface::{Glyph, HEIGHT};
use crate::canvas::Canvas;
use crate::colour::Colour;

/// What the app's layout counts as a column: as wide as a digit, which is wider than most letters.
const COLUMN: i32 = 8;
/// The middle of the capitals lies this far below the top of a glyph.
const MIDDLE: i32 = 9;
const DOTS: &str = "..";
/// No window shows more of one line.
const MOST_CHARACTERS: usize = 2000;

/// The typeface at one size.
#[derive(Clone, Copy, Debug)]
pub struct Font {
    /// Its zoom, in halves. Strokes are two pixels thick, so they stay even at each.
    halves: i32,
    /// The height of a line before zooming.
    line: i32,
}

/// Text that is ready to be drawn.
pub struct Line {
    font: Font,
    glyphs: Vec<Glyph>,
}

impl Font {
    /// For lines that stand one under another.
    pub const fn roomy(halves: i32) -> Self {
        Self {
            halves,
            line: HEIGHT as i32 + 2,
        }
    }

    pub const fn tight(halves: i32) -> Self {
        Self {
            halves,
            line: HEIGHT as i32 - 1,
        }
    }

    /// Half as large again.
    pub fn larger(self) -> Self {
        Self {
            halves: self.halves * 3 / 2,
            ..self
        }
    }

    pub fn column(self) -> i32 {
        self.zoomed(COLUMN)
    }

    pub fn line(self) -> i32 {
        self.zoomed(self.line)
    }

    /// The columns that fit in `width`.
    pub fn columns_in(self, width: i32) -> usize {
        (width / self.column()).max(0) as usize
    }

    pub fn width(self, text: &str) -> i32 {
        glyphs(text).map(|glyph| self.advance(glyph)).sum()
    }

    /// `text` broken into lines of at most `width`.
    pub fn wrap(self, text: &str, width: i32) -> Vec<&str> {
        wrap_measured(text, width, |part| self.width(part))
    }

    /// `text`, or as much as fits in `width` with dots for the rest.
    pub fn fit(self, text: &str, width: i32) -> Line {
        let glyphs = glyphs(text).collect();
        let mut line = Line { font: self, glyphs };
        if line.width() > width {
            let mut used = self.width(DOTS);
            let dots = if used <= width { DOTS } else { "" };
            line.glyphs.retain(|glyph| {
                used += self.advance(*glyph);
                used <= width
            });
            line.glyphs.extend(self::glyphs(dots));
        }
        line
    }

    fn advance(self, glyph: Glyph) -> i32 {
        self.zoomed(glyph.advance)
    }

    fn zoomed(self, length: i32) -> i32 {
        length * self.halves / 2
    }
}

impl Line {
    pub fn width(&self) -> i32 {
        self.glyphs
            .iter()
            .map(|glyph| self.font.advance(*glyph))
            .sum()
    }

    pub fn height(&self) -> i32 {
        self.font.line()
    }

    /// Draws it with its top left corner `at`.
    pub fn draw(&self, canvas: &mut Canvas, mut at: Point, colour: Colour) {
        let font = self.font;
        at.y += font.line() / 2 - font.zoomed(MIDDLE);
        for glyph in &self.glyphs {
            // At an odd zoom, fine strokes would be thick and thin by turns. All are made thick.
            let reach = |end: i32| match glyph.is_fine() {
                true => font.zoomed(end - 1) + (font.halves + 1) / 2,
                false => font.zoomed(end),
            };
            // Rows that are alike are filled together.
            let mut y = 0;
            for alike in glyph.rows.chunk_by(|a, b| a == b) {
                let (mut row, top) = (alike[0], font.zoomed(y));
                y += alike.len() as i32;
                while row != 0 {
                    let start = row.leading_zeros();
                    let end = start + (row << start).leading_ones();
                    let (left, right) = (font.zoomed(start as i32), reach(end as i32));
                    let run = Rect::new(at.x + left, at.y + top, right - left, reach(y) - top);
                    canvas.fill(run, colour);
                    row &= u16::MAX.unbounded_shr(end);
                }
            }
            at.x += font.advance(*glyph);
        }
    }
}

fn glyphs(text: &str) -> impl Iterator<Item = Glyph> {
    // Composing is slow, and no character before the first accent needs it.
    let (simple, other) = match text.chars().take(MOST_CHARACTERS).all(|it| it < '\u{300}') {
        true => (text, ""),
        false => ("", text),
    };
    let [simple, other] = [simple, other].map(|text| text.chars().take(MOST_CHARACTERS));
    (simple.chain(other.nfc()))
        .filter(|character| character.width().is_some_and(|width| width > 0))
        .map(Glyph::of)
}
