//! A dialog on a touch screen. Its field and its buttons stay put, and a finger slides the rest.

use std::ops::Range;

use sokoban_app::view::{Field, Item, List, Panel, Widget};
use sokoban_app::{Hotspots, Rect, Scrolling, Target, View};
use sokoban_core::Direction;

use super::deck::Deck;
use super::painter::{Align, Painter};
use super::sliding::Sliding;
use crate::area::Area;
use crate::layout::{Layout, Scale, Shape};

/// One that is searched is as tall as so many buttons, if there is room.
const STEADY_BUTTONS: i32 = 20;

/// A panel's widgets, by what becomes of them.
struct Parts<'a> {
    /// Up to the field.
    head: &'a [Widget<'a>],
    body: &'a [Widget<'a>],
    /// The words after a list, which speak of its selection.
    foot: &'a [Widget<'a>],
}

/// Returns the place for a message.
pub fn draw(painter: &mut Painter, layout: &Layout, panel: &Panel, view: &View) -> Rect {
    let (scale, palette, window) = (painter.scale, painter.palette, layout.window);
    let (mut parts, is_sideways) = (Parts::of(panel), layout.shape == Shape::Sideways);
    let mut room = window.inset(scale.gap, scale.gap);
    let columns = panel
        .columns_in(view.viewport)
        .max(if is_sideways { 68 } else { 50 });
    let width = (columns as i32 * scale.text.column() + 4 * scale.gap).min(room.width);
    let height = |widgets: &[Widget]| height(scale, widgets, width - 4 * scale.gap);

    // On its side a phone has the width, and not the height, for buttons beside the title.
    let deck_width = match is_sideways {
        true => (panel.buttons.len() as i32 * 15 * scale.text.column()).min(width * 2 / 3),
        false => width,
    };
    let deck = Deck::new(
        scale,
        &panel.buttons,
        deck_width,
        if is_sideways || layout.is_low() { 1 } else { 3 },
    );
    let (title, below) = match is_sideways {
        true => (deck.height(scale), scale.gap),
        false => (scale.dialog_title(), deck.height(scale)),
    };
    let frame = title + scale.gap + below;
    let spare = |parts: &Parts| room.height - frame - height(parts.head) - height(parts.foot);
    if spare(&parts) < 3 * scale.button() {
        parts.foot = &[];
    }
    if spare(&parts) < scale.button() {
        parts.head = &parts.head[parts.head.len().saturating_sub(1)..];
    }
    let [head, body, foot] = [parts.head, parts.body, parts.foot].map(height);
    let fixed = frame + head + body;
    // Nothing moves under the finger as typing changes a list, or a tap the words below it.
    let wanted = match (panel.is_steady(), parts.head) {
        (true, [_, ..]) => STEADY_BUTTONS * scale.button(),
        (true, []) => fixed + foot.max(scale.message(3)),
        (false, _) => fixed + foot,
    };
    // A keyboard comes up from below, and so does a thumb.
    let place = match (parts.head, layout.shape) {
        ([_, ..], _) => room.cut_top(wanted),
        (_, Shape::Upright) => room.cut_bottom(wanted),
        _ => room.centred(room.width, wanted.min(room.height)),
    };
    let mut card = place.centred(width, place.height);

    painter.canvas.dim(window, palette.shade);
    painter.hotspots = Hotspots::default();
    painter.target(card, Target::Panel);
    painter.card(card, palette.surface, palette.faint);

    let (mut heading, below) = (card.cut_top(title), card.cut_bottom(below));
    painter.canvas.fill(
        { heading }.cut_bottom(scale.hair).inset(2 * scale.gap, 0),
        palette.line,
    );
    deck.draw(
        painter,
        if is_sideways {
            heading.cut_right(deck_width)
        } else {
            below
        },
    );
    let heading = heading.inset(2 * scale.gap, 0);
    let is_long = scale.heading.width(&panel.title) > heading.width;
    painter.write_wrapped(
        heading,
        &panel.title,
        if is_long { scale.small } else { scale.heading },
        palette.plain,
        Align::Left,
    );

    let mut inside = card.inset(scale.gap + scale.hair, 0);
    inside.cut_top(scale.gap);
    draw_widgets(painter, inside.cut_top(head), parts.head);
    draw_widgets(painter, inside.cut_bottom(foot), parts.foot);
    let sliding = Sliding {
        area: inside,
        content: Scrolling::Sheet,
        height: body,
        slide: panel.slide,
        selected: parts.selected(scale, height),
    };
    sliding.draw(painter, |painter, whole| {
        draw_widgets(painter, whole, parts.body)
    });

    let height = scale.message(3);
    let strip = |y| Rect::new(0, y, window.width, height);
    if window.bottom() - place.bottom() >= height {
        strip(place.bottom() + scale.gap)
    } else if place.y >= height + scale.gap {
        strip(place.y - scale.gap - height)
    } else {
        Rect::new(card.x, card.bottom(), card.width, 0)
    }
}

