//! A screen's copy of the level's record, which follows the stored one.

use std::mem::replace;

use sokoban_core::{Metric, Moves};
use sokoban_play::{Aid, Record};

use super::row::Row;
use crate::context::{Context, Pending};
use crate::library::{Library, Place};
use crate::request::{Save, StoreJob};

#[derive(Debug)]
pub(crate) struct Records {
    place: Place,
    record: Record,
    /// Those of a draft are not.
    is_stored: bool,
    from_disk: Pending<Record>,
    /// The workshop's, when the record was last asked for.
    revision: Option<u64>,
    /// How often this copy has changed.
    changes: u64,
}

impl Records {
    pub fn new(place: Place, record: Record, is_stored: bool) -> Self {
        Self {
            place,
            record,
            is_stored,
            from_disk: Pending::default(),
            revision: None,
            changes: 0,
        }
    }

    /// For another screen.
    pub fn copy(&self) -> Self {
        Self::new(self.place.clone(), self.record.clone(), self.is_stored)
    }

    pub fn record(&self) -> &Record {
        &self.record
    }

    pub fn is_stored(&self) -> bool {
        self.is_stored
    }

    pub fn changes(&self) -> u64 {
        self.changes
    }

    /// The best solution by `metric`, with help or without.
    pub fn best(&self, metric: Metric) -> Option<&Moves> {
        self.record.best(Aid::Helped, metric)
    }

    /// The player's solutions, and then those of the level's file that are not among them.
    pub fn rows(&self) -> impl Iterator<Item = Row> {
        let stored = self.place.item().solutions().iter();
        let others = stored.filter(|it| self.record.solutions().all(|kept| kept.moves != it.moves));
        (self.record.solutions().map(Row::kept)).chain(others.map(Row::stored))
    }

    /// Makes a change, and writes it.
    pub fn change(&mut self, context: &mut Context, change: impl FnOnce(&mut Record)) {
        change(&mut self.record);
        self.changes += 1;
        if self.is_stored {
            let (level, record) = (self.place.level().clone(), self.record.clone());
            context.outbox.save(Save::Record { level, record });
            context.workshop.revision += 1;
            self.publish(context.library);
        }
    }

    /// Takes in what other screens, the workshop and other games have stored.
    pub fn update(&mut self, context: &mut Context) {
        if let Some(record) = self.from_disk.take() {
            self.merge(&record, context.library);
        }
        let revision = Some(context.workshop.revision);
        if self.is_stored && replace(&mut self.revision, revision) != revision {
            let level = self.place.level().clone();
            self.from_disk = context
                .outbox
                .request(|reply| StoreJob::Record(level, reply));
        }
    }

    pub fn merge(&mut self, record: &Record, library: &mut Library) {
        let before = self.record.clone();
        self.record.merge(record);
        if self.record != before {
            self.changes += 1;
            self.publish(library);
        }
    }

    /// Tells the library.
    pub fn publish(&self, library: &mut Library) {
        let fingerprint = self.place.fingerprint();
        match self.record.scores() {
            Some(best) => _ = library.scores.insert(fingerprint, best),
            None => _ = library.scores.remove(&fingerprint),
        }
    }
}
