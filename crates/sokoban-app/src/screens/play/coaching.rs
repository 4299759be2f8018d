//! Asking the coach, and doing what it advises.

use sokoban_play::Side;
use sokoban_play::coach::{Advice, Query};

use super::{Play, Why};
use crate::context::{Context, Outbox};
use crate::screens::screen::Next;
use crate::stage::Pace;
use crate::view::Span;
use crate::words::t;

impl Play {
    pub(super) fn hear_coach(&mut self, context: &mut Context) -> Next {
        let advice = self
            .consultation
            .take_advice(self.session.forward(), context.env);
        advice.map_or(Next::Stay, |advice| self.follow_advice(advice, context))
    }

    /// Replaces whatever the adviser is thinking about with the position on the screen.
    pub(super) fn consult(&mut self, outbox: &mut Outbox) {
        let is_wanted = self.session.side() == Side::Forward && self.playback.is_none();
        (self.consultation).look(is_wanted.then(|| self.session.forward()), outbox);
    }

    pub(super) fn ask(&mut self, query: Query, context: &mut Context) {
        if let Some(advice) = self.consultation.ask(query, &self.session) {
            // Only the solver's answers open a screen.
            let _ = self.follow_advice(advice, context);
        }
    }

    fn follow_advice(&mut self, advice: Advice, context: &mut Context) -> Next {
        match advice {
            Advice::Ask(question) => self.consultation.put(question, context.outbox),
            Advice::Hinted => {
                self.session.mark_helped();
                self.autosave.note_change(context.env.now);
            }
            Advice::Play(moves) => {
                self.give(self.session.place(), &moves.into(), context);
                self.skip_playback(context);
            }
            Advice::PlayOut(moves) => self.give(self.session.place(), &moves.into(), context),
            Advice::Show(culprits) => {
                match culprits.and_then(|found| Why::open(self, found, context)) {
                    Some(why) => return Next::push(why),
                    None => context.outbox.say(Span::plain(t!("why-too-large"))),
                }
            }
            Advice::Rewind(rewind) => {
                let motion = self
                    .session
                    .jump_to(rewind.place_in(self.session.forward()));
                self.moved(&motion, Pace::Brisk, context);
                self.consultation.rewound(rewind);
            }
        }
        Next::Stay
    }
}