impl<'a> Parts<'a> {
    fn of(panel: &'a Panel<'a>) -> Self {
        let after = |widgets: &[Widget], is_it: fn(&Widget) -> bool| {
            Some(widgets.iter().rposition(is_it)? + 1)
        };
        let field = after(&panel.widgets, |it| matches!(it, Widget::Field(_)));
        let (head, rest) = panel.widgets.split_at(field.unwrap_or(0));
        let list = after(rest, |it| matches!(it, Widget::List(_)));
        let (body, foot) = rest.split_at(list.unwrap_or(rest.len()));
        let without_gaps = |widgets: &'a [Widget<'a>]| {
            &widgets[widgets
                .iter()
                .take_while(|it| matches!(it, Widget::Gap))
                .count()..]
        };
        Self {
            head,
            body: without_gaps(body),
            foot: without_gaps(foot),
        }
    }

    /// Where in the body the selected row is, with those that it holds.
    fn selected(&self, scale: Scale, height: impl Fn(&[Widget]) -> i32) -> Option<Range<i32>> {
        let (Widget::List(list), above) = self.body.split_last()? else {
            return None;
        };
        let place = list.selected.checked_sub(list.first)?;
        let depth = |item: &Item| item.nesting.map(|nesting| nesting.depth);
        let (own, after) = list.items.get(place..)?.split_first()?;
        let held = after
            .iter()
            .take_while(|item| depth(item) > depth(own))
            .count();
        let top = height(above) + place as i32 * scale.button();
        // The words above the first row come into sight with it.
        Some(if place == 0 { 0 } else { top }..top + (1 + held as i32) * scale.button())
    }
}

fn height(scale: Scale, widgets: &[Widget], width: i32) -> i32 {
    let height = |widget: &Widget| match widget {
        Widget::Text(span) if span.text.is_empty() => 0,
        Widget::Text(span) => {
            scale.text.wrap(&span.text, width).len() as i32 * scale.text.line() + scale.gap / 2
        }
        Widget::Gap => scale.gap,
        Widget::Field(_) => scale.button() + scale.gap,
        Widget::List(list) => list.items.len() as i32 * scale.button(),
    };
    widgets.iter().map(height).sum()
}

fn draw_widgets(painter: &mut Painter, mut room: Rect, widgets: &[Widget]) {
    let (scale, palette) = (painter.scale, painter.palette);
    let margin = scale.gap - scale.hair;
    for widget in widgets.chunks(1) {
        let mut area = room.cut_top(height(scale, widget, room.width - 2 * margin));
        match &widget[0] {
            Widget::Text(span) => painter.write_wrapped(
                area.inset(margin, 0),
                &span.text,
                scale.text,
                palette.tone(span.tone),
                Align::Left,
            ),
            Widget::Gap => {}
            Widget::Field(field) => _ = draw_field(painter, area.cut_top(scale.button()), field),
            Widget::List(list) => draw_list(painter, area, list),
        }
    }
}

/// Returns the line that it writes in.
pub fn draw_field(painter: &mut Painter, area: Rect, field: &Field) -> Rect {
    let (scale, palette) = (painter.scale, painter.palette);
    painter.target(area, Target::Field);
    painter.card(area, palette.void, palette.line);
    let line = area.inset(scale.gap + scale.hair, scale.gap / 2 + scale.hair);
    painter.write_row(line, &field.fit(scale.text.columns_in(line.width)));
    line
}

fn draw_list(painter: &mut Painter, mut room: Rect, list: &List) {
    for (index, item) in list.indexed() {
        let row = room.cut_top(painter.scale.button());
        if !row.overlap(painter.canvas.clip()).is_empty() {
            draw_item(painter, row, item, index, index == list.selected);
        }
    }
}

fn draw_item(painter: &mut Painter, area: Rect, item: &Item, index: usize, is_selected: bool) {
    let (scale, palette, side) = (painter.scale, painter.palette, area.height);
    let is_pressed =
        matches!(painter.hovered, Some(Target::Row(it) | Target::Lower(it)) if it == index);
    match (is_pressed, is_selected) {
        (true, _) => painter.card(area, palette.hover, palette.hover),
        (_, true) => painter.card(area, palette.raised, palette.raised),
        _ => painter.canvas.fill(
            { area }.cut_bottom(scale.hair).inset(scale.gap, 0),
            palette.raised,
        ),
    }
    let (mut rest, label) = (area, &item.label);
    let detail = item
        .detail
        .as_ref()
        .filter(|detail| !detail.text.is_empty());
    if let Some(value) = detail.filter(|_| item.is_adjustable) {
        let room = (scale.text.width(&value.text)).clamp(
            6 * scale.text.column(),
            (area.width / 3).max(6 * scale.text.column()),
        );
        let mut next = rest.cut_right(room + side * 3 / 4);
        painter.target(next, Target::Row(index));
        painter.arrow(
            next.cut_right(side * 3 / 4),
            Direction::Right,
            palette.accent,
        );
        painter.write_wrapped(
            next,
            &value.text,
            scale.small,
            palette.accent,
            Align::Centre,
        );
        let before = rest.cut_right(side);
        painter.target(before, Target::Lower(index));
        painter.arrow(before.moved(side / 8, 0), Direction::Left, palette.accent);
        // Its name only tells what it is about.
        painter.target(rest, Target::Select(index));
    } else {
        painter.target(area, Target::Row(index));
    }

    rest.cut_left(scale.gap);
    if let Some(nesting) = item.nesting {
        let sign = rest.cut_left(if nesting.depth > 0 || nesting.is_unfolded.is_some() {
            3 * scale.gap
        } else {
            0
        });
        if let Some(is_unfolded) = nesting.is_unfolded {
            painter.arrow(
                sign,
                if is_unfolded {
                    Direction::Down
                } else {
                    Direction::Right
                },
                palette.good,
            );
        }
    }
    let colour = palette.tone(label.tone);
    match detail.filter(|_| !item.is_adjustable) {
        Some(detail) => {
            let mut lines = rest.centred(rest.width, scale.text.line() + scale.small.line());
            painter.write(
                &mut lines.cut_top(scale.text.line()),
                &label.text,
                scale.text,
                colour,
            );
            painter.write_span(&mut lines, detail, scale.small);
        }
        None => painter.write_wrapped(rest, &label.text, scale.small, colour, Align::Left),
    }
}
