//! What the game has to tell the player.

use crate::view::Span;
use crate::words::t;

/// The help screen lists no more problems than this.
const MOST_PROBLEMS: usize = 50;

#[derive(Debug, Default)]
pub(crate) struct Messages {
    /// Stays until the player's next command or click, so it needs no timer.
    pub current: Option<Span>,
    /// Every problem with a file so far.
    pub problems: Vec<Span>,
    /// How many of them the player has had the chance to read.
    seen: usize,
}

impl Messages {
    pub fn clear(&mut self) {
        self.current = None;
        self.seen = self.problems.len();
    }

    /// Returns what to say, if the problem is news.
    pub(super) fn add_problem(&mut self, problem: Span) -> Option<Span> {
        if self.problems.contains(&problem) || self.problems.len() >= MOST_PROBLEMS {
            return None;
        }
        self.problems.push(problem);
        let first = &self.problems[self.seen];
        Some(match self.problems.len() - self.seen {
            1 => first.clone(),
            count => Span::bad(t!("shell-problems", first = first.text, count)),
        })
    }
}
