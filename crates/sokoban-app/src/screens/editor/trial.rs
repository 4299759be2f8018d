//! Trying the draft out: playing it, and asking the generator to improve it.

use sokoban_core::{Moves, Orientation};
use sokoban_format::Entry;
use sokoban_play::Side;
use sokoban_play::thinking::Job;

use super::musing::Musing;
use super::offer::Offer;
use super::{Editor, view};
use crate::context::{Context, Env, Outbox};
use crate::input::FrontEnd;
use crate::library::Place;
use crate::screens::dialogs::share::{Shareable, Sharing};
use crate::screens::play::{Play, Trial};
use crate::screens::screen::Next;
use crate::words::t;

impl Editor {
    pub(super) fn try_out(&mut self, side: Side, env: &Env, outbox: &mut Outbox) -> Next {
        let reply = outbox.listen(&mut self.awaited.trial);
        let play = self
            .entry()
            .and_then(|entry| Play::trial(entry, side, reply, env));
        play.map_or(Next::Stay, Next::Push)
    }

    /// It is the solver's win, and so the editor does not listen for it.
    pub(super) fn watch(&mut self, moves: &Moves, context: &mut Context) -> Next {
        if context.env.front_end == FrontEnd::Plain {
            (context.outbox).narrate(t!("why-moves", moves = moves.to_string()));
        }
        let (reply, _) = context.outbox.channel();
        let play = self
            .entry()
            .and_then(|entry| Play::showing(entry, moves, reply, context));
        play.map_or(Next::Stay, Next::Push)
    }

    pub(super) fn share(&self, context: &mut Context) -> Option<Next> {
        let entry = self.entry()?.with_author(&self.history.now().words.author);
        let draft = Shareable::new(&Place::of_draft(entry)?, None, Orientation::default());
        Some(Sharing::Dialog.carry_out(draft, context))
    }

    fn entry(&self) -> Option<Entry> {
        let title = view::title_of(&self.history.now().words);
        Some(Entry::new(self.thinking.level()?.clone()).with_title(title))
    }

    pub(super) fn hear_of_trial(&mut self, trial: Trial, context: &mut Context) {
        match trial {
            Trial::Won(moves) if self.stored.work.wins.contains(&moves) => {}
            Trial::Won(moves) => {
                self.stored.work.wins.push(moves);
                self.autosave.note_change(context.env.now);
                // It may be a win that the solver did not find.
                self.rethink(context.outbox, context.library);
            }
            Trial::Left(level) => {
                let is_new = Some(&level) != self.thinking.level() && !level.start().is_solved();
                self.reached = is_new.then(|| level.start());
            }
        }
    }

    pub(super) fn start_where_reached(&mut self, outbox: &mut Outbox) {
        self.selection = None;
        if let Some(position) = self.reached.take() {
            self.edit(outbox, |sheet| sheet.start_from(&position));
        }
    }

    pub(super) fn make_harder(&mut self, outbox: &mut Outbox) {
        if let Some(level) = self.thinking.level().cloned() {
            self.selection = None;
            self.offer = Offer::awaiting(outbox.think(Job::MakeHarder(level)));
        }
    }

    pub(super) fn keep_hardening(&mut self, outbox: &mut Outbox) {
        if let Some(level) = self.thinking.level() {
            self.selection = None;
            self.offer.go_on(level, outbox);
        }
    }

    pub(super) fn place_boxes(&mut self, outbox: &mut Outbox) {
        self.selection = None;
        let job = Job::PlaceBoxes(self.sheet().draft().to_board());
        self.offer = Offer::awaiting(outbox.think(job));
    }

    pub(super) fn accept_offer(&mut self, outbox: &mut Outbox) {
        if let Some(offered) = std::mem::take(&mut self.offer).applied_to(self.sheet()) {
            self.edit(outbox, |sheet| {
                *sheet = offered;
                Ok(())
            });
        }
    }

    pub(super) fn drop_offer(&mut self) {
        (self.offer, self.musing) = (Offer::default(), Musing::Nothing);
    }
}
