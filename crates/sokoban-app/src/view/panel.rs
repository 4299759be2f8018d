//! A box of widgets over the screen: help, a menu, a prompt or the result of a win.

use std::fmt::Display;
use std::ops::Range;

use super::button::Button;
use super::fit::{self, Row};
use super::text::Text;
use super::widget::{Scrollbar, Slide, Widget};
use crate::input::Viewport;

/// A list is given this many rows even if the text above it must go.
const LEAST_LIST_ROWS: usize = 3;

/// A box of widgets over the screen.
#[derive(Debug)]
pub struct Panel<'a> {
    pub kind: PanelKind,
    pub title: Text,
    pub widgets: Vec<Widget<'a>>,
    pub buttons: Vec<Button>,
    /// On a touch screen it holds all its rows, and a finger slides them.
    pub slide: Slide,
    /// The width that suits it, or `None` for that of its text.
    pub(crate) columns: Option<usize>,
    /// A height that stays the same, so that nothing moves under the mouse.
    pub(crate) height: Option<usize>,
    /// The rows that have scrolled off the top.
    pub(crate) scrolled: usize,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PanelKind {
    /// The result of a win. The board should stay in sight where there is room.
    Win,
    /// The name of a chapter, which passes by itself and takes no input.
    Opening {
        /// It fades from 255 to 0 as it goes.
        opacity: u8,
    },
    /// Something to read or to answer.
    Dialog,
}

/// A panel's widgets, laid out in columns of equal width.
#[derive(Debug)]
pub struct FittedPanel {
    /// The columns that its rows need. The title and the buttons may need more.
    pub columns: usize,
    pub rows: Vec<Row>,
}

impl<'a> Panel<'a> {
    pub(crate) fn dialog(
        title: impl Display,
        columns: usize,
        widgets: Vec<Widget<'a>>,
        buttons: Vec<Button>,
    ) -> Self {
        Self {
            kind: PanelKind::Dialog,
            title: Text::new(title),
            widgets,
            buttons,
            slide: Slide::default(),
            columns: Some(columns),
            height: None,
            scrolled: 0,
        }
    }

    pub(crate) fn win(title: impl Display, widgets: Vec<Widget<'a>>, buttons: Vec<Button>) -> Self {
        Self {
            kind: PanelKind::Win,
            columns: None,
            ..Self::dialog(title, 0, widgets, buttons)
        }
    }

    pub(crate) fn opening(title: impl Display, widgets: Vec<Widget<'a>>, opacity: u8) -> Self {
        Self {
            kind: PanelKind::Opening { opacity },
            ..Self::win(title, widgets, Vec::new())
        }
    }

    pub(crate) fn with_height(self, rows: usize) -> Self {
        let height = Some(rows);
        Self { height, ..self }
    }

    /// Whether it keeps its height, whatever it holds.
    pub fn is_steady(&self) -> bool {
        self.height.is_some()
    }

    /// What shows of it in `viewport`.
    pub fn fit(&self, viewport: Viewport) -> FittedPanel {
        let room = viewport.panel_rows;
        let mut rows = self.all_rows(viewport);
        rows.drain(..self.scrolled.min(rows.len().saturating_sub(room)));
        rows.resize(self.height.unwrap_or(rows.len()).min(room), Row::default());
        let columns = match self.columns {
            Some(_) => self.columns_in(viewport),
            None => rows.iter().map(Row::width).max().unwrap_or(0),
        };
        FittedPanel { columns, rows }
    }

    /// The scrollbar of its list as that is `fitted`, and the rows that it stands beside.
    pub fn scrollbar(&self, fitted: &FittedPanel) -> Option<(Scrollbar, Range<usize>)> {
        let length = self.widgets.iter().find_map(|widget| match widget {
            Widget::List(list) => Some(list.length),
            _ => None,
        })?;
        let top = fitted.rows.iter().position(|row| row.index.is_some())?;
        let shown = fitted.rows.iter().filter(|row| row.index.is_some()).count();
        let bar = Scrollbar::new(fitted.rows[top].index?, shown, length)?;
        Some((bar, top..top + shown))
    }

    /// How far it can scroll.
    pub(crate) fn hidden_rows(&self, viewport: Viewport) -> usize {
        let rows = self.all_rows(viewport).len();
        rows.saturating_sub(viewport.panel_rows)
    }

    /// The width that suits it in `viewport`.
    pub fn columns_in(&self, viewport: Viewport) -> usize {
        let wished = self.columns.unwrap_or(usize::MAX);
        wished.min(viewport.panel_columns)
    }

    fn all_rows(&self, viewport: Viewport) -> Vec<Row> {
        let (columns, room) = (self.columns_in(viewport), viewport.panel_rows);
        let mut rows = Vec::new();
        for widget in &self.widgets {
            match widget {
                Widget::Text(span) => rows.extend(fit::paragraph(span, columns)),
                Widget::Gap => rows.push(Row::default()),
                Widget::Field(field) => rows.push(fit::prompt(field, columns)),
                Widget::List(list) => {
                    rows.truncate(room.saturating_sub(list.items.len().min(LEAST_LIST_ROWS)));
                    rows.extend(fit::list(list, columns, room - rows.len()));
                }
            }
        }
        rows
    }
}
