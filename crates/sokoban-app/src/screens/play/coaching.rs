//! Asking the coach, and doing what it advises.

use sokoban_store::Coaching;

use super::Play;
use crate::context::request::Request;
use crate::context::{Context, Pending};
use crate::input::command::{CONFIRM, OPTIONS};
use crate::library::Solution;
use crate::session::coach::{Advice, Query, Question};
use crate::stage::Pace;
use crate::view::Span;

impl Play {
    /// Takes the adviser's answers. Returns a solution if the player asked to watch it.
    pub(super) fn hear(&mut self, context: &mut Context) -> Option<Solution> {
        while let Some(answer) = self.awaited.answer.take() {
            if let Some(advice) = self.coach.hear(answer, self.history.game()) {
                return self.take_advice(advice, context);
            }
        }
        None
    }

    /// Replaces whatever the adviser is thinking about with the position on the screen.
    pub(super) fn consult(&mut self, context: &mut Context) {
        match self.coach.look(self.history.game(), context.settings.coach) {
            Some(question) => self.put(question, context),
            None => self.awaited.answer = Pending::default(),
        }
    }

    pub(super) fn ask(&mut self, query: Query, context: &mut Context) {
        let key = |command| context.keymap.name(command);
        let refusal = match (query, self.game().is_won()) {
            (Query::Shorten, false) => {
                "Win the level first; then your solution can be shortened.".to_owned()
            }
            (Query::Verdict | Query::Hint | Query::PlayOut | Query::Rewind, true) => {
                format!("You have won. {} goes on.", key(CONFIRM))
            }
            (Query::Verdict, _) if context.settings.coach == Coaching::Never => {
                format!(
                    "You chose never to be told. {} opens the options.",
                    key(OPTIONS)
                )
            }
            _ => {
                if let Some(advice) = self.coach.ask(query, self.history.game()) {
                    self.take_advice(advice, context);
                }
                return;
            }
        };
        context.say(Span::plain(refusal));
    }

    fn put(&mut self, question: Question, context: &mut Context) {
        self.awaited.answer = (context.outbox).request(|reply| Request::Coach(question, reply));
    }

    fn take_advice(&mut self, advice: Advice, context: &mut Context) -> Option<Solution> {
        match advice {
            Advice::Ask(question) => self.put(question, context),
            Advice::Hinted => {
                self.history.mark_helped();
                self.autosave.note_change(context.now);
            }
            Advice::Play(moves) => {
                let motion = self.history.play_given(self.history.place(), moves);
                self.moved(&motion, Pace::Watched, context);
            }
            Advice::Rewind(rewind) => {
                let motion = self.history.jump_to(rewind.place_in(self.game()));
                self.moved(&motion, Pace::Brisk, context);
                self.coach.rewound(rewind);
            }
            Advice::Shortened(None) => {
                context.say(Span::good("No shorter version of your solution was found."));
            }
            Advice::Shortened(Some(moves)) => {
                let title = format!(
                    "Your {} shortened to {}",
                    self.game().score(),
                    moves.score()
                );
                return Some(Solution { title, moves });
            }
        }
        None
    }
}
