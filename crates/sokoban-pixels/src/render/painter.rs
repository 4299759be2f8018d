//! A canvas with a theme and a scale: the strokes that every screen is made of.

use sokoban_app::view::{Row, shorten};
use sokoban_app::{Hotspots, Rect, Target};

use crate::area::Area;
use crate::art::{Art, BADGE, Palette, Sprite};
use crate::canvas::Canvas;
use crate::colour::Colour;
use crate::font::Font;
use crate::layout::Scale;

pub struct Painter<'a> {
    pub canvas: Canvas<'a>,
    pub art: &'static Art,
    pub palette: &'static Palette,
    pub scale: Scale,
    pub hotspots: Hotspots,
    hovered: Option<Target>,
}

impl<'a> Painter<'a> {
    pub fn new(
        canvas: Canvas<'a>,
        art: &'static Art,
        scale: Scale,
        hovered: Option<Target>,
    ) -> Self {
        Self {
            canvas,
            art,
            palette: &art.palette,
            scale,
            hotspots: Hotspots::default(),
            hovered,
        }
    }

    /// Makes `area` a target. Returns whether the mouse is over it.
    pub fn target(&mut self, area: Rect, target: Target) -> bool {
        self.hotspots.add(area, target);
        self.hovered == Some(target)
    }

    /// Writes as much of `text` as fits at the left of `room`, and takes that off it.
    pub fn write(&mut self, room: &mut Rect, text: &str, font: Font, colour: Colour) {
        let text = shorten(text, font.columns_in(room.width));
        self.write_centred(room.cut_left(font.width(&text)), &text, font, colour);
    }

    /// The same as [`Self::write`], at the right.
    pub fn write_right(&mut self, room: &mut Rect, text: &str, font: Font, colour: Colour) {
        let text = shorten(text, font.columns_in(room.width));
        self.write_centred(room.cut_right(font.width(&text)), &text, font, colour);
    }

    pub fn write_centred(&mut self, room: Rect, text: &str, font: Font, colour: Colour) {
        let text = shorten(text, font.columns_in(room.width));
        let at = room.centred(font.width(&text), font.line()).corner();
        font.draw(&mut self.canvas.within(room), &text, at, colour);
    }

    /// Writes a fitted row, with its caret.
    pub fn write_row(&mut self, mut room: Rect, row: &Row) {
        let font = self.scale.text;
        if let Some(column) = row.caret {
            let at = Rect::new(
                room.x + column as i32 * font.column(),
                room.y,
                0,
                room.height,
            );
            let caret = at.centred(self.scale.hair + 1, font.line());
            self.canvas.fill(caret, self.palette.accent);
        }
        for span in &row.spans {
            self.write(&mut room, &span.text, font, self.palette.tone(span.tone));
        }
    }

    /// A rounded box with a border.
    pub fn card(&mut self, area: Rect, fill: Colour, border: Colour) {
        let hair = self.scale.hair;
        self.canvas.fill_rounded(area, 2 * hair, border);
        self.canvas.fill(area.inset(hair, hair), border);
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
        let zoom = room.width.min(room.height) / BADGE;
        self.canvas.stamp(
            badge,
            room.centred(BADGE * zoom, BADGE * zoom).corner(),
            zoom,
        );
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
