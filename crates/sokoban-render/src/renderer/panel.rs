//! Panels: a dialog in the middle of the window, the result of a win at its foot, and the name
//! of a chapter across the board.

use sokoban_app::view::{Panel, Row, Span};
use sokoban_app::{Pane, Rect, Target, View};

use super::painter::Painter;
use super::{buttons, lists};
use crate::area::Area;
use crate::colour::Colour;
use crate::layout::Layout;

pub fn draw_dialog(painter: &mut Painter, window: Rect, panel: &Panel, view: &View) {
    let fitted = &panel.fit(view.viewport);
    let (scale, palette) = (painter.scale, painter.palette);
    let content = (fitted.columns as i32 * scale.text.column())
        .max(scale.heading.width(&panel.title))
        .max(buttons::row_width(scale, &panel.buttons));
    // The rows get more air where the window has room for it.
    let count = fitted.rows.len() as i32;
    let room = window.height - 4 * scale.gap - scale.dialog_frame();
    let row_height = (room / count.max(1)).clamp(scale.row(), scale.row() + scale.gap / 2);
    let height = scale.dialog_frame() + count * row_height;
    let mut card = window
        .centred(content + 5 * scale.gap, height)
        .overlap(window);

    painter.canvas.dim(window, palette.shade);

    painter.target(card, Target::Panel);
    painter.card(card, palette.surface, palette.faint);

    let margin = 5 * scale.gap / 2;
    let mut title = card.cut_top(scale.dialog_title()).inset(margin, 0);
    painter
        .canvas
        .fill(title.cut_bottom(scale.hair), palette.line);
    painter.write_heading(&mut title, &panel.title);
    buttons::draw_row(
        painter,
        card.cut_bottom(scale.button_strip()),
        &panel.buttons,
    );
    card.cut_top(scale.gap);
    if let Some((bar, beside)) = panel.scrollbar(fitted) {
        let mut track = { card }.cut_right(margin - scale.gap);
        track.cut_top(beside.start as i32 * row_height);
        let track = track.cut_top(beside.len() as i32 * row_height);
        lists::draw_scrollbar(painter, track, bar, Pane::Items);
    }
    for row in &fitted.rows {
        let mut line = card.cut_top(row_height).inset(margin, 0);
        match row.index {
            Some(index) => painter.row(line.inset(-scale.gap, 0), Target::Row(index), row.selected),
            // Text is broken by columns, and a few letters are wider than one.
            None => line.width += 2 * scale.gap,
        }
        if row.caret.is_some() {
            painter.target(line, Target::Field);
        }
        painter.write_row(line, row);
    }
}

/// A ribbon over the header and the top of the board, which nothing can click, so that the board still takes the mouse.
pub fn draw_opening(
    painter: &mut Painter,
    layout: &Layout,
    panel: &Panel,
    view: &View,
    opacity: u8,
) {
    let fitted = panel.fit(view.viewport);
    let (scale, palette) = (painter.scale, painter.palette);
    let faded = |colour: Colour| colour.faded(f32::from(opacity) / 255.0);
    let large = scale.heading.larger();
    let font = if large.width(&panel.title) < layout.window.width {
        large
    } else {
        scale.heading
    };
    let height = font.line() + fitted.rows.len() as i32 * scale.text.line() + 7 * scale.gap / 2;
    let mut ribbon = { layout.window }.cut_top(height);
    painter.canvas.fill(ribbon, faded(palette.surface));
    painter
        .canvas
        .fill(ribbon.cut_bottom(2 * scale.hair), faded(palette.accent));
    ribbon.cut_top(scale.gap);
    // The first row, the chapter's number, stands over its name.
    for (index, span) in fitted.rows.iter().flat_map(|row| &row.spans).enumerate() {
        let line = ribbon.cut_top(scale.text.line());
        painter.write_centred(line, &span.text, scale.text, faded(palette.tone(span.tone)));
        if index == 0 {
            let line = ribbon.cut_top(font.line() + scale.gap);
            painter.write_centred(line, &panel.title, font, faded(palette.accent));
        }
    }
}

/// The banner takes the place of the strips below the board, so that it hides none of it.
/// The level's own buttons follow the panel's. Returns the banner's area.
pub fn draw_win(painter: &mut Painter, layout: &Layout, panel: &Panel, view: &View) -> Rect {
    let fitted = panel.fit(view.viewport);
    let (scale, palette) = (painter.scale, painter.palette);
    let rows_height = fitted.rows.len() as i32 * scale.text.line();
    let strips = layout.window.bottom() - layout.board.bottom();
    let width = |span: &Span| scale.text.width(&span.text);
    let row_width = |row: &Row| row.spans.iter().map(width).sum();
    let rows_width = fitted.rows.iter().map(row_width).max().unwrap_or(0);
    let trophy = 2 * scale.text.line();
    let heading_width = trophy + scale.heading.width(&panel.title) + 6 * scale.gap;
    let is_stacked = heading_width + rows_width > layout.window.width - 2 * scale.gap;
    let text_height = if is_stacked {
        rows_height + trophy
    } else {
        rows_height.max(trophy)
    };

    let banner =
        { layout.window }.cut_bottom(strips.max(text_height + scale.gap + scale.button_strip()));
    let mut room = banner;
    painter.target(banner, Target::Panel);
    painter.canvas.fill(banner, palette.triumph);
    painter
        .canvas
        .fill(room.cut_top(2 * scale.hair), palette.good);

    let usable = view.buttons.iter().filter(|button| button.enabled);
    let all: Vec<_> = panel.buttons.iter().chain(usable).cloned().collect();
    buttons::draw_row(
        painter,
        room.cut_bottom(scale.button_strip()).inset(scale.gap, 0),
        &all,
    );

    room.cut_top(scale.gap - 2 * scale.hair);
    let mut heading = if is_stacked {
        room.cut_top(trophy)
            .centred(heading_width - 4 * scale.gap, trophy)
    } else {
        room = room.centred(heading_width + rows_width, room.height);
        room.cut_left(heading_width)
    };
    painter.badge(heading.cut_left(trophy), painter.art.trophy());
    heading.cut_left(2 * scale.gap);
    painter.write(&mut heading, &panel.title, scale.heading, palette.good);

    let mut rows = room.centred(rows_width, rows_height);
    for row in &fitted.rows {
        painter.write_row(rows.cut_top(scale.text.line()), row);
    }
    banner
}
