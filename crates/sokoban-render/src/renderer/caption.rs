//! The header where it is narrow: a title, and then short facts that run on from line to line.

use sokoban_app::Rect;
use sokoban_app::view::Counter;

use super::painter::Painter;
use crate::area::Area;
use crate::colour::Colour;
use crate::layout::{Layout, Shape};

pub struct Caption<'a> {
    pub title: &'a str,
    /// It stands beside the title if there is room, and else after the counters.
    pub aside: Option<(String, Colour)>,
    pub counters: &'a [Counter],
    pub scores: &'a [Counter],
    pub credit: Option<&'a str>,
}

impl Caption<'_> {
    pub fn draw(self, painter: &mut Painter, layout: &Layout, area: Rect) {
        let (scale, palette, font) = (painter.scale, painter.palette, painter.scale.small);
        if layout.shape == Shape::Upright {
            painter.header(area);
        }
        let mut room = area.inset(3 * scale.gap / 2, scale.gap);
        let mut top = room.cut_top(scale.heading.line());
        let is_long = scale.heading.width(self.title) > top.width;
        let heading = if is_long { scale.text } else { scale.heading };
        painter.write(&mut top, self.title, heading, palette.plain);
        let mut aside = self.aside;
        if let Some((text, colour)) =
            aside.take_if(|(text, _)| font.width(text) + scale.gap <= top.width)
        {
            painter.write_right(&mut top, &text, font, colour);
        }

        let counted = |counter: &Counter| {
            let label = if counter.label.is_empty() {
                String::new()
            } else {
                format!("{} ", counter.label)
            };
            (
                label,
                counter.value.text.to_string(),
                palette.tone(counter.value.tone),
            )
        };
        // Marks, such as that a game is not saved, have no label and must not be crowded out.
        let (marks, scores) = (self.scores.iter()).partition::<Vec<_>, _>(|it| it.label.is_empty());
        let facts = (self.counters.iter().chain(marks).map(counted))
            .chain(aside.map(|(text, colour)| (String::new(), text, colour)))
            .chain(scores.into_iter().map(counted))
            .chain(
                self.credit
                    .map(|credit| (String::new(), credit.to_owned(), palette.quiet)),
            );
        let mut line = Rect::default();
        for (label, value, colour) in facts {
            if font.width(&label) + font.width(&value) > line.width {
                if room.height < font.line() {
                    continue;
                }
                let air = if layout.shape == Shape::Sideways {
                    scale.gap / 2
                } else {
                    0
                };
                line = room.cut_top(font.line() + air);
            }
            painter.write_note(&mut line, &label);
            painter.write(&mut line, &value, font, colour);
            line.cut_left(2 * scale.gap);
        }
    }
}
