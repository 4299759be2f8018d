//! The player's solutions: winning, listing, deleting and importing them.

use sokoban_core::{Metric, Moves};
use sokoban_play::{Aid, counted};
use sokoban_store::Origin;

use super::win::Win;
use super::{Play, Trial};
use crate::context::Context;
use crate::context::request::{ReadJob, Save, StoreJob};
use crate::library::Supply;
use crate::screens::replay::{Replay, Setting, Solution};
use crate::screens::screen::{Next, Screen};
use crate::screens::solutions::{Change, Solutions};
use crate::view::Span;

impl Play {
    pub(super) fn win(&mut self, solution: &Moves, context: &mut Context) -> Win {
        self.stage.celebrate();
        self.extras.joined = None;
        if let Some(trial) = &self.trial {
            trial.send(Trial::Won(solution.clone()));
            return Win::of_trial(solution);
        }
        let was_unsolved = self.record.scores().is_none();
        let win = Win::new(solution, self.session.aid(), &mut self.record);
        self.save_record(context);
        self.extras.is_first_win = was_unsolved;
        win
    }

    /// Writes the record, and reads it back with what other games have set.
    pub(super) fn save_record(&mut self, context: &mut Context) {
        if self.trial.is_none() {
            let (level, record) = (self.place.level().clone(), self.record.clone());
            context.outbox.save(Save::Record {
                level: level.clone(),
                record,
            });
            self.awaited.record = (context.outbox).request(|reply| StoreJob::Record(level, reply));
            self.publish_scores(context);
        }
    }

    pub(super) fn publish_scores(&self, context: &mut Context) {
        let (scores, fingerprint) = (&mut context.library.scores, self.place.fingerprint());
        match self.record.scores() {
            Some(best) => drop(scores.insert(fingerprint, best)),
            None => drop(scores.remove(&fingerprint)),
        }
    }

    /// The player's best solution by `metric`, with help or without.
    pub(super) fn own_best(&self, metric: Metric) -> Option<&Moves> {
        let both = Aid::ALL
            .into_iter()
            .filter_map(|aid| self.record.best(aid, metric));
        both.min_by(|a, b| metric.compare(a.score(), b.score()))
    }

    /// The player's records, then shortened solutions, then what the level's file holds.
    fn solutions(&self) -> Vec<Solution> {
        let mut solutions = Vec::new();
        for aid in Aid::ALL {
            let [by_moves, by_pushes] = Metric::ALL.map(|metric| self.record.best(aid, metric));
            let kinds = match by_moves == by_pushes {
                true => vec![("", by_moves)],
                false => vec![(" by moves", by_moves), (" by pushes", by_pushes)],
            };
            let helped = if aid == Aid::Helped { ", helped" } else { "" };
            solutions.extend(kinds.into_iter().filter_map(|(kind, moves)| {
                Some(Solution {
                    title: format!("Your best{kind}{helped}"),
                    moves: moves?.clone(),
                    record: Some(aid),
                })
            }));
        }
        for shortened in &self.extras.shortened {
            match solutions
                .iter_mut()
                .find(|listed| listed.moves == shortened.moves)
            {
                Some(listed) => listed.title.clone_from(&shortened.title),
                None => solutions.push(shortened.clone()),
            }
        }
        solutions.extend(self.place.item().solutions().iter().map(|stored| Solution {
            title: stored.title.clone(),
            moves: stored.moves.clone(),
            record: None,
        }));
        solutions
    }

    /// A stored solution never starts unasked, for it would spoil the level.
    pub(super) fn replay(&mut self, context: &mut Context) -> Next {
        match <[Solution; 1]>::try_from(self.solutions()) {
            Ok([only]) if only.record.is_some() => self.watch(only, context),
            _ => self.list_solutions(context),
        }
    }

    pub(super) fn watch(&mut self, solution: Solution, context: &mut Context) -> Next {
        Replay::open(solution, self.replay_setting(context), context)
    }

