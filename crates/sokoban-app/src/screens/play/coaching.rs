//! Asking the coach, and doing what it advises.

use sokoban_store::Coaching;

use super::Play;
use crate::context::request::Request;
use crate::library::Solution;
use crate::screens::Context;
use crate::session::coach::{Advice, Answer, Ticket, Wish};
use crate::view::Span;
use crate::{Command, Pace};

impl Play {
    /// Takes the adviser's answer. Returns a solution if the player asked to watch it.
    pub fn hear(
        &mut self,
        ticket: Ticket,
        answer: Answer,
        context: &mut Context<'_>,
    ) -> Option<Solution> {
        let advice = self.coach.hear(ticket, answer, self.history.game())?;
        self.take_advice(advice, context)
    }

    /// Replaces whatever the adviser is thinking about with the position on the screen.
    pub(super) fn consult(&mut self, context: &mut Context<'_>) {
        let question = self.coach.look(self.history.game(), context.settings.coach);
        context.outbox.send(Request::Coach(question));
    }

    pub(super) fn ask(&mut self, wish: Wish, context: &mut Context<'_>) {
        let key = |command| context.keymap.name(command);
        let refusal = match (wish, self.game().is_won()) {
            (Wish::Shorten, false) => {
                "Win the level first; then your solution can be shortened.".to_owned()
            }
            (Wish::Verdict | Wish::Hint | Wish::PlayOut | Wish::Rewind, true) => {
                format!("You have won. {} goes on.", key(Command::Confirm))
            }
            (Wish::Verdict, _) if context.settings.coach == Coaching::Never => {
                format!(
                    "You chose never to be told. {} opens the options.",
                    key(Command::Options)
                )
            }
            _ => {
                if let Some(advice) = self.coach.ask(wish, self.history.game()) {
                    self.take_advice(advice, context);
                }
                return;
            }
        };
        context.outbox.say(Span::plain(refusal));
    }

    fn take_advice(&mut self, advice: Advice, context: &mut Context<'_>) -> Option<Solution> {
        match advice {
            Advice::Ask(question) => context.outbox.send(Request::Coach(Some(question))),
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
            Advice::Shortened(None) => context
                .outbox
                .say(Span::good("No shorter version of your solution was found.")),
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
