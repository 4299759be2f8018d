//! The screen of a level: its title and counters, the board, and the history bar.

use sokoban_app::view::{Counter, LevelView, Progress, those_that_fit};
use sokoban_app::{Rect, Target};

use super::board::Mood;
use super::caption::Caption;
use super::painter::Painter;
use crate::area::Area;
use crate::font::Font;
use crate::layout::{Layout, Scale, Shape};

/// The scores leave room for this many columns: of the title if it needs them, or else of the line below.
const TITLE_COLUMNS: i32 = 14;

/// Returns the place for a message.
pub fn draw(painter: &mut Painter, layout: &Layout, level: &LevelView, mood: Mood) -> Rect {
    // A thumb may swipe over the message too, and so hide none of the board.
    let mut reach = level.board.frame.area;
    if layout.scale.finger.is_some() {
        reach.height = reach.height.max(layout.message.bottom() - reach.y);
    }
    painter.target(reach, Target::Board);
    painter
        .boards
        .draw_background(&mut painter.canvas, &level.board);
    painter.board(&level.board, mood);
    match layout.shape {
        Shape::Wide => draw_header(painter, layout.header, level),
        Shape::Upright | Shape::Sideways => draw_caption(painter, layout, level),
    }
    if mood == Mood::Working || !layout.has_deck() {
        draw_history(painter, layout.history, level.history);
    }
    layout.message
}

fn draw_caption(painter: &mut Painter, layout: &Layout, level: &LevelView) {
    let (area, palette) = (layout.header, painter.palette);
    let is_target = area.height >= painter.scale.target(0);
    let colour = match is_target && painter.target(area, Target::Button(level.collection_command)) {
        true => palette.plain,
        false => palette.accent,
    };
    let caption = Caption {
        title: &level.title,
        aside: Some((format!("{} {}", level.collection, level.number), colour)),
        counters: &level.counters,
        scores: &level.scores,
        credit: level.credit.as_deref(),
    };
    caption.draw(painter, layout, area);
}

fn draw_header(painter: &mut Painter, area: Rect, level: &LevelView) {
    let (scale, palette) = (painter.scale, painter.palette);
    let mut room = painter.header(area);
    for counter in level.counters.iter().rev() {
        draw_counter(painter, &mut room, counter, scale.heading);
    }

    let title_width = scale.heading.width(&level.title).clamp(
        TITLE_COLUMNS * scale.small.column(),
        TITLE_COLUMNS * scale.heading.column(),
    );
    let width = |score: &Counter| counter_width(scale, score, scale.text);
    let scores = those_that_fit(&level.scores, room.width - title_width, width);
    if !scores.is_empty() {
        let rule = room
            .cut_right(scale.gap)
            .centred(scale.hair, room.height - scale.gap);
        painter.canvas.fill(rule.moved(scale.gap, 0), palette.line);
        room.cut_right(scale.gap / 2);
    }
    for score in scores.iter().rev() {
        draw_counter(painter, &mut room, score, scale.text);
    }

    painter.write_heading(&mut room.cut_top(scale.heading.line()), &level.title);
    let number = format!(" {}", level.number);
    let mut rest = room;
    rest.cut_right(scale.small.width(&number));
    let link = { rest }.cut_left(scale.small.width(&level.collection));
    let link = match scale.finger {
        Some(_) => Rect::new(link.x, area.y, scale.target(link.width), area.height),
        None => link,
    };
    let colour = match painter.target(link, Target::Button(level.collection_command)) {
        true => palette.plain,
        false => palette.accent,
    };
    painter.write(&mut rest, &level.collection, scale.small, colour);
    room.cut_left(rest.x - room.x);
    painter.write(&mut room, &number, scale.small, palette.accent);
    if let Some(credit) = &level.credit {
        painter.write_note(&mut room, &format!("  {credit}"));
    }
}

/// Draws the figure in `font` over its label at the right of `room`, and takes that off it.
pub(super) fn draw_counter(painter: &mut Painter, room: &mut Rect, counter: &Counter, font: Font) {
    let (scale, palette, value) = (painter.scale, painter.palette, &counter.value);
    let mut cell = room.cut_right(counter_width(scale, counter, font));
    let mut top = cell.cut_top(scale.heading.line());
    painter.write_right(&mut top, &value.text, font, palette.tone(value.tone));
    painter.write_right(&mut cell, &counter.label, scale.small, palette.quiet);
}

/// With the space to its left.
fn counter_width(scale: Scale, counter: &Counter, font: Font) -> i32 {
    let figure = font.width(&counter.value.text);
    figure.max(scale.small.width(&counter.label)) + 5 * scale.gap / 2
}

fn draw_history(painter: &mut Painter, area: Rect, history: Progress) {
    let (scale, palette) = (painter.scale, painter.palette);
    // A finger's target reaches past each end, where the knob mostly is.
    let reach = scale.finger.map_or(0, |_| area.height / 2);
    let mut bar = area.inset(reach.max(2 * scale.gap), 0);
    bar.width = history.width_in(bar.width);
    let is_hovered = history.length > 0 && painter.target(bar.inset(-reach, 0), Target::History);
    let track = bar.centred(bar.width, scale.gap / 2);
    let played = painter.meter(track, history.place, history.length, palette.quiet);
    for column in history.fork_columns(track.width) {
        let tick = Rect::new(track.x + column, bar.y, 0, bar.height);
        painter.canvas.fill(
            tick.centred(2 * scale.hair, 3 * scale.gap / 2),
            palette.good,
        );
    }
    if history.length > 0 {
        let knob =
            Rect::new(played.right(), bar.y, 0, bar.height).centred(scale.gap, 3 * scale.gap / 2);
        let growth = reach / 5 + if is_hovered { scale.hair } else { 0 };
        let knob = knob.inset(-growth, -growth);
        painter.canvas.fill_rounded(knob, scale.hair, palette.plain);
    }
}
