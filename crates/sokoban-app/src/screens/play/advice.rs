//! What the coach says.

use sokoban_core::Game;
use sokoban_store::Coaching;

use super::question::{Finding, Loss, Rewind, Verdict};
use super::{Coach, Query, Showing, Wait};
use crate::input::Keymap;
use crate::input::command::{HINT, REWIND, UNDO, VERDICT};
use crate::view::Span;
use sokoban_play::counted;

const HOPELESS: &str = "This level has no solution.";
const NEEDS_A_PUSH: &str =
    "A level that starts solved is won only after a push, and here no push can be put right.";
const THINKING: &str = "Not known yet. Thinking...";

impl Coach {
    /// What there is to say about the position, if anything.
    pub fn remark(&self, game: &Game, coaching: Coaching, keymap: &Keymap) -> Option<Span> {
        let hint = keymap.instruction(HINT);
        let is_solved_at_start = game.position().is_solved() && !game.is_won();
        let way_out = match game.score().pushes() {
            0 => HOPELESS.to_owned(),
            _ => format!("{} takes you back.", keymap.name(REWIND)),
        };
        Some(match (self.waiting_remark(), &self.showing) {
            (Some(waiting), _) => waiting,
            (_, Showing::HintBox) => {
                Span::accent(format!("Move the marked box. {hint} again to see where."))
            }
            (_, Showing::HintTarget) => Span::accent(format!(
                "Take it to the marked square. {hint} again to have it played."
            )),
            (_, Showing::Rewound(rewind)) => rewound(rewind, keymap),
            _ if is_solved_at_start && self.shown_loss(coaching).is_some() => {
                Span::bad(NEEDS_A_PUSH)
            }
            _ if self.shows_verdict(coaching) => self.verdict_in_words(&way_out, keymap),
            _ => Span::bad(lost(self.shown_loss(coaching)?, &way_out)),
        })
    }

    /// What the player is waiting for, if anything.
    pub fn waiting_remark(&self) -> Option<Span> {
        let what = match self.wait? {
            Wait::For(Query::Verdict) => THINKING.to_owned(),
            Wait::For(Query::Hint | Query::PlayOut) => "Looking for a good way on...".to_owned(),
            Wait::For(Query::Rewind) => {
                "Looking for the last position that can be won...".to_owned()
            }
            Wait::Shortening(metric) => format!("Looking for a solution with fewer {metric}..."),
        };
        let Some(progress) = self
            .progress
            .filter(|progress| progress.elapsed().as_secs() > 0)
        else {
            return Some(Span::quiet(what));
        };
        let found = match (progress.best(), self.wait) {
            (Some(best), Some(Wait::Shortening(_))) => format!("{best} so far"),
            _ => counted(progress.positions() as usize, "position"),
        };
        Some(Span::quiet(format!(
            "{what} {} s, {found}",
            progress.elapsed().as_secs()
        )))
    }

    fn verdict_in_words(&self, way_out: &str, keymap: &Keymap) -> Span {
        match &self.verdict {
            None => Span::quiet(THINKING),
            Some(Verdict::Winnable(_)) => Span::good("You can still win."),
            Some(Verdict::Lost(loss)) => {
                Span::bad(format!("You cannot win from here. {}", lost(loss, way_out)))
            }
            Some(Verdict::Unknown) => Span::plain(format!(
                "Not known: the search found no solution and no proof that there is none. {} keeps trying.",
                keymap.name(VERDICT)
            )),
        }
    }
}

fn lost(loss: &Loss, way_out: &str) -> String {
    let mut reason = match loss {
        Loss::Plain(deadlock) | Loss::Deep(deadlock) => match deadlock.boxes().len() {
            2.. => deadlock.to_string().replace("this box", "these boxes"),
            _ => deadlock.to_string(),
        },
        Loss::Searched => "no one box is to blame: only a full search proves it".to_owned(),
    };
    if let Some(first) = reason.get_mut(..1) {
        first.make_ascii_uppercase();
    }
    format!("{reason}. {way_out}")
}

fn rewound(rewind: &Rewind, keymap: &Keymap) -> Span {
    let (news, finding): (fn(String) -> Span, _) =
        match (rewind.finding, rewind.undone, rewind.losing_push) {
            (Finding::Lost, ..) => {
                return Span::bad(HOPELESS);
            }
            (Finding::Winnable, 0, _) => {
                return Span::good("You can still win: there is nothing to take back.");
            }
            (Finding::Unknown, 0, _) => {
                return Span::plain(
                    "Every position so far stays unknown, so nothing was taken back.",
                );
            }
            (Finding::Winnable, _, Some(_)) => {
                (Span::good, "You can win from here; the marked push lost.")
            }
            (Finding::Winnable, _, None) => (
                Span::plain,
                "You can win from here; some later positions stay unknown.",
            ),
            (Finding::Unknown, ..) => (
                Span::plain,
                "After the marked push it is lost; the positions before it stay unknown.",
            ),
        };
    let (pushes, undo) = (counted(rewind.undone, "push"), keymap.name(UNDO));
    news(format!("Back {pushes}. {finding} {undo} undoes this."))
}
