//! A page of lists: a tree of groups, items with thumbnails, and a preview.

mod items;
mod preview;
mod tree;

use sokoban_app::view::{Field, Groups, List, ListsView, Scrollbar, Slide};
use sokoban_app::words::t;
use sokoban_app::{Pane, Rect, Scrolling, Target};
use sokoban_core::Direction;

use super::deck::Deck;
use super::painter::{Align, Painter};
use super::sliding::Sliding;
use super::{buttons, sheet};
use crate::area::Area;
use crate::layout::{Columns, Layout, Shape};

/// Returns the place for a message.
pub fn draw(painter: &mut Painter, layout: &Layout, lists: &ListsView) -> Rect {
    let (scale, columns) = (painter.scale, layout.columns(lists.groups.is_some()));
    let is_shown = |pane| layout.shape == Shape::Wide || lists.focus() == pane;
    match (&lists.groups, layout.shape) {
        (Some(groups), Shape::Upright | Shape::Sideways) => {
            draw_switch(painter, columns.header, groups, lists)
        }
        _ => draw_header(painter, &columns, lists),
    }
    if let Some(groups) = &lists.groups {
        match layout.has_deck() {
            _ if !is_shown(Pane::Items) || columns.controls.is_empty() => {}
            true => {
                Deck::row(&groups.controls).draw(painter, columns.controls.moved(0, scale.gap / 2))
            }
            false => buttons::draw_row(painter, columns.controls, &groups.controls),
        }
        if is_shown(Pane::Groups) {
            let (tree, has_focus) = (&groups.tree, groups.focus == Pane::Groups);
            let draw = |painter: &mut Painter, area| tree::draw(painter, area, tree, has_focus);
            draw_list(
                painter,
                columns.groups,
                tree,
                Pane::Groups,
                scale.tree_row(),
                draw,
            );
        }
    }
    if is_shown(Pane::Items) {
        let (list, has_focus) = (&lists.items, lists.focus() == Pane::Items);
        let row = match (list.grid, scale.finger) {
            (Some(grid), None) => columns.items.height / grid.rows as i32,
            (Some(_), Some(_)) => scale.cell(),
            (None, _) => scale.list_row(),
        };
        let draw = |painter: &mut Painter, area| items::draw(painter, area, list, row, has_focus);
        draw_list(painter, columns.items, list, Pane::Items, row, draw);
    }
    let has_room = is_shown(Pane::Items) || layout.shape == Shape::Sideways;
    if has_room && !columns.preview.is_empty() {
        preview::draw(painter, columns.preview, lists, layout.shape);
    } else if has_room
        && lists.items.length == 0
        && let Some(why) = lists.details.first()
    {
        let colour = painter.palette.tone(why.tone);
        painter.write_wrapped(columns.items, &why.text, scale.text, colour, Align::Centre);
    }
    columns.message
}

/// `draw` is given an area that starts at the first of the rows that `list` holds.
fn draw_list(
    painter: &mut Painter,
    mut area: Rect,
    list: &List,
    pane: Pane,
    row_height: i32,
    draw: impl FnOnce(&mut Painter, Rect),
) {
    if painter.scale.finger.is_none() {
        let track = area.cut_right(painter.scale.scrollbar());
        if let Some(bar) = list.scrollbar() {
            draw_scrollbar(painter, track, bar, pane);
        }
        return draw(painter, area);
    }
    let columns = list.grid.map_or(1, |grid| grid.columns);
    let top = |index: usize| (index / columns) as i32 * row_height;
    let sliding = Sliding {
        area,
        content: Scrolling::List {
            pane,
            columns,
            row_height,
        },
        height: top(list.length + columns - 1),
        slide: Slide {
            offset: (list.rows_above * f64::from(row_height)).round() as i32,
            is_free: list.is_free,
        },
        selected: Some(top(list.selected)..top(list.selected) + row_height),
    };
    sliding.draw(painter, |painter, mut whole| {
        whole.cut_top(top(list.first));
        draw(painter, whole);
    });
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

/// The search field stands over the items.
fn draw_header(painter: &mut Painter, columns: &Columns, lists: &ListsView) {
    let (area, items) = (columns.header, columns.items);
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
    let mut title = room.cut_left(width);
    match scale.finger.is_some() && scale.heading.width(&lists.title) > width {
        true => painter.write_wrapped(title, &lists.title, scale.small, palette.plain, Align::Left),
        false => painter.write_heading(&mut title, &lists.title),
    }
    let Some(filter) = &lists.filter else {
        return;
    };

    let width = (items.width - scale.scrollbar()).min(room.width - scale.gap);
    draw_search(
        painter,
        room.cut_left(width).centred(width, scale.button()),
        filter,
    );
}

/// The header where the lists take turns: the name of the group, which opens the tree, and the search.
fn draw_switch(painter: &mut Painter, area: Rect, groups: &Groups, lists: &ListsView) {
    let scale = painter.scale;
    painter.header(area);
    let mut room = area.inset(scale.gap, scale.gap);
    if let Some(filter) = &lists.filter {
        draw_search(painter, room.cut_right(room.width * 9 / 20), filter);
        room.cut_right(scale.spacing());
    }
    let inks = buttons::draw_ground(painter, room, &groups.switch);
    let direction = match groups.focus {
        Pane::Groups => Direction::Up,
        Pane::Items => Direction::Down,
    };
    painter.arrow(room.cut_right(4 * scale.gap), direction, inks.key);
    room.cut_left(scale.gap);
    painter.write_wrapped(
        room,
        &groups.switch.label,
        scale.small,
        inks.label,
        Align::Left,
    );
}

fn draw_search(painter: &mut Painter, area: Rect, filter: &Field) {
    let mut line = sheet::draw_field(painter, area, filter);
    if filter.text.is_empty() {
        let (font, colour) = (painter.scale.text, painter.palette.faint);
        painter.write(
            &mut line,
            &format!(" {}", t!("browser-search")),
            font,
            colour,
        );
    }
}
