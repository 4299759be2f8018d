//! The items of a page of lists, as rows or as a grid of thumbnails.

use sokoban_app::view::{Item, List, Standing};
use sokoban_app::{Rect, Target};

use super::draw_ground;
use crate::area::Area;
use crate::art::BADGE;
use crate::colour::Colour;
use crate::renderer::painter::Painter;
use crate::renderer::thumbnail;

pub fn draw(painter: &mut Painter, area: Rect, list: &List, height: i32, has_focus: bool) {
    let columns = list.grid.map_or(1, |grid| grid.columns as i32);
    let width = area.width / columns;
    for (place, (index, item)) in (0..).zip(list.indexed()) {
        let (x, y) = (place % columns * width, place / columns * height);
        let mut cell = Rect::new(area.x + x, area.y + y, width, height).overlap(area);
        if cell.overlap(painter.canvas.clip()).is_empty() {
            continue;
        }
        // A tap on a row chooses it, so a finger needs another place to only select it.
        if let (None, Some(finger)) = (list.grid, painter.scale.finger) {
            draw_dots(painter, cell.cut_right(finger), index);
        }
        let is_selected = index == list.selected;
        draw_ground(painter, cell, Target::Row(index), is_selected, has_focus);
        match list.grid {
            Some(_) => draw_cell(painter, cell, item),
            None => draw_row(painter, cell, item),
        }
    }
}

fn draw_dots(painter: &mut Painter, area: Rect, index: usize) {
    let colour = match painter.target(area, Target::Select(index)) {
        true => painter.palette.plain,
        false => painter.palette.quiet,
    };
    let side = 2 * painter.scale.gap / 3;
    for step in -1..=1 {
        painter
            .canvas
            .fill(area.centred(side, side).moved(2 * step * side, 0), colour);
    }
}

fn draw_cell(painter: &mut Painter, area: Rect, item: &Item) {
    let scale = painter.scale;
    let mut room = area.inset(3 * scale.gap / 4, scale.gap / 2);
    let mut below = room.cut_bottom(scale.small.line());
    let mut title = room.cut_bottom(scale.small.line());
    room.cut_bottom(scale.gap / 4);
    if let Some(tiles) = item.picture {
        thumbnail::draw(painter, room, tiles, item.look);
    }

    let side = BADGE * scale.hair;
    if let Some(standing) = item
        .standing
        .filter(|standing| *standing != Standing::Unsolved)
    {
        painter.badge(title.cut_right(side), painter.art.badge(standing));
    }
    if item.is_favourite {
        painter.badge(title.cut_right(side), painter.art.heart());
    }
    let colour = label_colour(painter, item);
    painter.write(&mut title, &item.label.text, scale.small, colour);
    if let Some(source) = &item.source {
        return painter.write_note(&mut below, source);
    }
    let detail = item.detail.as_ref().map_or("", |detail| &detail.text);
    if let Some(number) = item.number.map(|number| format!("#{number} "))
        && scale.small.width(&number) + scale.small.width(detail) <= below.width
    {
        painter.write_note(&mut below, &number);
    }
    if let Some(detail) = &item.detail {
        painter.write_span(&mut below, detail, scale.small);
    }
}

fn draw_row(painter: &mut Painter, area: Rect, item: &Item) {
    let scale = painter.scale;
    let mut room = area.inset(scale.gap, scale.gap);
    if item.picture.is_some() || item.standing.is_some() {
        room = area.inset(scale.gap / 2, scale.gap / 2);
        let picture = room.cut_left(room.height * 4 / 3);
        if let Some(tiles) = item.picture {
            thumbnail::draw_map(painter, picture, tiles);
        }
        room = room.inset(scale.gap, scale.gap / 2);
    }
    let standing = item.standing.map(|standing| painter.art.badge(standing));
    let heart = item.is_favourite.then(|| painter.art.heart());
    for badge in standing.into_iter().chain(heart) {
        painter.badge(room.cut_right(BADGE * (scale.hair + 1)), badge);
        room.cut_right(scale.gap / 2);
    }

    let (mut top, colour) = (room.cut_top(scale.text.line()), label_colour(painter, item));
    painter.write(&mut top, &item.label.text, scale.text, colour);
    if let Some(number) = item.number {
        painter.write_note(&mut room, &format!("#{number}  "));
    }
    if let Some(detail) = &item.detail {
        painter.write_span(&mut room, detail, scale.small);
    }
    if let Some(source) = &item.source {
        painter.write_note(&mut room, &format!("  {source}"));
    }
}

fn label_colour(painter: &Painter, item: &Item) -> Colour {
    match item.standing {
        Some(Standing::Broken) => painter.palette.quiet,
        _ => painter.palette.tone(item.label.tone),
    }
}
