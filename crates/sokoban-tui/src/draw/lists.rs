//! A page of lists: a tree of groups, items and a preview, side by side.

use ratatui::layout::{Alignment, Constraint, Layout, Margin, Rect};
use ratatui::style::Stylize;
use ratatui::text::{Line, Span, Text};
use sokoban_app::view::{Item, List, ListsView, Nesting, Scrollbar, Standing, Tone, wrap};
use sokoban_app::words::t;
use sokoban_app::{Pane, Target};

use super::{Page, board, buttons};
use crate::layout::Strips;
use crate::palette::Ink;

/// A narrower screen has no preview.
const PREVIEW_FROM: u16 = 70;
/// Deeper items are indented no further.
const MOST_INDENT: usize = 6;

pub(super) fn draw(page: &mut Page<'_>, lists: &ListsView<'_>, strips: &Strips) {
    draw_heading(page, lists, strips.title);
    draw_rule(page, strips.history);
    match &lists.groups {
        Some(groups) => buttons::draw(page, &groups.controls, strips.counters),
        None => draw_rule(page, strips.counters),
    }

    let width = strips.body.width;
    let [groups, items] = match (width, &lists.groups) {
        (PREVIEW_FROM.., Some(_)) => [(width / 3).min(42), (width * 2 / 5).min(56)],
        (PREVIEW_FROM.., None) => [0, (width * 3 / 5).min(64)],
        (_, Some(_)) => [width * 2 / 5, width * 3 / 5],
        (_, None) => [0, width],
    };
    let widths = [
        Constraint::Length(groups),
        Constraint::Length(items),
        Constraint::Fill(1),
    ];
    let [tree, items, preview] = Layout::horizontal(widths).areas(strips.body);
    if let Some(groups) = &lists.groups {
        draw_list(page, &groups.tree, Pane::Groups, lists.focus(), tree);
    }
    draw_list(page, &lists.items, Pane::Items, lists.focus(), items);
    if width >= PREVIEW_FROM {
        draw_preview(page, lists, preview.inner(Margin::new(1, 0)));
    }
}

/// Draws a scrollbar in the one column of `area`.
pub(super) fn draw_scrollbar(page: &mut Page<'_>, bar: Scrollbar, pane: Pane, area: Rect) {
    let (palette, length) = (page.palette, bar.length);
    page.target(area, Target::Scrollbar { pane, length });
    let thumb = bar.thumb(area.height.into(), 1);
    for (y, cell) in (0..).zip(area.rows()) {
        let part = match thumb.contains(&y) {
            true => Span::styled(palette.either("┃", "#"), palette.tone(Tone::Plain)),
            false => Span::styled(palette.either("│", "|"), palette.pen(Ink::FAINT)),
        };
        page.put(part, cell);
    }
}

fn draw_rule(page: &mut Page<'_>, area: Rect) {
    let rule = page.palette.either("─", "-").repeat(area.width.into());
    page.put(Span::styled(rule, page.palette.pen(Ink::FAINT)), area);
}

fn draw_heading(page: &mut Page<'_>, lists: &ListsView<'_>, area: Rect) {
    let quiet = page.palette.tone(Tone::Quiet);
    let mut heading = vec![Span::styled(&*lists.title, page.palette.tone(Tone::Accent)).bold()];
    heading.extend(
        lists
            .filter
            .iter()
            .map(|_| Span::styled(format!("   {} ", t!("browser-search-label")), quiet)),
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

fn draw_list(page: &mut Page<'_>, list: &List<'_>, pane: Pane, focus: Pane, area: Rect) {
    let [area, track] =
        Layout::horizontal([Constraint::Fill(1), Constraint::Length(1)]).areas(area);
    if let Some(bar) = list.scrollbar() {
        draw_scrollbar(page, bar, pane, track);
    }
    let greatest = list.items.iter().filter_map(|item| item.number).max();
    let digits = greatest.map_or(0, |number| number.to_string().len());
    for ((index, item), area) in list.indexed().zip(area.rows()) {
        let is_selected = index == list.selected;
        page.list_row(area, pane.target(index), is_selected && pane == focus);
        let mut room = area;
        (room.x, room.width) = (area.x + 1, area.width.saturating_sub(1));
        if is_selected && pane != focus {
            let style = page.palette.ground(Ink::TINT).bold().underlined();
            page.buffer.set_style(room, style);
        }
        if let Some(nesting) = item.nesting {
            room = draw_fold(page, nesting, index, room);
        }
        draw_item(page, item, digits, room);
    }
}

/// Returns the room after the indent and the sign.
fn draw_fold(page: &mut Page<'_>, nesting: Nesting, index: usize, area: Rect) -> Rect {
    let indent = Constraint::Length(nesting.depth.min(MOST_INDENT) as u16);
    let widths = [indent, Constraint::Length(2), Constraint::Fill(1)];
    let [_, place, rest] = Layout::horizontal(widths).areas(area);
    if let Some(is_unfolded) = nesting.is_unfolded {
        let sign = match is_unfolded {
            true => page.palette.either("▾", "-"),
            false => page.palette.either("▸", "+"),
        };
        page.target(place, Target::Fold(index));
        page.put(Span::styled(sign, page.palette.tone(Tone::Accent)), place);
    }
    rest
}

pub(super) fn sign(page: &Page<'_>, standing: Standing) -> Span<'static> {
    let palette = page.palette;
    match standing {
        Standing::Broken => Span::styled("!", palette.tone(Tone::Bad)),
        Standing::Unsolved => Span::raw(" "),
        Standing::Helped => Span::styled("~", palette.tone(Tone::Quiet)),
        Standing::Solved => Span::styled(palette.either("✓", "+"), palette.tone(Tone::Good)),
        Standing::Par => Span::styled("*", palette.tone(Tone::Accent)),
    }
}

fn draw_item(page: &mut Page<'_>, item: &Item<'_>, digits: usize, area: Rect) {
    let (palette, quiet) = (page.palette, page.palette.tone(Tone::Quiet));
    let sign = item.standing.map(|standing| sign(page, standing));
    let heart = || Span::styled(palette.either("♥ ", "<3 "), palette.pen(Ink::DANGER));
    let label = [
        sign,
        (item.number).map(|number| Span::styled(format!(" {number:digits$} "), quiet)),
        item.is_favourite.then(heart),
        Some(page.span(&item.label)),
        (item.source.as_ref()).map(|source| Span::styled(format!(", {source}"), quiet)),
    ];
    let detail = Line::from_iter(item.detail.iter().map(|detail| page.span(detail)));
    page.both_ends(label.into_iter().flatten().collect(), detail, area);
}

fn draw_preview(page: &mut Page<'_>, lists: &ListsView<'_>, area: Rect) {
    let palette = page.palette;
    let lines = lists.details.iter().flat_map(|detail| {
        let lines = wrap(&detail.text, area.width.into()).into_iter();
        lines.map(move |line| Line::styled(line, palette.tone(detail.tone)))
    });
    let details = Text::from_iter(lines).centered();
    // A least height keeps the picture still as the selection moves.
    let most = lists.preview.map_or(area.height, |_| area.height / 2);
    let height = Constraint::Length((details.height() as u16).min(most).max(6));
    let [picture, words] = Layout::vertical([Constraint::Fill(1), height]).areas(area);
    page.put(details, words);
    if let Some(tiles) = lists.preview {
        board::draw_preview(page, tiles, lists.look, picture);
    }
}
