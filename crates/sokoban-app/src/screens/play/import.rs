//! Taking the solutions and saved games of the level's file as the player's own.

use sokoban_store::{Error, Origin};

use crate::context::{Env, Outbox, Pending};
use crate::input::command::IMPORT;
use crate::library::{Place, Supply};
use crate::request::{Imported, Loaded, ReadJob, StoreJob};
use crate::view::Span;
use crate::words::t;

#[derive(Debug, Default)]
pub(super) struct Import {
    /// How many levels of the collection store a better solution than the player's.
    gains: usize,
    counting: Pending<usize>,
    importing: Pending<Result<Imported, Error>>,
    reloading: Pending<Loaded>,
}

/// The solutions of bundled and generated levels are nobody's records.
pub(super) fn can_import(place: &Place, env: &Env) -> bool {
    let Origin::Path(path) = &place.collection.origin else {
        return false;
    };
    let is_generated = |supply: &Supply| supply.file_in(&env.folders.levels) == *path;
    !Supply::ALL.iter().any(is_generated)
}

impl Import {
    pub fn look_for_gains(&mut self, place: &Place, env: &Env, outbox: &mut Outbox) {
        if can_import(place, env) {
            let job = |reply| ReadJob::Gains(place.collection.clone(), reply);
            self.counting = outbox.request(job);
        }
    }

    pub fn start(&mut self, place: &Place, outbox: &mut Outbox) {
        *self = Self::default();
        let job = |reply| StoreJob::Import(place.collection.clone(), reply);
        self.importing = outbox.request(job);
    }

    pub fn is_on_offer(&self) -> bool {
        self.gains > 0
    }

    pub fn withdraw_offer(&mut self) {
        self.gains = 0;
    }

    pub fn cancel(&mut self) {
        (self.gains, self.importing) = Default::default();
    }

    /// Returns what is stored about the level, once an import has added to that.
    pub fn update(&mut self, place: &Place, outbox: &mut Outbox) -> Option<Loaded> {
        self.gains = self.counting.take().unwrap_or(self.gains);
        match self.importing.take() {
            None => {}
            Some(Err(problem)) => outbox.complain(problem),
            Some(Ok(imported)) => {
                let Imported { records, bookmarks } = imported;
                outbox.say(Span::good(t!("import-done", records, bookmarks)));
                let job = |reply| StoreJob::Load(place.clone(), reply);
                self.reloading = outbox.request(job);
            }
        }
        self.reloading.take()
    }

    pub fn is_working(&self) -> bool {
        self.counting.is_waiting() || self.importing.is_waiting() || self.reloading.is_waiting()
    }

    pub fn remark(&self, env: &Env) -> Option<Span> {
        if self.importing.is_waiting() {
            return Some(Span::quiet(t!("import-running")));
        }
        self.is_on_offer().then(|| {
            let (levels, key) = (self.gains, env.keymap.name(IMPORT));
            Span::quiet(t!("import-offer", levels, key))
        })
    }
}
