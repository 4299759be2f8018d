//! Asking the coach, and doing what it advises.

use sokoban_core::{Metric, Moves};
use sokoban_play::{Aid, Side};
use sokoban_store::Coaching;

use super::Play;
use crate::context::request::Request;
use crate::context::{Context, Pending};
use crate::input::FrontEnd;
use crate::input::command::{CONFIRM, OPTIONS, REVERSE};
use crate::screens::level_page::in_words;
use crate::screens::replay::Solution;
use crate::screens::screen::Next;
use crate::session::coach::{Advice, Answer, Query, Question, Shortened};
use crate::session::game_along;
use crate::stage::Pace;
use crate::view::Span;

impl Play {
    pub(super) fn hear_coach(&mut self, context: &mut Context) -> Next {
        while let Some(answer) = self.awaited.answer.take() {
            // Running figures would drown a screen reader's other words.
            if context.front_end == FrontEnd::Plain && matches!(answer, Answer::Progress(_)) {
                continue;
            }
            if let Some(advice) = self.coach.hear(answer, self.session.forward()) {
                return self.take_advice(advice, context);
            }
        }
        Next::Stay
    }

    /// Replaces whatever the adviser is thinking about with the position on the screen.
    pub(super) fn consult(&mut self, context: &mut Context) {
        let is_wanted = self.session.side() == Side::Forward && self.playback.is_none();
        match is_wanted.then(|| {
            self.coach
                .look(self.session.forward(), context.settings.coach)
        }) {
            Some(Some(question)) => self.put(question, context),
            _ => self.awaited.answer = Pending::default(),
        }
    }

    pub(super) fn ask(&mut self, query: Query, context: &mut Context) {
        let key = |command| context.keymap.name(command);
        let refusal = if self.session.is_won() {
            format!("You have won. {} goes on.", key(CONFIRM))
        } else if self.session.side() == Side::Reverse {
            format!(
                "The coach works forwards only. {} changes sides.",
                key(REVERSE)
            )
        } else if query == Query::Verdict && context.settings.coach == Coaching::Never {
            format!(
                "You chose never to be told. {} opens the options.",
                key(OPTIONS)
            )
        } else {
            if let Some(advice) = self.coach.ask(query, self.session.forward()) {
                // Only a shortening opens a screen.
                let _ = self.take_advice(advice, context);
            }
            return;
        };
        context.say(Span::plain(refusal));
    }

    /// Shortens the win on the screen, or else the player's best.
    pub(super) fn shorten_own(&mut self, metric: Metric, context: &mut Context) {
        match self
            .session
            .solution()
            .or_else(|| self.own_best(metric).cloned())
        {
            Some(solution) => self.shorten(solution, metric, context),
            None => context.say(Span::plain(
                "Win the level first; then your solution can be shortened.",
            )),
        }
    }

    pub(super) fn shorten(&mut self, solution: Moves, metric: Metric, context: &mut Context) {
        let par = self.place.item().par();
        if metric == Metric::Moves
            && par.is_some_and(|par| par.proved && par.is_matched_by(solution.score()))
        {
            return context.say(Span::good(
                "That solution is proved to have the fewest moves.",
            ));
        }
        let question = self.coach.shorten(solution, metric);
        self.put(question, context);
    }

    fn put(&mut self, question: Question, context: &mut Context) {
        self.awaited.answer = (context.outbox).request(|reply| Request::Coach(question, reply));
    }

    fn take_advice(&mut self, advice: Advice, context: &mut Context) -> Next {
        match advice {
            Advice::Ask(question) => self.put(question, context),
            Advice::Hinted => {
                self.session.mark_helped();
                self.autosave.note_change(context.now);
            }
            Advice::Play(moves) => {
                self.give(self.session.place(), &moves.into(), context);
                self.skip_playback(context);
            }
            Advice::PlayOut(moves) => self.give(self.session.place(), &moves.into(), context),
            Advice::Rewind(rewind) => {
                let motion = self
                    .session
                    .jump_to(rewind.place_in(self.session.forward()));
                self.moved(&motion, Pace::Brisk, context);
                self.coach.rewound(rewind);
            }
            Advice::Shortened(result) => return self.keep_shortened(result, context),
        }
        Next::Stay
    }

    /// It is kept as helped, among the records and in the tree, before it is shown.
    fn keep_shortened(&mut self, result: Shortened, context: &mut Context) -> Next {
        let Some(moves) = result.shorter else {
            let message = format!("No version with fewer {} was found.", result.metric);
            context.say(Span::good(message));
            return Next::Stay;
        };
        let game = game_along(self.place.level(), &moves, usize::MAX);
        self.session.keep(&game, Aid::Helped, context.now.utc);
        self.notice_old_meeting();
        self.autosave.note_change(context.now);
        self.record.add(&moves, Aid::Helped);
        self.save_record(context);
        let solution = Solution {
            title: format!(
                "Shortened from {}, kept as helped",
                in_words(result.original.score())
            ),
            moves,
            record: None,
        };
        self.extras.shortened.push(solution.clone());
        self.watch(solution, context)
    }
}
