//! A review: the graph, the stretches that cost most, and the boards.

use ratatui::layout::{Constraint, Flex, Layout, Margin, Rect};
use ratatui::style::Stylize;
use ratatui::text::{Line, Span};
use sokoban_app::view::{List, ReviewView, Tone};
use sokoban_app::{Target, Viewport};

use super::{Page, board};
use crate::layout::{Strips, halves_of};
use crate::palette::Ink;

const EIGHTHS: [&str; 9] = [" ", "▁", "▂", "▃", "▄", "▅", "▆", "▇", "█"];
const ASCII_EIGHTHS: [&str; 9] = [" ", ".", ".", ":", ":", ":", "#", "#", "#"];
const STRETCH_COLUMNS: u16 = 18;

pub(super) fn draw(
    page: &mut Page<'_>,
    review: &ReviewView<'_>,
    strips: &Strips,
    viewport: Viewport,
) {
    let title = Span::styled(&*review.title, page.palette.tone(Tone::Accent)).bold();
    page.both_ends(vec![title], page.span(&review.summary).into(), strips.title);

    let whole = strips.counters.union(strips.body);
    let graph = if review.bars.is_empty() {
        0
    } else {
        (whole.height / 5).clamp(2, 6)
    };
    let heights = [
        Constraint::Length(graph),
        Constraint::Length(1),
        Constraint::Fill(1),
    ];
    let [graph, stretches, boards] = Layout::vertical(heights).areas(whole);
    if !graph.is_empty() {
        draw_graph(page, review, graph.inner(Margin::new(1, 0)));
    }
    draw_stretches(page, &review.stretches, stretches);
    let cells = |area: sokoban_app::Rect| {
        let [x, y, width, height] = [area.x, area.y / 2, area.width, area.height / 2];
        Rect::new(x as u16, y as u16, width as u16, height as u16).intersection(boards)
    };
    for (strip, way) in review.fit_ways(halves_of(boards), 2, viewport) {
        board::draw(page, &way.board, cells(way.board.frame.area));
        page.put(Line::from(page.span(&way.caption)).centered(), cells(strip));
    }
}

/// Its last row is the axis.
fn draw_graph(page: &mut Page<'_>, review: &ReviewView<'_>, area: Rect) {
    let (palette, width, rows) = (page.palette, i32::from(area.width), area.height - 1);
    let axis = Rect::new(area.x, area.y + rows, area.width, 1);
    page.put(
        Span::styled(
            palette.either("─", "-").repeat(area.width.into()),
            palette.pen(Ink::FAINT),
        ),
        axis,
    );
    for bar in review.fit_bars(width, 8 * i32::from(rows)) {
        let (left, columns) = (area.x + bar.columns.start as u16, bar.columns.len());
        let strip = |y: u16, height| Rect::new(left, y, columns as u16, height);
        for row in 0..rows {
            let filled = (bar.height - 8 * i32::from(row)).clamp(0, 8) as usize;
            let blocks = palette.either(EIGHTHS, ASCII_EIGHTHS)[filled].repeat(columns);
            page.put(
                Span::styled(blocks, palette.tone(bar.tone)),
                strip(axis.y - 1 - row, 1),
            );
        }
        if bar.tone == Tone::Accent {
            let rule = palette.either("━", "=").repeat(columns);
            page.put(Span::styled(rule, palette.tone(bar.tone)), strip(axis.y, 1));
        }
        if let Some(index) = bar.index {
            page.target(strip(area.y, area.height), Target::Row(index));
        }
    }
    let place = area.x + review.column(review.place, width).min(width - 1) as u16;
    let cursor = Span::styled(palette.either("╋", "|"), palette.tone(Tone::Plain));
    page.put(cursor, Rect::new(place, axis.y, 1, 1));
}

fn draw_stretches(page: &mut Page<'_>, stretches: &List<'_>, area: Rect) {
    let widths = vec![Constraint::Max(STRETCH_COLUMNS); stretches.length];
    let cells = Layout::horizontal(widths).flex(Flex::Center).split(area);
    for ((index, item), &cell) in stretches.indexed().zip(cells.iter()) {
        page.list_row(cell, Target::Row(index), index == stretches.selected);
        let mut words = Vec::from_iter(item.detail.iter().map(|cost| page.span(cost)));
        words.extend([Span::raw(" "), page.span(&item.label)]);
        page.both_ends(words, Line::default(), cell.inner(Margin::new(1, 0)));
    }
}
