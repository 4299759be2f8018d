//! What the app's parts have to say: requests for the runner, and words for the player.

use std::fmt::Display;

use crate::context::request::{Request, Save, StoreJob};
use crate::view::Span;

/// The help screen lists no more problems than this.
const MOST_PROBLEMS: usize = 50;

#[derive(Debug, Default)]
pub(crate) struct Outbox {
    pub requests: Vec<Request>,
    /// Stays until the player's next command or click, so it needs no timer.
    pub message: Option<Span>,
    /// Every problem with a file so far.
    pub problems: Vec<Span>,
    /// How many of them the player has had the chance to read.
    seen: usize,
}

impl Outbox {
    pub fn send(&mut self, request: Request) {
        self.requests.push(request);
    }

    pub fn save(&mut self, save: Save) {
        self.send(Request::Store(StoreJob::Save(save)));
    }

    pub fn say(&mut self, message: Span) {
        self.message = Some(message);
    }

    pub fn clear_message(&mut self) {
        self.message = None;
        self.seen = self.problems.len();
    }

    /// Tells of a problem that the player did not just cause: once, however often it recurs.
    pub fn report(&mut self, problem: impl Display) {
        let problem = Span::bad(problem);
        if self.problems.contains(&problem) || self.problems.len() >= MOST_PROBLEMS {
            return;
        }
        self.problems.push(problem);
        let first = &self.problems[self.seen];
        self.message = Some(match self.problems.len() - self.seen {
            1 => first.clone(),
            count => Span::bad(format!("{count} problems, listed in help: {}", first.text)),
        });
    }
}
