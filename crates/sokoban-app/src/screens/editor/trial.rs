//! Trying the draft out: playing it, and asking the generator to improve it.

use sokoban_core::Level;
use sokoban_format::Entry;
use sokoban_play::Side;

use super::commands::TRY;
use super::offer::Offer;
use super::{Editor, view};
use crate::context::Context;
use crate::context::editing::StudyJob;
use crate::screens::play::{Play, Trial};
use crate::screens::screen::Next;
use crate::view::Span;

impl Editor {
    pub(super) fn try_out(&mut self, side: Side, context: &mut Context) -> Next {
        let Some(level) = self.level_or_complain(context) else {
            return Next::Stay;
        };
        let entry = Entry::new(level).with_title(view::title_of(&self.history.now().words));
        let reply;
        (reply, self.awaited.trial) = context.outbox.channel();
        Play::trial(entry, side, reply, context).map_or(Next::Stay, Next::Push)
    }

    pub(super) fn hear_of_trial(&mut self, trial: Trial, context: &mut Context) {
        match trial {
            Trial::Won(moves) if self.stored.work.wins.contains(&moves) => {}
            Trial::Won(moves) => {
                self.stored.work.wins.push(moves);
                self.autosave.note_change(context.now);
                // It may be a win that the solver did not find.
                self.rethink(context);
            }
            Trial::Left(level) => {
                let is_new = Some(&level) != self.thinking.level() && !level.start().is_solved();
                self.reached = is_new.then(|| level.start());
            }
        }
    }

    pub(super) fn start_where_reached(&mut self, context: &mut Context) {
        self.selection = None;
        match self.reached.take() {
            Some(position) => _ = self.edit(context, |sheet| sheet.start_from(&position)),
            None => context.say(Span::plain(format!(
                "Play to a position first, with {}, and come back.",
                context.keymap.name(TRY)
            ))),
        }
    }

    pub(super) fn make_harder(&mut self, context: &mut Context) {
        if let Some(level) = self.level_or_complain(context) {
            self.selection = None;
            let job = |reply| StudyJob::MakeHarder(level, reply);
            self.offer = Offer::awaiting(context.outbox.request(job));
        }
    }

    pub(super) fn place_boxes(&mut self, context: &mut Context) {
        self.selection = None;
        let job = |reply| StudyJob::PlaceBoxes(self.sheet().draft().to_board(), reply);
        self.offer = Offer::awaiting(context.outbox.request(job));
    }

    pub(super) fn accept_offer(&mut self, context: &mut Context) {
        if let Some(offered) = std::mem::take(&mut self.offer).applied_to(self.sheet()) {
            self.edit(context, |sheet| {
                *sheet = offered;
                Ok(())
            });
        }
    }

    pub(super) fn drop_offer(&mut self) {
        self.offer = Offer::default();
    }

    fn level_or_complain(&self, context: &mut Context) -> Option<Level> {
        let level = self.sheet().draft().to_level();
        (level.map_err(|fault| context.complain(format!("It must be a level first, but {fault}."))))
            .ok()
    }
}
