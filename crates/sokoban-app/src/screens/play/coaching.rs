//! Asking the coach, and doing what it advises.

use sokoban_core::{Metric, Moves};
use sokoban_play::coach::{Advice, Query, Shortened};
use sokoban_play::session::game_along;
use sokoban_play::{Aid, Side};

use super::{Play, Why};
use crate::context::{Context, Outbox};
use crate::screens::replay::Solution;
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

    /// Shortens the win on the screen, or else the player's best.
    pub(super) fn shorten_own(&mut self, metric: Metric, outbox: &mut Outbox) {
        if let Some(solution) =
            (self.session.solution()).or_else(|| self.records.best(metric).cloned())
        {
            self.shorten(solution, metric, outbox);
        }
    }

    pub(super) fn shorten(&mut self, solution: Moves, metric: Metric, outbox: &mut Outbox) {
        let par = self.place.item().par();
        if metric == Metric::Moves
            && par.is_some_and(|par| par.proved && par.is_matched_by(solution.score()))
        {
            return outbox.say(Span::good(t!("coach-already-fewest")));
        }
        self.consultation.shorten(solution, metric, outbox);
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
            Advice::Shortened(result) => return self.keep_shortened(result, context),
        }
        Next::Stay
    }

    /// It is kept as helped, among the records and in the tree, before it is shown.
    fn keep_shortened(&mut self, result: Shortened, context: &mut Context) -> Next {
        let Some(moves) = result.shorter else {
            let message = match result.metric {
                Metric::Moves => t!("coach-no-fewer-moves"),
                Metric::Pushes => t!("coach-no-fewer-pushes"),
            };
            context.outbox.say(Span::good(message));
            return Next::Stay;
        };
        let game = game_along(self.place.level(), &moves, usize::MAX);
        self.session.keep(&game, Aid::Helped, context.env.now.utc);
        self.notice_old_meeting();
        self.autosave.note_change(context.env.now);
        let solution = Solution {
            title: t!("coach-shortened", score = result.original.score()),
            moves,
            record: None,
        };
        self.records
            .keep_shortened(solution.clone(), context.outbox, context.library);
        self.watch(solution, context.env, context.outbox)
    }
}
