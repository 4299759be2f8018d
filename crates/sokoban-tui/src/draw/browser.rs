//! The level browser: collections, levels and a preview, side by side.

use ratatui::layout::{Constraint, Layout, Margin, Rect};
use ratatui::style::Stylize;
use ratatui::text::{Line, Span, Text};
use sokoban_app::Target;
use sokoban_app::view::{BrowserView, CollectionRow, LevelRow, Standing, Tone, wrap};

use super::{Page, board};
use crate::layout::Strips;
use crate::palette::Ink;

/// A narrower screen has no preview.
const PREVIEW_FROM: u16 = 70;

pub(super) fn draw(page: &mut Page<'_>, browser: &BrowserView<'_>, strips: &Strips) {
    let look = page.look;
    let toned = |text: &str, tone| Span::styled(text.to_owned(), look.tone(tone));
    let heading = vec![
        toned("Levels", Tone::Accent).bold(),
        toned("   Filter: ", Tone::Quiet),
        toned(browser.filter, Tone::Plain),
        toned("_", Tone::Accent),
    ];
    page.both_ends(
        heading,
        toned(&browser.count, Tone::Quiet).into(),
        strips.title,
    );
    for strip in [strips.counters, strips.history] {
        page.put(
            Span::styled(
                look.either("─", "-").repeat(strip.width.into()),
                look.pen(Ink::FAINT),
            ),
            strip,
        );
    }

    let width = strips.body.width;
    let columns = match width {
        PREVIEW_FROM.. => {
            [(width * 3 / 10).min(34), (width * 2 / 5).min(48)].map(Constraint::Length)
        }
        _ => [
            Constraint::Length(width * 2 / 5),
            Constraint::Length(width * 3 / 5),
        ],
    };
    let layout = Layout::horizontal([columns[0], columns[1], Constraint::Fill(1)]);
    let [collections, levels, preview] = layout.areas(strips.body);
    for (row, area) in browser.collections.iter().zip(collections.rows()) {
        draw_collection(page, row, area);
    }
    let digits = browser
        .levels
        .last()
        .map_or(0, |row| row.number.to_string().len());
    for (row, area) in browser.levels.iter().zip(levels.rows()) {
        draw_level(page, row, digits, area);
    }
    if width >= PREVIEW_FROM {
        draw_preview(page, browser, preview.inner(Margin::new(1, 0)));
    }
}

fn draw_collection(page: &mut Page<'_>, row: &CollectionRow<'_>, area: Rect) {
    let look = page.look;
    let area = Rect {
        width: area.width.saturating_sub(1),
        ..area
    };
    page.list_row(area, Target::Collection(row.index), row.selected);
    let tone = if row.solved == row.total {
        Tone::Good
    } else {
        Tone::Quiet
    };
    let progress = Span::styled(format!("{}/{}", row.solved, row.total), look.tone(tone));
    page.both_ends(
        vec![row.title.into()],
        progress.into(),
        area.inner(Margin::new(1, 0)),
    );
}

fn draw_level(page: &mut Page<'_>, row: &LevelRow<'_>, digits: usize, area: Rect) {
    let look = page.look;
    page.list_row(area, Target::Row(row.index), row.selected);
    let (sign, tone) = match row.standing {
        Standing::Broken => ("!", Tone::Bad),
        Standing::Unsolved => (" ", Tone::Quiet),
        Standing::Helped => ("~", Tone::Quiet),
        Standing::Solved => (look.either("✓", "+"), Tone::Good),
        Standing::Par => ("*", Tone::Accent),
    };
    let label = vec![
        Span::styled(sign, look.tone(tone)),
        Span::styled(format!(" {:digits$} ", row.number), look.tone(Tone::Quiet)),
        Span::raw(&row.title),
    ];
    let score = page.span(&row.score).into();
    page.both_ends(label, score, area.inner(Margin::new(1, 0)));
}

fn draw_preview(page: &mut Page<'_>, browser: &BrowserView<'_>, area: Rect) {
    let look = page.look;
    let lines = browser.details.iter().flat_map(|detail| {
        let lines = wrap(&detail.text, area.width.into()).into_iter();
        lines.map(move |line| Line::styled(line, look.tone(detail.tone)))
    });
    let details = Text::from_iter(lines).centered();
    // A fixed height keeps the picture still as the selection moves.
    let height = Constraint::Length((details.height() as u16).max(6));
    let [picture, words] = Layout::vertical([Constraint::Fill(1), height]).areas(area);
    page.put(details, words);
    if let Some(level) = browser.preview {
        board::draw_preview(page, &level.start(), picture);
    }
}
