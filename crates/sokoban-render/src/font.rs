//! Bold, proportional bitmap text in any script.

mod typeface;
pub mod unifont;

use sokoban_app::view::wrap_measured;
use sokoban_app::{Point, Rect, words};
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
    /// The zoom of wide characters, which fill the line where a capital takes two thirds.
    wide_halves: i32,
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
            wide_halves: halves,
            line: HEIGHT as i32 + 2,
        }
    }

    pub const fn tight(halves: i32) -> Self {
        Self {
            line: HEIGHT as i32 - 1,
            ..Self::roomy(halves)
        }
    }

    /// For a zoom of three halves or more.
    pub const fn heading(halves: i32) -> Self {
        Self {
            wide_halves: (3 * halves + 3) / 4,
            ..Self::tight(halves)
        }
    }

    /// Half as large again.
    pub fn larger(self) -> Self {
        Self {
            halves: self.halves * 3 / 2,
            wide_halves: self.wide_halves * 3 / 2,
            ..self
        }
    }

    pub fn column(self) -> i32 {
        self.zoomed(COLUMN)
    }

    pub fn line(self) -> i32 {
        // Lines of wide characters would touch.
        let least = match words::spoken().is_wide() {
            true => (HEIGHT as i32 + 2) * self.wide_halves / 2,
            false => 0,
        };
        self.zoomed(self.line).max(least)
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
        self.suiting(glyph).zoomed(glyph.advance)
    }

    fn suiting(self, glyph: Glyph) -> Self {
        let halves = if glyph.is_wide() {
            self.wide_halves
        } else {
            self.halves
        };
        Self { halves, ..self }
    }

    /// Draws `glyph`, which it suits, from the middle of its left side.
    fn draw(self, glyph: Glyph, canvas: &mut Canvas, at: Point, colour: Colour) {
        // A wide character's strokes are one pixel thick. Zoomed, they are made even and bolder.
        let (middle, stroke) = (HEIGHT as i32 / 2, (3 * self.halves / 4).max(1));
        let reach = |end: i32| match glyph.is_wide() {
            true => self.zoomed(end - 1) + stroke,
            false => self.zoomed(end),
        };
        let first = at.y - self.zoomed(if glyph.is_wide() { middle } else { MIDDLE });
        // Rows that are alike are filled together.
        let mut y = 0;
        for alike in glyph.rows.chunk_by(|a, b| a == b) {
            let (mut row, top) = (alike[0], self.zoomed(y));
            y += alike.len() as i32;
            while row != 0 {
                let start = row.leading_zeros();
                let end = start + (row << start).leading_ones();
                let (left, right) = (self.zoomed(start as i32), reach(end as i32));
                canvas.fill(
                    Rect::new(at.x + left, first + top, right - left, reach(y) - top),
                    colour,
                );
                row &= u16::MAX.unbounded_shr(end);
            }
        }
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
        at.y += self.height() / 2;
        for glyph in &self.glyphs {
            self.font.suiting(*glyph).draw(*glyph, canvas, at, colour);
            at.x += self.font.advance(*glyph);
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