    pub(super) fn list_solutions(&mut self, context: &mut Context) -> Next {
        let solutions = self.solutions();
        if solutions.is_empty() && self.extras.deleted.is_empty() {
            context.say(Span::plain("There is no solution to replay yet."));
            return Next::Stay;
        }
        let (setting, reply);
        (setting, (reply, self.awaited.from_solutions)) =
            (self.replay_setting(context), context.outbox.channel());
        Next::push(Solutions::new(
            solutions,
            &self.extras.deleted,
            setting,
            reply,
        ))
    }

    fn replay_setting(&mut self, context: &Context) -> Setting {
        let exit;
        (exit, self.awaited.from_replay) = context.outbox.channel();
        Setting {
            place: self.place.clone(),
            orientation: self.stage.turning().orientation,
            exit,
        }
    }

    pub(super) fn hear_solutions(&mut self, context: &mut Context) {
        while let Some(change) = self.awaited.from_solutions.take() {
            match change {
                Change::Shorten(solution, metric) => self.shorten(solution.moves, metric, context),
                Change::Delete(solution) => self.delete(solution, context),
                Change::Restore(solution) => {
                    (self.extras.deleted).retain(|other| {
                        (&other.moves, other.record) != (&solution.moves, solution.record)
                    });
                    self.record
                        .add(&solution.moves, solution.record.unwrap_or(Aid::Helped));
                    self.save_record(context);
                }
            }
        }
    }

    fn delete(&mut self, solution: Solution, context: &mut Context) {
        let Some(aid) = solution.record.filter(|_| self.trial.is_none()) else {
            return;
        };
        self.record.remove(&solution.moves, aid);
        self.awaited.record = Default::default();
        self.publish_scores(context);
        context.outbox.save(Save::Deletion {
            level: self.place.level().clone(),
            solution: solution.moves.clone(),
            aid,
        });
        self.extras
            .shortened
            .retain(|other| other.moves != solution.moves);
        self.extras.deleted.push(solution);
    }

    /// The solutions of bundled and generated levels are nobody's records.
    fn can_import(&self, context: &Context) -> bool {
        let Origin::Path(path) = &self.place.collection.origin else {
            return false;
        };
        let is_generated = |supply: &Supply| supply.file_in(&context.folders.levels) == *path;
        self.trial.is_none() && !Supply::ALL.iter().any(is_generated)
    }

    pub(super) fn look_for_gains(&mut self, context: &mut Context) {
        if self.can_import(context) {
            let job = |reply| ReadJob::Gains(self.place.collection.clone(), reply);
            self.awaited.gains = context.outbox.request(job);
        }
    }

    pub(super) fn import(&mut self, context: &mut Context) {
        if !self.can_import(context) {
            return context.say(Span::plain(
                "Open a file of your solutions first, and then import them.",
            ));
        }
        self.save(context);
        (self.extras.gains, self.awaited.gains) = Default::default();
        let job = |reply| StoreJob::Import(self.place.collection.clone(), reply);
        self.awaited.import = context.outbox.request(job);
    }

    pub(super) fn hear_store(&mut self, context: &mut Context) {
        if let Some(record) = self.awaited.record.take() {
            self.record.merge(&record);
            self.publish_scores(context);
        }
        self.extras.gains = self.awaited.gains.take().unwrap_or(self.extras.gains);
        match self.awaited.import.take() {
            None => {}
            Some(Err(problem)) => context.complain(problem),
            Some(Ok(imported)) => {
                let (records, bookmarks) = (
                    counted(imported.records, "new record"),
                    counted(imported.bookmarks, "saved game"),
                );
                context.say(Span::good(format!("Imported {records} and {bookmarks}.")));
                let job = |reply| StoreJob::Load(self.place.clone(), reply);
                self.awaited.reloaded = context.outbox.request(job);
            }
        }
        if let Some(loaded) = self.awaited.reloaded.take() {
            self.record.merge(&loaded.record);
            self.session.merge(&loaded.attempt);
            self.publish_scores(context);
            self.notice_old_meeting();
        }
    }
}
