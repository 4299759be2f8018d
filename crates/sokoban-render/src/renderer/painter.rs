//! A canvas with a theme and a scale: the strokes that every screen is made of.

use sokoban_app::view::{BoardView, Row, Span};
use sokoban_app::{Hotspots, Rect, Target};
use sokoban_core::Direction;
use unicode_width::UnicodeWidthStr;

use super::board::{Boards, Mood};
use crate::area::Area;
use crate::art::{Art, BADGE, Palette, Sprite};
use crate::canvas::Canvas;
use crate::colour::Colour;
use crate::font::{Font, Line};
use crate::layout::Scale;

pub struct Painter<'a> {
    pub canvas: Canvas<'a>,
    pub art: &'static Art,
    pub palette: &'static Palette,
    pub boards: &'a mut Boards,
    pub scale: Scale,
    pub hotspots: Hotspots,
    pub hovered: Option<Target>,
}

#[derive(Clone, Copy)]
pub enum Align {
    Left,
    Centre,
}

impl Painter<'_> {
    /// Makes `area` a target. Returns whether the mouse is over it.
    pub fn target(&mut self, area: Rect, target: Target) -> bool {
        let area = area.overlap(self.canvas.clip());
        if !area.is_empty() {
            self.hotspots.add(area, target);
        }
        self.hovered == Some(target)
    }

    /// Writes as much of `text` as fits at the left of `room`, and takes that off it.
    pub fn write(&mut self, room: &mut Rect, text: &str, font: Font, colour: Colour) {
        let line = font.fit(text, room.width);
        self.put(room.cut_left(line.width()), &line, colour);
    }

    /// Writes `span` in its own tone.
    pub fn write_span(&mut self, room: &mut Rect, span: &Span, font: Font) {
        self.write(room, &span.text, font, self.palette.tone(span.tone));
    }

    /// Writes a detail, small and quiet.
    pub fn write_note(&mut self, room: &mut Rect, text: &str) {
        self.write(room, text, self.scale.small, self.palette.quiet);
    }

    pub fn write_heading(&mut self, room: &mut Rect, text: &str) {
        self.write(room, text, self.scale.heading, self.palette.plain);
    }

    /// The same as [`Self::write`], at the right.
    pub fn write_right(&mut self, room: &mut Rect, text: &str, font: Font, colour: Colour) {
        let line = font.fit(text, room.width);
        self.put(room.cut_right(line.width()), &line, colour);
    }

    pub fn write_centred(&mut self, room: Rect, text: &str, font: Font, colour: Colour) {
        self.put(room, &font.fit(text, room.width), colour);
    }

    /// Writes `text` in as many lines as fit, in the middle of the height of `room`.
    pub fn write_wrapped(
        &mut self,
        room: Rect,
        text: &str,
        font: Font,
        colour: Colour,
        align: Align,
    ) {
        let most = (room.height / font.line()).max(1) as usize;
        let (lines, mut rest) = (font.wrap(text, room.width), text);
        let mut block = room.centred(room.width, lines.len().min(most) as i32 * font.line());
        for (index, line) in lines.iter().enumerate().take(most) {
            let mut strip = block.cut_top(font.line());
            // The last takes all the rest, and so ends in dots.
            rest = rest.trim_start();
            let line = if index + 1 == most && lines.len() > most {
                rest
            } else {
                line
            };
            rest = rest.strip_prefix(line.trim_start()).unwrap_or_default();
            match align {
                Align::Left => self.write(&mut strip, line, font, colour),
                Align::Centre => self.write_centred(strip, line, font, colour),
            }
        }
    }

    /// A triangle that points in `direction`, in the middle of `area`.
    pub fn arrow(&mut self, area: Rect, direction: Direction, colour: Colour) {
        let least = self
            .scale
            .finger
            .map_or(self.scale.gap / 2, |_| 3 * self.scale.gap / 4);
        let (middle, reach) = (area.centred(0, 0), least + 1);
        for step in 0..reach {
            let (along, half) = (step - reach / 2, reach - step);
            let (x, y) = (
                middle.x + along * i32::from(direction.dx()),
                middle.y + along * i32::from(direction.dy()),
            );
            let line = match direction.dx() {
                0 => Rect::new(x - half, y, 2 * half - 1, 1),
                _ => Rect::new(x, y - half, 1, 2 * half - 1),
            };
            self.canvas.fill(line, colour);
        }
    }

    fn put(&mut self, room: Rect, line: &Line, colour: Colour) {
        if !room.is_empty() {
            let at = room.centred(line.width(), line.height()).corner();
            line.draw(&mut self.canvas, at, colour);
        }
    }

    /// Writes a fitted row. Each span starts at its column, but the last of a list's row ends at the right.
    pub fn write_row(&mut self, room: Rect, row: &Row) {
        let (font, mut column) = (self.scale.text, 0);
        for (index, span) in row.spans.iter().enumerate() {
            let (mut rest, colour) = (room, self.palette.tone(span.tone));
            rest.cut_left(column as i32 * font.column());
            match (row.caret, index + 1 == row.spans.len()) {
                (Some(caret), true) => self.write_typed(rest, span, caret.saturating_sub(column)),
                (None, true) if row.index.is_some() => {
                    self.write_right(&mut { room }, &span.text, font, colour)
                }
                _ => self.write(&mut rest, span.text.trim_end(), font, colour),
            }
            column += span.text.width();
        }
    }

    /// Text with a caret after so many columns of it. Wide letters move it left, to keep that in sight.
    fn write_typed(&mut self, room: Rect, typed: &Span, columns: usize) {
        let (font, thickness) = (self.scale.text, self.scale.hair + 1);
        let ends = typed.text.char_indices().map(|(end, _)| end);
        let before = ends
            .map(|end| &typed.text[..end])
            .find(|before| before.width() >= columns);
        let caret = font.width(before.unwrap_or(&typed.text));
        let line = room
            .centred(room.width, font.line())
            .moved((room.width - thickness - caret).min(0), 0);
        let mut canvas = self.canvas.within(room.inset(0, -font.line()));
        let text = font.fit(&typed.text, i32::MAX);
        text.draw(&mut canvas, line.corner(), self.palette.tone(typed.tone));
        let caret = Rect::new(line.x + caret, line.y, thickness, line.height);
        canvas.fill(caret, self.palette.accent);
    }

    /// Draws `board` within its frame, leaving the void as it is.
    pub fn board(&mut self, board: &BoardView, mood: Mood) {
        self.boards.draw(&mut self.canvas, board, mood);
    }

    /// A rounded box with a border.
    pub fn card(&mut self, area: Rect, fill: Colour, border: Colour) {
        let hair = self.scale.hair;
        let mut sides = area;
        for strip in [sides.cut_top(hair), sides.cut_bottom(hair)] {
            self.canvas.fill(strip.inset(2 * hair, 0), border);
        }
        for corner in [sides.cut_top(hair), sides.cut_bottom(hair)] {
            self.canvas.fill(corner.inset(hair, 0), border);
        }
        for side in [sides.cut_left(hair), sides.cut_right(hair)] {
            self.canvas.fill(side, border);
        }
        self.canvas.fill_rounded(area.inset(hair, hair), hair, fill);
    }

    /// The ground of a row in a list, which shows whether it is chosen or pointed at.
    pub fn row(&mut self, area: Rect, target: Target, selected: bool) {
        let is_hovered = self.target(area, target);
        if selected {
            self.card(area, self.palette.raised, self.palette.accent);
        } else if is_hovered {
            self.card(area, self.palette.raised, self.palette.raised);
        }
    }

    /// A bar with `done` of `total` filled. Returns the filled part.
    pub fn meter(&mut self, area: Rect, done: usize, total: usize, colour: Colour) -> Rect {
        let share = done.min(total) as f64 / total.max(1) as f64;
        let filled = Rect {
            width: (f64::from(area.width) * share).round() as i32,
            ..area
        };
        self.canvas.fill(area, self.palette.hover);
        self.canvas.fill(filled, colour);
        filled
    }

    /// Draws `badge` as large as fits in the middle of `room`.
    pub fn badge(&mut self, room: Rect, badge: &Sprite) {
        let side = room.width.min(room.height) / BADGE * BADGE;
        self.canvas
            .stamp(&badge.resized(side), room.centred(side, side).corner());
    }

    /// The ground of the header. Returns the room inside it.
    pub fn header(&mut self, mut area: Rect) -> Rect {
        self.canvas
            .fill(area.cut_bottom(self.scale.hair), self.palette.line);
        self.canvas.fill(area, self.palette.surface);
        let height = self.scale.heading.line() + self.scale.small.line();
        area.centred(area.width - 4 * self.scale.gap, height)
    }
}
