//! The editor: its title and verdict, the palette, and the board on squared paper.

use sokoban_app::view::{BoardView, EditorView, Swatch};
use sokoban_app::{Rect, Target};

use super::board::Mood;
use super::caption::Caption;
use super::level::draw_counter;
use super::painter::{Align, Painter};
use crate::area::{Area, share};
use crate::canvas::Canvas;
use crate::colour::Colour;
use crate::layout::{Layout, Shape};

/// Returns the place for a message.
pub fn draw(painter: &mut Painter, layout: &Layout, editor: &EditorView) -> Rect {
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

    let verdict = &editor.verdict;
    if layout.shape != Shape::Wide {
        let caption = Caption {
            title: &editor.title,
            aside: Some((editor.file.text.to_string(), palette.tone(editor.file.tone))),
            counters: &editor.counters,
            scores: &[],
            credit: editor.credit.as_deref(),
        };
        caption.draw(painter, layout, parts.header);
        let (room, colour) = (
            parts.verdict.inset(3 * scale.gap / 2, 0),
            palette.tone(verdict.tone),
        );
        painter.write_wrapped(room, &verdict.text, scale.small, colour, Align::Left);
        draw_small_palette(painter, parts.palette, &editor.palette);
        return parts.message;
    }

    draw_header(painter, parts.header, editor);
    let mut room = parts.verdict.inset(2 * scale.gap, 0);
    let is_long = scale.text.width(&verdict.text) > room.width;
    let font = if is_long { scale.small } else { scale.text };
    painter.write_span(&mut room, verdict, font);

    let mut room = parts.palette.inset(scale.gap, 0);
    let height = (room.height / editor.palette.len() as i32)
        .min(scale.target(5 * scale.gap + scale.gap / 2));
    for swatch in &editor.palette {
        draw_swatch(painter, room.cut_top(height), swatch);
    }
    parts.message
}

/// Along the longer side of `area`, each with its name under its picture.
fn draw_small_palette(painter: &mut Painter, area: Rect, swatches: &[Swatch]) {
    let scale = painter.scale;
    let (mut room, is_row) = (
        area.inset(scale.gap / 2, scale.gap / 2),
        area.width > area.height,
    );
    let least = |swatch: &Swatch| {
        scale.target(i32::from(is_row) * (scale.small.width(&swatch.button.label) + scale.gap))
    };
    let least = Vec::from_iter(swatches.iter().map(least));
    for (swatch, length) in swatches
        .iter()
        .zip(share(if is_row { room.width } else { room.height }, &least))
    {
        let cell = if is_row {
            room.cut_left(length)
        } else {
            room.cut_top(length)
        };
        painter.row(
            cell,
            Target::Button(swatch.button.command),
            swatch.is_chosen,
        );
        let mut inside = cell
            .centred(
                cell.width,
                cell.height.min(scale.small.line() + 6 * scale.gap),
            )
            .inset(0, scale.gap / 2);
        painter.write_centred(
            inside.cut_bottom(scale.small.line()),
            &swatch.button.label,
            scale.small,
            painter.palette.plain,
        );
        draw_icon(painter, inside, swatch);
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
    draw_icon(painter, room.cut_left(4 * scale.gap), swatch);
    room.cut_left(scale.gap);
    painter.write_right(&mut room, &button.key, scale.text, palette.accent);
    painter.write(&mut room, &button.label, scale.text, palette.plain);
}

fn draw_icon(painter: &mut Painter, icon: Rect, swatch: &Swatch) {
    let (scale, palette) = (painter.scale, painter.palette);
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
}

fn outline(canvas: &mut Canvas, mut area: Rect, width: i32, colour: Colour) {
    canvas.fill(area.cut_top(width), colour);
    canvas.fill(area.cut_bottom(width), colour);
    canvas.fill(area.cut_left(width), colour);
    canvas.fill(area.cut_right(width), colour);
}
