//! Cutting widgets to size, in columns of equal width, for the front-ends that draw.

use unicode_width::{UnicodeWidthChar, UnicodeWidthStr};

use super::text::{Span, shorten, wrap};
use super::widget::{Field, List};

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Row {
    pub spans: Vec<Span>,
    /// If it can be clicked, the index for [`Target::Row`](crate::Target::Row).
    pub index: Option<usize>,
    pub selected: bool,
    /// The column of the caret, if it has one.
    pub caret: Option<usize>,
}

impl Row {
    fn of(spans: impl Into<Vec<Span>>) -> Self {
        Self {
            spans: spans.into(),
            ..Self::default()
        }
    }

    /// The columns that its text takes.
    pub fn width(&self) -> usize {
        self.spans.iter().map(|span| span.text.width()).sum()
    }
}

impl Field {
    /// The part of the text that keeps the caret within `columns`.
    pub fn fit(&self, columns: usize) -> Row {
        let width = |character: char| character.width().unwrap_or(0);
        let mut caret: usize = self.text.chars().take(self.caret).map(width).sum();
        let shown = self.text.trim_start_matches(|character| {
            let is_hidden = caret >= columns.max(1);
            if is_hidden {
                caret -= width(character);
            }
            is_hidden
        });
        let mut used = 0;
        let shown = shown.chars().take_while(|character| {
            used += width(*character);
            used <= columns
        });
        Row {
            caret: Some(caret),
            ..Row::of([Span::plain(shown.collect::<String>())])
        }
    }
}

/// The first of `things` that fit in `room`. Buttons and scores come in order of worth.
pub fn those_that_fit<T>(things: &[T], room: i32, width: impl Fn(&T) -> i32) -> &[T] {
    let mut used = 0;
    let fitting = things.iter().take_while(|thing| {
        used += width(thing);
        used <= room
    });
    &things[..fitting.count()]
}

pub(super) fn paragraph(span: &Span, columns: usize) -> impl Iterator<Item = Row> {
    let lines = wrap(&span.text, columns).into_iter();
    lines.map(|line| Row::of([Span::new(line, span.tone)]))
}

pub(super) fn prompt(field: &Field, columns: usize) -> Row {
    const SIGN: &str = "> ";
    let mut row = field.fit(columns.saturating_sub(SIGN.len()));
    row.spans.insert(0, Span::accent(SIGN));
    row.caret = row.caret.map(|caret| caret + SIGN.len());
    row
}

/// At most `rows` items, the selected one among them, each with its detail at the right.
pub(super) fn list(list: &List<'_>, columns: usize, rows: usize) -> impl Iterator<Item = Row> {
    let skipped = (list.selected + 1).saturating_sub(list.first + rows);
    let shown = list.indexed().skip(skipped).take(rows);
    shown.map(move |(index, item)| {
        let detail = match &item.detail {
            Some(value) if item.is_adjustable => Span::accent(format!("< {} >", value.text)),
            Some(detail) => detail.clone(),
            None => Span::plain(""),
        };
        let room = columns.saturating_sub(detail.text.width());
        let label = shorten(&item.label.text, room.saturating_sub(1));
        let label = Span::new(padded(&label, room), item.label.tone);
        Row {
            index: Some(index),
            selected: index == list.selected,
            ..Row::of([label, detail])
        }
    })
}

fn padded(text: &str, columns: usize) -> String {
    let text = shorten(text, columns);
    format!("{text}{}", " ".repeat(columns.saturating_sub(text.width())))
}
