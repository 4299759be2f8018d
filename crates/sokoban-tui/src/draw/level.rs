//! The level screen: its title, counters, board and history bar.

use ratatui::layout::{Constraint, Layout, Rect};
use ratatui::style::Stylize;
use ratatui::text::{Line, Span};
use sokoban_app::Target;
use sokoban_app::view::{Counter, LevelView, Progress, Tone, shorten, those_that_fit};

use super::{Page, board};
use crate::layout::Strips;
use crate::palette::Ink;

const GAP: &str = "   ";

pub(super) fn draw(page: &mut Page<'_>, level: &LevelView<'_>, strips: &Strips) {
    let palette = page.palette;
    let quiet = |text: String| Span::styled(text, palette.tone(Tone::Quiet));
    let mut title = vec![Span::styled(&*level.title, palette.tone(Tone::Accent)).bold()];
    title.extend(
        level
            .credit
            .iter()
            .map(|credit| quiet(format!("  {credit}"))),
    );
    let collection = shorten(&level.collection, usize::from(strips.title.width) / 3);
    let place = quiet(format!("{collection} {}", level.number));
    let [_, link] = Layout::horizontal([
        Constraint::Fill(1),
        Constraint::Length(place.width() as u16),
    ])
    .areas(strips.title);
    let place = match page.target(link, Target::Button(level.collection_command)) {
        true => place.underlined(),
        false => place,
    };
    page.both_ends(title, place.into(), strips.title);

    let counters = line_of(page, &level.counters);
    let room = i32::from(strips.counters.width) - counters.width() as i32 + 1;
    let width =
        |score: &Counter| (line_of(page, std::slice::from_ref(score)).width() + GAP.len()) as i32;
    let scores = line_of(page, those_that_fit(&level.scores, room, width));
    page.both_ends(counters.spans, scores, strips.counters);

    page.target(strips.body, Target::Board);
    board::draw(page, &level.board, strips.body);
    draw_history(page, level.history, strips.history);
}

pub(super) fn line_of<'a>(page: &Page<'_>, counters: &'a [Counter]) -> Line<'a> {
    let mut line = Line::default();
    for counter in counters {
        let gap = if line.spans.is_empty() { "" } else { GAP };
        let label = format!("{} ", counter.label);
        line.push_span(Span::styled(
            format!("{gap}{}", label.trim_start()),
            page.palette.tone(Tone::Quiet),
        ));
        line.push_span(page.span(&counter.value));
    }
    line
}

fn draw_history(page: &mut Page<'_>, history: Progress<'_>, mut area: Rect) {
    if history.length == 0 {
        return;
    }
    area.width = history.width_in(area.width.into()) as u16;
    let (palette, width) = (page.palette, usize::from(area.width));
    let is_hovered = page.target(area, Target::History);
    let done = history.place * width.saturating_sub(1) / history.length;
    let bar = [
        Span::styled(
            palette.either("━", "=").repeat(done),
            palette.pen(Ink::EDGE),
        ),
        Span::styled(
            palette.either("╋", "|"),
            palette.pen(if is_hovered {
                Ink::BOX_LIGHT
            } else {
                Ink::QUIET
            }),
        ),
        Span::styled(
            palette.either("─", "-").repeat(width),
            palette.pen(Ink::FAINT),
        ),
    ];
    page.put(Line::from_iter(bar), area);
    for column in history.fork_columns(i32::from(area.width) - 1) {
        let (sign, cell) = (
            palette.either("┳", "Y"),
            Rect::new(area.x + column as u16, area.y, 1, 1),
        );
        let sign = if column as usize == done {
            palette.either("╋", "|")
        } else {
            sign
        };
        page.put(Span::styled(sign, palette.tone(Tone::Good)), cell);
    }
}
