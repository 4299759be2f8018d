//! Panels of text, laid out in columns of equal width for both front-ends.

use std::borrow::Cow;
use std::fmt::Display;

use sokoban_format::plain_text;
use unicode_width::{UnicodeWidthChar, UnicodeWidthStr};

use super::{Button, Tone};

/// A box of text over the screen: help, a menu, a prompt or the result of a win.
#[derive(Debug)]
pub struct Panel {
    /// What it is for.
    pub kind: PanelKind,
    /// Its heading.
    pub title: String,
    /// The columns that its rows need. The buttons may need more.
    pub columns: usize,
    /// Its rows, which fit the [`Viewport`](crate::Viewport).
    pub rows: Vec<Row>,
    /// Its buttons. Where room is short, the last ones go.
    pub buttons: Vec<Button>,
}

/// What a panel is for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PanelKind {
    /// The result of a win. The board should stay in sight where there is room.
    Win,
    /// Something to read or to answer.
    Dialog,
}

/// One row of a panel.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Row {
    /// Its text, from the left.
    pub spans: Vec<Span>,
    /// If it can be clicked, the index for [`Target::Row`](crate::Target::Row).
    pub index: Option<usize>,
    /// Whether it is the chosen one.
    pub selected: bool,
}

/// Text in one tone, with no control characters.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Span {
    /// The text.
    pub text: String,
    /// What it is for.
    pub tone: Tone,
}

impl Span {
    pub(crate) fn new(text: impl Display, tone: Tone) -> Self {
        let mut text = text.to_string();
        if text.contains(char::is_control) {
            text = plain_text(&text.replace('\n', " ")).into_owned();
        }
        Self { text, tone }
    }

    pub(crate) fn plain(text: impl Display) -> Self {
        Self::new(text, Tone::Plain)
    }

    pub(crate) fn quiet(text: impl Display) -> Self {
        Self::new(text, Tone::Quiet)
    }

    pub(crate) fn accent(text: impl Display) -> Self {
        Self::new(text, Tone::Accent)
    }

    pub(crate) fn good(text: impl Display) -> Self {
        Self::new(text, Tone::Good)
    }

    pub(crate) fn bad(text: impl Display) -> Self {
        Self::new(text, Tone::Bad)
    }
}

impl Row {
    pub(crate) fn of(spans: impl Into<Vec<Span>>) -> Self {
        Self {
            spans: spans.into(),
            ..Self::default()
        }
    }

    /// A row that can be chosen, with `value` at the right of its `columns`.
    pub(crate) fn choice(label: &str, value: Span, columns: usize) -> Self {
        let room = columns.saturating_sub(value.text.width());
        let label = shorten(label, room.saturating_sub(1));
        let gap = " ".repeat(room - label.width());
        Self::of([Span::plain(format!("{label}{gap}")), value])
    }

    /// A text field, which shows the end of `text` and a caret.
    pub(crate) fn typed(text: &str, columns: usize) -> Self {
        let reversed: String = text.chars().rev().collect();
        let end: String = shorten(&reversed, columns.saturating_sub(3))
            .chars()
            .rev()
            .collect();
        Self::of([Span::accent("> "), Span::plain(end), Span::accent("_")])
    }

    pub(crate) fn at(self, index: usize, selected: usize) -> Self {
        Self {
            index: Some(index),
            selected: selected == index,
            ..self
        }
    }

    pub(crate) fn paragraph(span: &Span, columns: usize) -> Vec<Self> {
        let lines = wrap(&span.text, columns).into_iter();
        lines
            .map(|line| Self::of([Span::new(line, span.tone)]))
            .collect()
    }

    /// The columns that its text takes.
    pub fn width(&self) -> usize {
        self.spans.iter().map(|span| span.text.width()).sum()
    }
}

impl Panel {
    pub(crate) fn dialog(
        title: impl Into<String>,
        columns: usize,
        rows: Vec<Row>,
        buttons: Vec<Button>,
    ) -> Self {
        Self {
            kind: PanelKind::Dialog,
            title: title.into(),
            columns,
            rows,
            buttons,
        }
    }
}

/// `text` broken into lines of at most `columns`.
pub fn wrap(text: &str, columns: usize) -> Vec<Cow<'_, str>> {
    textwrap::wrap(text, columns.max(1))
}

/// `text`, or as much as fits in `columns` with dots for the rest.
pub fn shorten(text: &str, columns: usize) -> Cow<'_, str> {
    if text.width() <= columns {
        return text.into();
    }
    let dots = &".."[..columns.min(2)];
    let mut used = dots.len();
    let kept = text.chars().take_while(|character| {
        used += character.width().unwrap_or(0);
        used <= columns
    });
    kept.chain(dots.chars()).collect()
}
