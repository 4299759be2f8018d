//! Listing the level's solutions and watching one, on screens of their own.

use super::Play;
use crate::context::{Env, Outbox, Pending};
use crate::library::Library;
use crate::screens::replay::{Exit, Replay, Setting, Solution};
use crate::screens::screen::Next;
use crate::screens::solutions::{Change, Solutions};

/// What those screens ask of the level.
#[derive(Debug, Default)]
pub(super) struct Watching {
    exit: Pending<Exit>,
    changes: Pending<Change>,
}

impl Watching {
    pub fn take_exit(&mut self) -> Option<Exit> {
        self.exit.take()
    }
}

impl Play {
    /// A stored solution never starts unasked, for it would spoil the level.
    pub(super) fn replay(&mut self, env: &Env, outbox: &mut Outbox) -> Next {
        match <[Solution; 1]>::try_from(self.records.solutions()) {
            Ok([only]) if only.record.is_some() => self.watch(only, env, outbox),
            _ => self.list_solutions(outbox),
        }
    }

    pub(super) fn watch(&mut self, solution: Solution, env: &Env, outbox: &mut Outbox) -> Next {
        Replay::open(solution, self.replay_setting(outbox), env, outbox)
    }

    pub(super) fn list_solutions(&mut self, outbox: &mut Outbox) -> Next {
        let solutions = self.records.solutions();
        let setting = self.replay_setting(outbox);
        let reply = outbox.listen(&mut self.watching.changes);
        Next::push(Solutions::new(
            solutions,
            self.records.deleted(),
            setting,
            reply,
        ))
    }

    fn replay_setting(&mut self, outbox: &mut Outbox) -> Setting {
        Setting {
            place: self.place.clone(),
            orientation: self.stage.own_turn(),
            exit: outbox.listen(&mut self.watching.exit),
        }
    }

    pub(super) fn hear_solutions(&mut self, outbox: &mut Outbox, library: &mut Library) {
        while let Some(change) = self.watching.changes.take() {
            match change {
                Change::Shorten(solution, metric) => self.shorten(solution.moves, metric, outbox),
                Change::Delete(solution) => self.records.delete(solution, outbox, library),
                Change::Restore(solution) => self.records.restore(&solution, outbox, library),
            }
        }
    }
}
