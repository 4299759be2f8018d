//! The strip that holds a sentence or two.

use sokoban_app::Rect;
use sokoban_app::view::{Span, Tone, wrap};

use super::painter::Painter;
use crate::area::Area;

/// A message too long for its strip grows upwards, to this many lines.
const MOST_LINES: usize = 8;

pub fn draw(painter: &mut Painter, strip: Rect, message: &Span) {
    let (scale, palette) = (painter.scale, painter.palette);
    let mut lines = wrap(
        &message.text,
        scale.text.columns_in(strip.width - 3 * scale.gap),
    );
    lines.truncate(MOST_LINES);
    let width = lines
        .iter()
        .map(|line| scale.text.width(line))
        .max()
        .unwrap_or(0);
    let height = lines.len() as i32 * scale.text.line();
    let card = strip.centred(width + 2 * scale.gap, height + scale.gap);
    let card = card.moved(0, (strip.bottom() - card.bottom()).min(0));

    let colour = palette.tone(message.tone);
    let border = match message.tone {
        Tone::Plain | Tone::Quiet => palette.void,
        Tone::Accent | Tone::Good | Tone::Bad => colour.faded(0.3),
    };
    painter.card(card, palette.void, border);
    let mut room = card.centred(width, height);
    for line in &lines {
        painter.write_centred(room.cut_top(scale.text.line()), line, scale.text, colour);
    }
}
