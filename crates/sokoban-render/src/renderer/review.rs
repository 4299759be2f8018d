//! A review: the graph, the stretches that cost most, and the boards.

use sokoban_app::view::{List, ReviewView, Tone};
use sokoban_app::{Rect, Target, Viewport};

use super::board::Mood;
use super::painter::Painter;
use crate::area::Area;
use crate::layout::{Layout, Shape};

/// Returns the place for a message.
pub fn draw(
    painter: &mut Painter,
    layout: &Layout,
    review: &ReviewView,
    viewport: Viewport,
) -> Rect {
    let (scale, palette) = (painter.scale, painter.palette);
    let mut header = painter.header(layout.header);
    let font = if layout.shape == Shape::Wide {
        scale.heading
    } else {
        scale.text
    };
    painter.write(
        &mut header.cut_top(scale.heading.line()),
        &review.title,
        font,
        palette.plain,
    );
    painter.write_span(&mut header, &review.summary, scale.small);

    // It has no history bar, and moves its message down.
    let spare = if layout.shape == Shape::Sideways {
        0
    } else {
        layout.history.height
    };
    let mut room = layout.board.inset(scale.gap, 0);
    room.height += spare;
    if !review.bars.is_empty() {
        room.cut_top(scale.gap);
        draw_graph(
            painter,
            room.cut_top((room.height / 7).min(10 * scale.gap)),
            review,
        );
    }
    if review.stretches.length > 0 {
        room.cut_top(scale.gap / 2);
        let height = scale.target(2 * scale.small.line() + scale.gap);
        draw_stretches(painter, room.cut_top(height), &review.stretches);
    }
    room.cut_top(scale.gap);
    for (strip, way) in review.fit_ways(room, scale.text.line() + scale.gap / 2, viewport) {
        painter.board(&way.board, Mood::Working);
        let colour = palette.tone(way.caption.tone);
        painter.write_centred(strip, &way.caption.text, scale.text, colour);
    }
    layout.message.moved(0, spare)
}

fn draw_graph(painter: &mut Painter, area: Rect, review: &ReviewView) {
    let (scale, palette) = (painter.scale, painter.palette);
    painter.card(area, palette.surface, palette.line);
    let mut plot = area.inset(scale.gap, scale.gap / 2 + scale.hair);
    let axis = plot.cut_bottom(2 * scale.hair);
    painter.canvas.fill(axis, palette.faint);
    for bar in review.fit_bars(plot.width, plot.height) {
        let (left, width) = (plot.x + bar.columns.start, bar.columns.len() as i32);
        let column = Rect::new(left, plot.y, width, plot.height);
        if let Some(index) = bar.index.filter(|_| scale.finger.is_none()) {
            painter.target(column.inset(-scale.gap / 2, 0), Target::Row(index));
        }
        if bar.tone == Tone::Accent {
            painter.canvas.fill(column, palette.raised);
        }
        let mut body = { column }.cut_bottom(bar.height);
        // Neighbours stay apart.
        body.width = (width - scale.hair).max(2 * scale.hair);
        painter.canvas.fill(body, palette.tone(bar.tone));
    }
    let place = plot.x + review.column(review.place, plot.width);
    let cursor = Rect::new(
        place - scale.hair,
        plot.y,
        2 * scale.hair,
        axis.bottom() - plot.y,
    );
    painter.canvas.fill(cursor, palette.plain);
}

fn draw_stretches(painter: &mut Painter, area: Rect, stretches: &List) {
    let (scale, palette, count) = (painter.scale, painter.palette, stretches.length as i32);
    let width = (area.width / count).min(22 * scale.small.column());
    let mut room = area.centred(width * count, area.height);
    for (index, item) in stretches.indexed() {
        let cell = room.cut_left(width).inset(scale.hair, 0);
        painter.card(cell, palette.surface, palette.line);
        painter.row(cell, Target::Row(index), index == stretches.selected);
        let mut lines = cell.centred(cell.width, 2 * scale.small.line());
        for span in item.detail.iter().chain([&item.label]) {
            let (line, colour) = (lines.cut_top(scale.small.line()), palette.tone(span.tone));
            painter.write_centred(line, &span.text, scale.small, colour);
        }
    }
}
