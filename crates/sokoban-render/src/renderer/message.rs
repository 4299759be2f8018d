//! The strip that holds a sentence or two.

use sokoban_app::Rect;
use sokoban_app::view::{Span, Tone};
use unicode_width::UnicodeWidthChar;

use super::painter::Painter;
use crate::area::Area;
use crate::font::Font;

/// A message too long for its strip grows upwards, to this many lines.
const MOST_LINES: usize = 8;

pub fn draw(painter: &mut Painter, strip: Rect, message: &Span) {
    let (scale, palette) = (painter.scale, painter.palette);
    let room = strip.width - 3 * scale.gap;
    let mut lines = wrap_evenly(&message.text, scale.text, room);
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

/// Breaks `text` into as few lines as fit `width`, and those about equally long.
fn wrap_evenly(text: &str, font: Font, width: i32) -> Vec<&str> {
    let lines = font.wrap(text, width);
    let words = text.split(|sign: char| sign == ' ' || sign.width() == Some(2));
    let longest_word = words.map(|word| font.width(word)).max();
    let least = (font.width(text) / lines.len() as i32).max(longest_word.unwrap_or(0));
    let even = (least..width)
        .step_by(2 * font.column() as usize)
        .take_while(|_| (2..=MOST_LINES).contains(&lines.len()))
        .map(|width| font.wrap(text, width))
        .find(|even| even.len() == lines.len());
    even.unwrap_or(lines)
}
