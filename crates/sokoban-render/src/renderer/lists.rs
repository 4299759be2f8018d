//! A page of lists: a tree of groups, items with thumbnails, and a preview.

mod items;
mod tree;

use sokoban_app::view::{List, ListsView, Scrollbar, wrap};
use sokoban_app::words::t;
use sokoban_app::{Pane, Rect, Target};

use super::painter::Painter;
use super::{buttons, thumbnail};
use crate::area::Area;
use crate::layout::Layout;

/// More lines of one paragraph than any window shows.
const MOST_DETAIL_LINES: usize = 200;

pub fn draw(painter: &mut Painter, layout: &Layout, lists: &ListsView) {
    let mut columns = layout.columns(lists.groups.is_some());
    draw_header(painter, layout.header, columns.items, lists);
    if let Some(groups) = &lists.groups {
        buttons::draw_row(painter, columns.controls, &groups.controls);
        cut_scrollbar(painter, &mut columns.groups, &groups.tree, Pane::Groups);
        let has_focus = groups.focus == Pane::Groups;
        tree::draw(painter, columns.groups, &groups.tree, has_focus);
    }
    cut_scrollbar(painter, &mut columns.items, &lists.items, Pane::Items);
    let has_focus = lists.focus() == Pane::Items;
    items::draw(painter, columns.items, &lists.items, has_focus);
    if !columns.preview.is_empty() {
        draw_preview(painter, columns.preview, lists);
    }
}

/// All of `area` can be clicked, though the bar is narrower.
pub fn draw_scrollbar(painter: &mut Painter, area: Rect, bar: Scrollbar, pane: Pane) {
    let (scale, palette, length) = (painter.scale, painter.palette, bar.length);
    let is_hovered = painter.target(area, Target::Scrollbar { pane, length });
    let track = area.centred(3 * scale.gap / 4, area.height);
    let span = bar.thumb(track.height, 3 * scale.gap);
    let height = span.end - span.start;
    let thumb = Rect::new(track.x, track.y + span.start, track.width, height);
    let colour = if is_hovered {
        palette.plain
    } else {
        palette.quiet
    };
    painter
        .canvas
        .fill_rounded(track, scale.hair, palette.raised);
    painter.canvas.fill_rounded(thumb, scale.hair, colour);
}

fn cut_scrollbar(painter: &mut Painter, area: &mut Rect, list: &List, pane: Pane) {
    let track = area.cut_right(painter.scale.scrollbar());
    if let Some(bar) = list.scrollbar() {
        draw_scrollbar(painter, track, bar, pane);
    }
}

/// The ground of a row. The selection is muted in the list that the keys do not go through.
fn draw_ground(
    painter: &mut Painter,
    area: Rect,
    target: Target,
    is_selected: bool,
    has_focus: bool,
) {
    painter.row(area, target, is_selected && has_focus);
    if is_selected && !has_focus {
        painter.card(area, painter.palette.raised, painter.palette.faint);
    }
}

/// The search field stands over the list of `items`.
fn draw_header(painter: &mut Painter, area: Rect, items: Rect, lists: &ListsView) {
    let (scale, palette) = (painter.scale, painter.palette);
    let mut room = painter.header(area);
    painter.write_right(
        &mut room,
        &lists.items.position(),
        scale.text,
        palette.quiet,
    );
    let width = lists
        .filter
        .as_ref()
        .map_or(room.width, |_| items.x - room.x);
    painter.write_heading(&mut room.cut_left(width), &lists.title);
    let Some(filter) = &lists.filter else {
        return;
    };

    let width = (items.width - scale.scrollbar()).min(room.width - scale.gap);
    let field = room.cut_left(width).centred(width, scale.button());
    painter.target(field, Target::Field);
    painter.card(field, palette.void, palette.line);
    let mut line = field.inset(scale.gap + scale.hair, scale.gap / 2 + scale.hair);
    painter.write_row(line, &filter.fit(scale.text.columns_in(line.width)));
    if filter.text.is_empty() {
        painter.write(
            &mut line,
            &format!(" {}", t!("browser-search")),
            scale.text,
            palette.faint,
        );
    }
}

fn draw_preview(painter: &mut Painter, area: Rect, lists: &ListsView) {
    let (scale, palette) = (painter.scale, painter.palette);
    painter.card(area, palette.surface, palette.line);
    let mut room = area.inset(scale.hair, scale.hair);
    let margin = 3 * scale.gap / 2;
    let mut lines = Vec::new();
    for (index, paragraph) in lists.details.iter().enumerate() {
        let font = if index == 0 { scale.text } else { scale.small };
        let wrapped = wrap(&paragraph.text, font.columns_in(room.width - 2 * margin));
        let shown = wrapped.into_iter().take(MOST_DETAIL_LINES);
        lines.extend(shown.map(|line| (line, font, palette.tone(paragraph.tone))));
    }
    if let Some(level) = lists.preview {
        let heights = lines
            .iter()
            .map(|(_, font, _)| font.line() + 3 * scale.hair);
        let text =
            (heights.sum::<i32>() + 2 * scale.gap).clamp(room.height / 3, room.height * 3 / 5);
        let picture = room.cut_top(room.height - text);
        painter
            .canvas
            .fill(picture.inset(scale.hair, scale.hair), palette.void);
        thumbnail::draw(
            painter,
            picture.inset(scale.gap, scale.gap),
            level,
            lists.look,
        );
    }
    room = room.inset(margin, scale.gap);
    for (line, font, colour) in lines {
        let mut strip = room.cut_top(font.line() + 3 * scale.hair);
        if strip.height >= font.line() {
            painter.write(&mut strip, &line, font, colour);
        }
    }
}
