//! Asking for a range of moves or of pushes.

use std::ops::Range;

use sokoban_play::workshop::parse_range;

use super::prompt::Prompt;
use crate::context::{Outbox, Pending};
use crate::screens::screen::Next;
use crate::words::t;

#[derive(Debug, Default)]
pub(crate) struct RangeField {
    /// Unless it is all of them.
    pub range: Option<Range<usize>>,
    answer: Pending<String>,
}

impl RangeField {
    pub fn ask(&mut self, title: String, count: usize, outbox: &Outbox) -> Next {
        let Range { start, end } = self.range.clone().unwrap_or(0..count);
        let offered = format!("{}-{end}", start + 1);
        Prompt::ask(
            title,
            t!("range-about", count),
            offered,
            &mut self.answer,
            outbox,
        )
    }

    /// Takes the answer, if that lies within `count`.
    pub fn update(&mut self, count: usize, outbox: &mut Outbox) {
        let Some(text) = self.answer.take() else {
            return;
        };
        match parse_range(&text).filter(|range| range.end <= count) {
            None if !text.is_empty() => outbox.complain(t!("range-wrong", count)),
            range => self.range = range.filter(|range| range.len() < count),
        }
    }

    pub fn words(&self, count: usize) -> String {
        match &self.range {
            Some(range) => t!("range-some", first = range.start + 1, last = range.end),
            None => t!("range-all", count),
        }
    }
}
