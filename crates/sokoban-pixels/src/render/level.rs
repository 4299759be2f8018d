//! The screen of a level: its title and counters, the board, and the history bar.

use sokoban_app::view::{Counter, LevelView, Progress};
use sokoban_app::{Rect, Target};

use super::board::{self, Mood};
use super::painter::Painter;
use crate::area::Area;
use crate::layout::Layout;

/// The scores leave the title this many columns, if it needs them.
const TITLE_COLUMNS: i32 = 14;

pub fn draw(painter: &mut Painter, layout: &Layout, level: &LevelView, mood: Mood) {
    painter.target(layout.board, Target::Board);
    board::draw(
        &mut painter.canvas.within(layout.board),
        painter.art,
        &level.board,
        mood,
    );
    draw_header(painter, layout.header, level);
    draw_history(painter, layout.history, level.history);
}

fn draw_header(painter: &mut Painter, area: Rect, level: &LevelView) {
    let (scale, palette) = (painter.scale, painter.palette);
    let mut room = painter.header(area);
    for counter in level.counters.iter().rev() {
        let mut cell = room.cut_right(counter_width(painter, counter, true));
        let value = &counter.value;
        painter.write_right(
            &mut cell.cut_top(scale.heading.line()),
            &value.text,
            scale.heading,
            palette.tone(value.tone),
        );
        painter.write_right(&mut cell, counter.label, scale.small, palette.quiet);
    }

    let title_width = scale.heading.width(&level.title).clamp(
        TITLE_COLUMNS * scale.small.column(),
        TITLE_COLUMNS * scale.heading.column(),
    );
    let mut spare = room.width - title_width;
    let fitting = level.scores.iter().take_while(|score| {
        spare -= counter_width(painter, score, false);
        spare >= 0
    });
    let scores: Vec<_> = fitting.collect();
    if !scores.is_empty() {
        let rule = room
            .cut_right(scale.gap)
            .centred(scale.hair, room.height - scale.gap);
        painter.canvas.fill(rule.moved(scale.gap, 0), palette.line);
        room.cut_right(scale.gap / 2);
    }
    for score in scores.into_iter().rev() {
        let mut cell = room.cut_right(counter_width(painter, score, false));
        let value = &score.value;
        painter.write_right(
            &mut cell.cut_top(scale.heading.line()),
            &value.text,
            scale.text,
            palette.tone(value.tone),
        );
        painter.write_right(&mut cell, score.label, scale.small, palette.quiet);
    }

    painter.write(
        &mut room.cut_top(scale.heading.line()),
        &level.title,
        scale.heading,
        palette.plain,
    );
    painter.write(&mut room, &level.place, scale.small, palette.accent);
    if let Some(author) = level.author {
        painter.write(
            &mut room,
            &format!("  by {author}"),
            scale.small,
            palette.quiet,
        );
    }
}

/// With the space to its left.
fn counter_width(painter: &Painter, counter: &Counter, is_large: bool) -> i32 {
    let scale = painter.scale;
    let font = if is_large { scale.heading } else { scale.text };
    font.width(&counter.value.text)
        .max(scale.small.width(counter.label))
        + 5 * scale.gap / 2
}

fn draw_history(painter: &mut Painter, area: Rect, history: Progress) {
    let (scale, palette) = (painter.scale, painter.palette);
    let bar = area.inset(2 * scale.gap, 0);
    let is_hovered = painter.target(bar, Target::History) && history.length > 0;
    let track = bar.centred(bar.width, scale.gap / 2);
    let played = painter.meter(track, history.place, history.length, palette.accent);
    if history.length > 0 {
        let knob =
            Rect::new(played.right(), bar.y, 0, bar.height).centred(scale.gap, 3 * scale.gap / 2);
        let knob = if is_hovered {
            knob.inset(-scale.hair, -scale.hair)
        } else {
            knob
        };
        painter.canvas.fill_rounded(knob, scale.hair, palette.plain);
    }
}
