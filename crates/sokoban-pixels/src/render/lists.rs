//! A page of lists: groups, items with thumbnails, and a preview.

use sokoban_app::view::{Item, List, ListsView, Standing, wrap};
use sokoban_app::{Rect, Target};

use super::painter::Painter;
use super::thumbnail;
use crate::area::Area;
use crate::art::BADGE;
use crate::layout::Layout;

/// More lines of one paragraph than any window shows.
const MOST_DETAIL_LINES: usize = 200;

pub fn draw(painter: &mut Painter, layout: &Layout, lists: &ListsView) {
    let columns = layout.columns(lists.groups.is_some());
    draw_header(painter, layout.header, columns.items, lists);
    if let Some(groups) = &lists.groups {
        draw_list(painter, columns.groups, groups, Target::Group);
    }
    draw_list(painter, columns.items, &lists.items, Target::Row);
    if !columns.preview.is_empty() {
        draw_preview(painter, columns.preview, lists);
    }
}

/// The filter stands over the list of `items`.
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
    painter.write(
        &mut room.cut_left(width),
        &lists.title,
        scale.heading,
        palette.plain,
    );
    let Some(filter) = &lists.filter else {
        return;
    };

    let width = items.width.min(room.width - scale.gap);
    let field = room.cut_left(width).centred(width, scale.button());
    painter.card(field, palette.void, palette.line);
    let mut line = field.inset(scale.gap + scale.hair, scale.gap / 2 + scale.hair);
    painter.write_row(line, &filter.fit(scale.text.columns_in(line.width)));
    if filter.text.is_empty() {
        painter.write(&mut line, " Filter", scale.text, palette.faint);
    }
}

fn draw_list(painter: &mut Painter, mut area: Rect, list: &List, target: fn(usize) -> Target) {
    for (index, item) in list.indexed() {
        let (row, is_selected) = (
            area.cut_top(painter.scale.list_row()),
            index == list.selected,
        );
        painter.row(row, target(index), is_selected);
        draw_item(painter, row, item, is_selected);
    }
}

fn draw_item(painter: &mut Painter, area: Rect, item: &Item, is_selected: bool) {
    let (scale, palette) = (painter.scale, painter.palette);
    let mut room = area.inset(scale.gap, scale.gap);
    if item.picture.is_some() || item.standing.is_some() {
        room = area.inset(scale.gap / 2, scale.gap / 2);
        let picture = room.cut_left(room.height * 4 / 3);
        if let Some(tiles) = item.picture {
            thumbnail::draw_map(painter, picture, tiles);
        }
        room = room.inset(scale.gap, scale.gap / 2);
    }
    if let Some(standing) = item.standing {
        painter.badge(
            room.cut_right(BADGE * (scale.hair + 1)),
            painter.art.badge(standing),
        );
        room.cut_right(scale.gap / 2);
    }

    let font = if is_selected { scale.bold } else { scale.text };
    let colour = match item.standing {
        Some(Standing::Broken) => palette.quiet,
        _ => palette.tone(item.label.tone),
    };
    painter.write(
        &mut room.cut_top(font.line()),
        &item.label.text,
        font,
        colour,
    );
    if let Some(number) = item.number {
        painter.write(
            &mut room,
            &format!("#{number}  "),
            scale.small,
            palette.quiet,
        );
    }
    let Some(detail) = &item.detail else {
        return;
    };
    let colour = palette.tone(detail.tone);
    match item.solved {
        None => painter.write(&mut room, &detail.text, scale.small, colour),
        Some(solved) => {
            let mut figures = room.cut_right(scale.small.column() * 8);
            painter.write_right(&mut figures, &detail.text, scale.small, colour);
            let bar = room.centred(room.width, scale.gap / 2);
            painter.meter(bar, solved.part, solved.whole, palette.good);
        }
    }
}

fn draw_preview(painter: &mut Painter, area: Rect, lists: &ListsView) {
    let (scale, palette) = (painter.scale, painter.palette);
    painter.card(area, palette.surface, palette.line);
    let mut room = area.inset(scale.hair, scale.hair);
    let margin = 3 * scale.gap / 2;
    let mut lines = Vec::new();
    for (index, paragraph) in lists.details.iter().enumerate() {
        let font = if index == 0 { scale.bold } else { scale.small };
        let wrapped = wrap(&paragraph.text, font.columns_in(room.width - 2 * margin));
        let shown = wrapped.into_iter().take(MOST_DETAIL_LINES);
        lines.extend(shown.map(|line| (line, font, palette.tone(paragraph.tone))));
    }
    if let Some(level) = lists.preview {
        let heights = lines.iter().map(|(_, font, _)| font.line() + scale.hair);
        let text = (heights.sum::<i32>() + 2 * scale.gap).clamp(room.height / 4, room.height / 2);
        let picture = room.cut_top(room.height - text);
        painter
            .canvas
            .fill(picture.inset(scale.hair, scale.hair), palette.void);
        thumbnail::draw_preview(painter, picture.inset(scale.gap, scale.gap), level);
    }
    room = room.inset(margin, scale.gap);
    for (line, font, colour) in lines {
        let mut strip = room.cut_top(font.line() + scale.hair);
        if strip.height >= font.line() {
            painter.write(&mut strip, &line, font, colour);
        }
    }
}
