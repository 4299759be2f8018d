//! The generator's changes to the draft, shown one at a time until one is accepted.

use sokoban_core::Square;
use sokoban_play::editing::Sheet;
use sokoban_play::thinking::Finding;
use sokoban_solver::generator::{Rating, SuggestError, Suggestion};

use super::thinking::rated;
use crate::context::Pending;
use crate::view::Span;
use crate::words::{sentences, t};

/// The default offers nothing.
#[derive(Debug, Default)]
pub(super) struct Offer {
    awaited: Pending<Finding>,
    suggestions: Vec<Suggestion>,
    shown: usize,
}

impl Offer {
    pub fn awaiting(awaited: Pending<Finding>) -> Self {
        Self {
            awaited,
            ..Self::default()
        }
    }

    /// Takes the answer if it has come. Returns what to say if it holds nothing to show.
    pub fn update(&mut self) -> Option<Span> {
        let Finding::Suggestions(answer) = self.awaited.take()? else {
            return None;
        };
        *self = Self::default();
        match answer {
            Ok(found) if found.is_empty() => Some(Span::plain(t!("offer-none"))),
            Ok(found) => {
                self.suggestions = found;
                None
            }
            Err(SuggestError::Stopped(_)) => Some(Span::plain(t!("offer-timed-out"))),
            Err(cause) => Some(Span::bad(t!("offer-refused", cause))),
        }
    }

    pub fn is_awaited(&self) -> bool {
        self.awaited.is_waiting()
    }

    pub fn count(&self) -> usize {
        self.suggestions.len()
    }

    pub fn turn(&mut self, forward: bool) {
        let count = self.count().max(1);
        self.shown = (self.shown + if forward { 1 } else { count - 1 }) % count;
    }

    /// `sheet` with the change that is shown.
    pub fn applied_to(&self, sheet: &Sheet) -> Option<Sheet> {
        let (edits, mut sheet) = (self.suggestions.get(self.shown)?.edits(), sheet.clone());
        sheet
            .set_all(edits.iter().map(|edit| (edit.square(), edit.tile())))
            .ok()?;
        Some(sheet)
    }

    pub fn changed_squares(&self) -> impl Iterator<Item = Square> {
        let edits = self.suggestions.get(self.shown).map(Suggestion::edits);
        edits.into_iter().flatten().map(|edit| edit.square())
    }

    pub fn words(&self, before: Option<Rating>) -> Option<Span> {
        let suggestion = self.suggestions.get(self.shown)?;
        let (kind, rating) = (suggestion.kind(), rated(suggestion.rating()));
        Some(Span::accent(sentences([
            Some(match self.count() {
                1 => t!("offer-only", kind),
                count => t!("offer-one-of", number = self.shown + 1, count, kind),
            }),
            Some(match before {
                Some(before) => t!("offer-rating", before = before.to_string(), rating),
                None => t!("editor-rating", rating),
            }),
        ])))
    }

    pub fn waiting_words(&self) -> Option<Span> {
        let size = Suggestion::MAX_FLOOR;
        self.is_awaited().then(|| {
            Span::accent(t!(
                "offer-searching",
                width = size.width(),
                height = size.height()
            ))
        })
    }
}
