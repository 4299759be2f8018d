//! The level browser: collections, levels with thumbnails, and a preview.

use sokoban_app::view::{BrowserView, CollectionRow, LevelRow, Standing, wrap};
use sokoban_app::{Rect, Target};

use super::painter::Painter;
use super::thumbnail;
use crate::area::Area;
use crate::art::BADGE;
use crate::layout::Layout;

/// More lines of one paragraph than any window shows.
const MOST_DETAIL_LINES: usize = 200;

pub fn draw(painter: &mut Painter, layout: &Layout, browser: &BrowserView) {
    let (mut columns, row) = (layout.columns(), painter.scale.list_row());
    draw_header(painter, layout.header, columns.levels, browser);
    for collection in &browser.collections {
        draw_collection(painter, columns.collections.cut_top(row), collection);
    }
    for level in &browser.levels {
        draw_level(painter, columns.levels.cut_top(row), level);
    }
    if !columns.preview.is_empty() {
        draw_preview(painter, columns.preview, browser);
    }
}

/// The filter stands over the list of `levels`.
fn draw_header(painter: &mut Painter, area: Rect, levels: Rect, browser: &BrowserView) {
    let (scale, palette) = (painter.scale, painter.palette);
    let mut room = painter.header(area);
    painter.write(
        &mut room.cut_left(levels.x - room.x),
        "Levels",
        scale.heading,
        palette.plain,
    );
    painter.write_right(&mut room, &browser.count, scale.text, palette.quiet);

    let width = levels.width.min(room.width - scale.gap);
    let field = room.cut_left(width).centred(width, scale.button());
    painter.card(field, palette.void, palette.line);
    let mut line = field.inset(scale.gap, scale.gap / 2 + scale.hair);
    let hidden = browser
        .filter
        .chars()
        .count()
        .saturating_sub(scale.text.columns_in(line.width - scale.gap));
    let end: String = browser.filter.chars().skip(hidden).collect();
    painter.write(&mut line, &end, scale.text, palette.plain);
    painter
        .canvas
        .fill(line.cut_left(2 * scale.hair), palette.accent);
    if browser.filter.is_empty() {
        painter.write(&mut line, " Filter", scale.text, palette.faint);
    }
}

fn draw_collection(painter: &mut Painter, area: Rect, collection: &CollectionRow) {
    let (scale, palette) = (painter.scale, painter.palette);
    painter.row(
        area,
        Target::Collection(collection.index),
        collection.selected,
    );
    let mut room = area.inset(scale.gap, scale.gap);
    let font = if collection.selected {
        scale.bold
    } else {
        scale.text
    };
    painter.write(
        &mut room.cut_top(font.line()),
        collection.title,
        font,
        palette.plain,
    );

    let (solved, total) = (collection.solved, collection.total);
    let mut figures = room.cut_right(scale.small.column() * 8);
    let colour = if solved == total {
        palette.good
    } else {
        palette.quiet
    };
    painter.write_right(
        &mut figures,
        &format!("{solved}/{total}"),
        scale.small,
        colour,
    );
    painter.meter(
        room.centred(room.width, scale.gap / 2),
        solved,
        total,
        palette.good,
    );
}

fn draw_level(painter: &mut Painter, area: Rect, level: &LevelRow) {
    let (scale, palette) = (painter.scale, painter.palette);
    painter.row(area, Target::Row(level.index), level.selected);
    let mut room = area.inset(scale.gap / 2, scale.gap / 2);
    let picture = room.cut_left(room.height * 4 / 3);
    if let Some(level) = level.level {
        thumbnail::draw_map(painter, picture, level);
    }
    room = room.inset(scale.gap, scale.gap / 2);
    painter.badge(
        room.cut_right(BADGE * (scale.hair + 1)),
        painter.art.badge(level.standing),
    );
    room.cut_right(scale.gap / 2);

    let font = if level.selected {
        scale.bold
    } else {
        scale.text
    };
    let colour = if level.standing == Standing::Broken {
        palette.quiet
    } else {
        palette.plain
    };
    painter.write(&mut room.cut_top(font.line()), &level.title, font, colour);
    painter.write(
        &mut room,
        &format!("#{}  ", level.number),
        scale.small,
        palette.quiet,
    );
    painter.write(
        &mut room,
        &level.score.text,
        scale.small,
        palette.tone(level.score.tone),
    );
}

fn draw_preview(painter: &mut Painter, area: Rect, browser: &BrowserView) {
    let (scale, palette) = (painter.scale, painter.palette);
    painter.card(area, palette.surface, palette.line);
    let mut room = area.inset(scale.hair, scale.hair);
    let margin = 3 * scale.gap / 2;
    let mut lines = Vec::new();
    for (index, paragraph) in browser.details.iter().enumerate() {
        let font = if index == 0 { scale.bold } else { scale.small };
        let wrapped = wrap(&paragraph.text, font.columns_in(room.width - 2 * margin));
        let shown = wrapped.into_iter().take(MOST_DETAIL_LINES);
        lines.extend(shown.map(|line| (line, font, palette.tone(paragraph.tone))));
    }
    if let Some(level) = browser.preview {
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
