//! A panel: a framed box of rows, with its buttons in the bottom edge.

use ratatui::layout::{Alignment, Constraint, Margin, Rect};
use ratatui::style::Stylize;
use ratatui::symbols::border;
use ratatui::text::Line;
use ratatui::widgets::{Block, Clear};
use sokoban_app::view::{FittedPanel, Panel, PanelKind, Tone};
use sokoban_app::{Pane, Target};
use unicode_width::UnicodeWidthStr;

use super::{Page, buttons, lists};
use crate::palette::Ink;

const ASCII_BORDER: border::Set<'_> = border::Set {
    top_left: "+",
    top_right: "+",
    bottom_left: "+",
    bottom_right: "+",
    vertical_left: "|",
    vertical_right: "|",
    horizontal_top: "-",
    horizontal_bottom: "-",
};

pub(super) fn draw(page: &mut Page<'_>, panel: &Panel<'_>, fitted: &FittedPanel, floor: u16) {
    let (palette, is_win) = (page.palette, panel.kind == PanelKind::Win);
    let area = place(page, panel, fitted, floor);
    if !matches!(panel.kind, PanelKind::Opening { .. }) {
        page.target(area, Target::Panel);
    }

    let (tone, edge) = if is_win {
        (Tone::Good, Ink::GOAL)
    } else {
        (Tone::Accent, Ink::EDGE)
    };
    let frame = Block::bordered()
        .border_set(palette.either(border::ROUNDED, ASCII_BORDER))
        .border_style(palette.pen(edge))
        .title(
            Line::styled(format!(" {} ", panel.title), palette.tone(tone))
                .bold()
                .centered(),
        )
        .style(palette.ground(Ink::PANEL));
    page.put(Clear, area);
    page.put(frame, area);

    let inside = area.inner(Margin::new(1, 1));
    let rows = inside.centered_vertically(Constraint::Length(fitted.rows.len() as u16));
    for (row, area) in fitted.rows.iter().zip(rows.rows()) {
        if let Some(index) = row.index {
            page.list_row(area, Target::Row(index), row.selected);
        }
        let alignment = match panel.kind {
            PanelKind::Win | PanelKind::Opening { .. } => Alignment::Center,
            PanelKind::Dialog => Alignment::Left,
        };
        page.row(row, alignment, area.inner(Margin::new(2, 0)));
    }
    if let Some((bar, beside)) = panel.scrollbar(fitted) {
        let (x, y) = (rows.right().saturating_sub(1), rows.y + beside.start as u16);
        let track = Rect::new(x, y, 1, beside.len() as u16).intersection(rows);
        lists::draw_scrollbar(page, bar, Pane::Items, track);
    }
    let bottom_edge = Rect::new(inside.x, inside.bottom(), inside.width, 1);
    buttons::draw(page, &panel.buttons, bottom_edge);
}

/// The rows from `floor` down stay in sight if they can. A win sits low, to show the board.
fn place(page: &Page<'_>, panel: &Panel<'_>, fitted: &FittedPanel, floor: u16) -> Rect {
    let screen = page.buffer.area;
    let columns = (fitted.columns.max(panel.title.width()) + 6)
        .max(buttons::width(&panel.buttons, page.palette) + 4);
    let width = Constraint::Length(columns as u16);
    let (bare, padded) = (fitted.rows.len() as u16 + 2, fitted.rows.len() as u16 + 4);
    let above_floor = Rect {
        height: floor,
        ..screen
    };
    match panel.kind {
        PanelKind::Win => {
            let top = floor.saturating_sub(bare);
            Rect {
                y: top,
                height: bare,
                ..screen
            }
            .centered_horizontally(width)
        }
        PanelKind::Opening { .. } => Rect {
            height: bare,
            ..screen
        },
        PanelKind::Dialog if padded <= above_floor.height => {
            above_floor.centered(width, Constraint::Length(padded))
        }
        PanelKind::Dialog => screen.centered(width, Constraint::Length(bare)),
    }
    .intersection(screen)
}
