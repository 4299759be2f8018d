//! The generator's changes to the draft, shown one at a time until one is accepted.

use std::time::Duration;

use sokoban_core::{Level, Square};
use sokoban_play::editing::Sheet;
use sokoban_play::thinking::{Finding, Job};
use sokoban_solver::generator::{Hardener, Rating, SuggestError, Suggestion};

use super::thinking::rated;
use crate::context::{Outbox, Pending};
use crate::stage::FRAME;
use crate::view::Span;
use crate::words::{sentences, t};

/// The default offers nothing.
#[derive(Debug, Default)]
pub(super) struct Offer {
    awaited: Pending<Finding>,
    suggestions: Vec<Suggestion>,
    shown: usize,
    /// What making it harder by itself has come to, to go on from.
    hardener: Option<Box<Hardener>>,
    is_going_on: bool,
    /// When its next slice is due. The pause lets an author's key come between two.
    due: Option<Duration>,
}

impl Offer {
    pub fn awaiting(awaited: Pending<Finding>) -> Self {
        Self {
            awaited,
            ..Self::default()
        }
    }

    /// Makes `level` harder, a slice at a time, until it is [stopped](Self::stop).
    pub fn go_on(&mut self, level: &Level, outbox: &mut Outbox) {
        let hardener = (self.hardener.clone()).unwrap_or_else(|| Box::new(Hardener::new(level)));
        (self.awaited, self.is_going_on) = (outbox.think(Job::Harden(hardener)), true);
    }

    pub fn stop(&mut self) {
        (self.awaited, self.is_going_on, self.due) = (Pending::default(), false, None);
    }

    pub fn is_going_on(&self) -> bool {
        self.is_going_on
    }

    pub fn due(&self) -> Option<Duration> {
        self.due
    }

    /// Takes the answer if it has come. Returns what to say if it holds nothing to show.
    /// `harder` is the name of the key that goes on.
    pub fn update(&mut self, now: Duration, harder: &str, outbox: &mut Outbox) -> Option<Span> {
        if let (Some(_), Some(hardener)) = (self.due.take_if(|due| *due <= now), &self.hardener) {
            self.awaited = outbox.think(Job::Harden(hardener.clone()));
        }
        let answer = match self.awaited.take()? {
            Finding::Suggestions(answer) => answer,
            Finding::Hardened(Ok(hardener)) => {
                if !hardener.best().is_empty() && self.suggestions != hardener.best() {
                    (self.suggestions, self.shown) = (hardener.best().to_vec(), 0);
                }
                (self.hardener, self.due) = (Some(hardener), Some(now + FRAME));
                return None;
            }
            Finding::Hardened(Err(cause)) => Err(cause),
            _ => return None,
        };
        *self = Self::default();
        match answer {
            Ok(found) if found.is_empty() => Some(Span::plain(t!("offer-none", key = harder))),
            Ok(found) if found.iter().all(|it| it.edits().is_empty()) => {
                Some(Span::plain(t!("offer-hardest")))
            }
            Ok(found) => {
                self.suggestions = found;
                None
            }
            Err(SuggestError::Stopped(_)) => Some(Span::plain(t!("offer-timed-out"))),
            Err(cause) => Some(Span::bad(t!("offer-refused", cause))),
        }
    }

    /// Going on by itself, it has no end to wait for but that of its first slice.
    pub fn is_awaited(&self) -> bool {
        self.awaited.is_waiting() && self.hardener.is_none()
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
            Some(t!("editor-ideas", count = suggestion.ideas())).filter(|_| suggestion.ideas() > 0),
        ])))
    }

    /// `stop` is the name of a key. Running figures would drown a screen reader's other words.
    pub fn waiting_words(&self, stop: &str, has_figures: bool) -> Option<Span> {
        if self.is_going_on {
            let tried = self.hardener.as_ref().filter(|_| has_figures);
            let tried = tried.map(|hardener| t!("offer-tried", count = hardener.tried()));
            return Some(Span::accent(sentences([
                Some(t!("offer-going-on", stop)),
                tried,
            ])));
        }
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
