//! A page of lists: groups, items and a preview, side by side.

use ratatui::layout::{Alignment, Constraint, Layout, Margin, Rect};
use ratatui::style::Stylize;
use ratatui::text::{Line, Span, Text};
use sokoban_app::Target;
use sokoban_app::view::{Item, List, ListsView, Standing, Tone, wrap};

use super::{Page, board};
use crate::layout::Strips;
use crate::palette::Ink;

/// A narrower screen has no preview.
const PREVIEW_FROM: u16 = 70;

pub(super) fn draw(page: &mut Page<'_>, lists: &ListsView<'_>, strips: &Strips) {
    draw_heading(page, lists, strips.title);
    for strip in [strips.counters, strips.history] {
        let rule = page.look.either("─", "-").repeat(strip.width.into());
        page.put(Span::styled(rule, page.look.pen(Ink::FAINT)), strip);
    }

    let width = strips.body.width;
    let [groups, items] = match (width, &lists.groups) {
        (PREVIEW_FROM.., Some(_)) => [(width * 3 / 10).min(34), (width * 2 / 5).min(48)],
        (PREVIEW_FROM.., None) => [0, (width * 3 / 5).min(64)],
        (_, Some(_)) => [width * 2 / 5, width * 3 / 5],
        (_, None) => [0, width],
    };
    let widths = [
        Constraint::Length(groups),
        Constraint::Length(items),
        Constraint::Fill(1),
    ];
    let [mut groups, items, preview] = Layout::horizontal(widths).areas(strips.body);
    groups.width = groups.width.saturating_sub(1);
    if let Some(list) = &lists.groups {
        draw_list(page, list, Target::Group, groups);
    }
    draw_list(page, &lists.items, Target::Row, items);
    if width >= PREVIEW_FROM {
        draw_preview(page, lists, preview.inner(Margin::new(1, 0)));
    }
}

fn draw_heading(page: &mut Page<'_>, lists: &ListsView<'_>, area: Rect) {
    let quiet = page.look.tone(Tone::Quiet);
    let mut heading = vec![Span::styled(&*lists.title, page.look.tone(Tone::Accent)).bold()];
    heading.extend(
        lists
            .filter
            .iter()
            .map(|_| Span::styled("   Filter: ", quiet)),
    );
    let position = Line::styled(lists.items.position(), quiet);
    let [left, right] = [heading.iter().map(Span::width).sum(), position.width() + 1];
    page.both_ends(heading, position, area);
    if let Some(filter) = &lists.filter {
        let width = area.width.saturating_sub((left + right) as u16);
        let room = Rect::new(area.x + left as u16, area.y, width, 1);
        page.row(
            &filter.fit(width.into()),
            Alignment::Left,
            room.intersection(area),
        );
    }
}

fn draw_list(page: &mut Page<'_>, list: &List<'_>, target: fn(usize) -> Target, area: Rect) {
    let greatest = list.items.iter().filter_map(|item| item.number).max();
    let digits = greatest.map_or(0, |number| number.to_string().len());
    for ((index, item), area) in list.indexed().zip(area.rows()) {
        page.list_row(area, target(index), index == list.selected);
        draw_item(page, item, digits, area.inner(Margin::new(1, 0)));
    }
}

fn draw_item(page: &mut Page<'_>, item: &Item<'_>, digits: usize, area: Rect) {
    let look = page.look;
    let sign = item.standing.map(|standing| match standing {
        Standing::Broken => Span::styled("!", look.tone(Tone::Bad)),
        Standing::Unsolved => Span::raw(" "),
        Standing::Helped => Span::styled("~", look.tone(Tone::Quiet)),
        Standing::Solved => Span::styled(look.either("✓", "+"), look.tone(Tone::Good)),
        Standing::Par => Span::styled("*", look.tone(Tone::Accent)),
    });
    let number =
        (item.number).map(|n| Span::styled(format!(" {n:digits$} "), look.tone(Tone::Quiet)));
    let label = sign
        .into_iter()
        .chain(number)
        .chain([page.span(&item.label)]);
    let detail = Line::from_iter(item.detail.iter().map(|detail| page.span(detail)));
    page.both_ends(label.collect(), detail, area);
}

fn draw_preview(page: &mut Page<'_>, lists: &ListsView<'_>, area: Rect) {
    let look = page.look;
    let lines = lists.details.iter().flat_map(|detail| {
        let lines = wrap(&detail.text, area.width.into()).into_iter();
        lines.map(move |line| Line::styled(line, look.tone(detail.tone)))
    });
    let details = Text::from_iter(lines).centered();
    // A fixed height keeps the picture still as the selection moves.
    let height = Constraint::Length((details.height() as u16).max(6));
    let [picture, words] = Layout::vertical([Constraint::Fill(1), height]).areas(area);
    page.put(details, words);
    if let Some(tiles) = lists.preview {
        board::draw_preview(page, tiles, picture);
    }
}
