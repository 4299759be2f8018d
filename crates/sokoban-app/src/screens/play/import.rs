//! Offering the solutions of the level's file, and taking in what an import has added.

use sokoban_play::Aid;
use sokoban_store::Origin;

use super::sharing::PASTED_FILE;
use crate::context::{Context, Env, Outbox, Pending};
use crate::input::command::IMPORT;
use crate::library::{Place, Supply};
use crate::request::{ImportSource, Imported, Loaded, ReadJob, StoreJob};
use crate::screens::dialogs::form::Form;
use crate::screens::dialogs::import::ImportDialog;
use crate::screens::screen::Next;
use crate::view::Span;
use crate::words::t;

#[derive(Debug, Default)]
pub(super) struct Import {
    /// How many levels of the collection store a better solution than the player's.
    gains: usize,
    counting: Pending<Imported>,
    done: Pending<()>,
    reloading: Pending<Loaded>,
}

/// The solutions of bundled and generated levels are nobody's records.
pub(super) fn can_import(place: &Place, env: &Env) -> bool {
    matches!(&place.collection.origin, Origin::Path(path) if !Supply::is_kept_in(path, &env.folders.levels))
}

impl Import {
    pub fn look_for_gains(&mut self, place: &Place, env: &Env, outbox: &mut Outbox) {
        // What comes with a link is a stranger's work.
        let pasted = Origin::Path(env.folders.levels.join(PASTED_FILE));
        if can_import(place, env) && place.collection.origin != pasted {
            let source = ImportSource::Collection(place.collection.clone());
            self.counting = outbox.request(|reply| ReadJob::Gains(source, Aid::Unaided, reply));
        }
    }

    pub fn ask(&mut self, place: &Place, context: &mut Context) -> Next {
        *self = Self::default();
        ImportDialog::new(place, context.outbox.listen(&mut self.done), context).open()
    }

    pub fn is_on_offer(&self) -> bool {
        self.gains > 0
    }

    pub fn withdraw_offer(&mut self) {
        self.gains = 0;
    }

    /// Returns what is stored about the level, once an import has added to that.
    pub fn update(&mut self, place: &Place, outbox: &mut Outbox) -> Option<Loaded> {
        self.gains = (self.counting.take()).map_or(self.gains, |gains| gains.records);
        if self.done.take().is_some() {
            self.reloading = outbox.request(|reply| StoreJob::Load(place.clone(), reply));
        }
        self.reloading.take()
    }

    pub fn is_working(&self) -> bool {
        self.counting.is_waiting() || self.reloading.is_waiting()
    }

    pub fn remark(&self, env: &Env) -> Option<Span> {
        self.is_on_offer().then(|| {
            let (levels, key) = (self.gains, env.keymap.name(IMPORT));
            Span::quiet(t!("import-offer", levels, key))
        })
    }
}
