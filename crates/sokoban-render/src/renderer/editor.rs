//! The editor: its title and verdict, the palette, and the board on squared paper.

use sokoban_app::view::{BoardView, EditorView, Swatch};
use sokoban_app::{Rect, Target};

use super::board::Mood;
use super::level::draw_counter;
use super::painter::Painter;
use crate::area::Area;
use crate::canvas::Canvas;
use crate::colour::Colour;
use crate::layout::Layout;

pub fn draw(painter: &mut Painter, layout: &Layout, editor: &EditorView) {
    let (scale, palette, parts) = (painter.scale, painter.palette, layout.editor());
    painter.target(parts.paper, Target::Board);
    let mut canvas = painter.canvas.within(parts.paper);
    for square in editor.blank_squares() {
        let inside = Rect::new(square.x, square.y, square.width - 1, square.height - 1);
        canvas.fill(inside, palette.surface);
    }
    painter
        .boards
        .draw(&mut canvas, &editor.board, Mood::Working);
    // A bright line beside a dark one, which shows on any skin.
    let highlight = |canvas: &mut Canvas, area, width: i32, colour| {
        outline(canvas, area, 2 * width, palette.shade);
        outline(canvas, area, width, colour);
    };
    for aim in &editor.aims {
        highlight(&mut canvas, *aim, scale.hair, palette.plain);
    }
    if let Some(selection) = editor.selection {
        canvas.fill(selection, palette.accent.faded(0.15));
        highlight(&mut canvas, selection, 2 * scale.hair, palette.accent);
    }

    draw_header(painter, layout.header, editor);
    let verdict = &editor.verdict;
    let mut room = parts.verdict.inset(2 * scale.gap, 0);
    let is_long = scale.text.width(&verdict.text) > room.width;
    let font = if is_long { scale.small } else { scale.text };
    painter.write_span(&mut room, verdict, font);

    let mut room = parts.palette.inset(scale.gap, 0);
    let height = (room.height / editor.palette.len() as i32).min(5 * scale.gap + scale.gap / 2);
    for swatch in &editor.palette {
        draw_swatch(painter, room.cut_top(height), swatch);
    }
}

fn draw_header(painter: &mut Painter, area: Rect, editor: &EditorView) {
    let scale = painter.scale;
    let mut room = painter.header(area);
    for counter in editor.counters.iter().rev() {
        let is_word = counter.value.text.starts_with(char::is_alphabetic);
        let font = if is_word { scale.text } else { scale.heading };
        draw_counter(painter, &mut room, counter, font);
    }
    let mut top = room.cut_top(scale.heading.line());
    painter.write_heading(&mut top, &editor.title);
    painter.write_span(&mut room, &editor.file, scale.small);
    if let Some(credit) = &editor.credit {
        painter.write_note(&mut room, &format!("  {credit}"));
    }
}

fn draw_swatch(painter: &mut Painter, area: Rect, swatch: &Swatch) {
    let (scale, palette, button) = (painter.scale, painter.palette, &swatch.button);
    painter.row(area, Target::Button(button.command), swatch.is_chosen);
    let mut room = area.inset(3 * scale.gap / 4, 2 * scale.hair);
    let icon = room.cut_left(4 * scale.gap);
    if let side @ 4.. = icon.width.min(icon.height) {
        let icon = icon.centred(side, side);
        match &swatch.tile {
            Some(tile) => {
                let still = BoardView::still(tile, icon, side);
                painter.board(&still, Mood::Working);
            }
            None => outline(
                &mut painter.canvas,
                icon.inset(side / 8, side / 8),
                2 * scale.hair,
                palette.accent,
            ),
        }
    }
    room.cut_left(scale.gap);
    painter.write_right(&mut room, &button.key, scale.text, palette.accent);
    painter.write(&mut room, &button.label, scale.text, palette.plain);
}

fn outline(canvas: &mut Canvas, mut area: Rect, width: i32, colour: Colour) {
    canvas.fill(area.cut_top(width), colour);
    canvas.fill(area.cut_bottom(width), colour);
    canvas.fill(area.cut_left(width), colour);
    canvas.fill(area.cut_right(width), colour);
}
