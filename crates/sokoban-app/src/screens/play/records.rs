//! The player's solutions of the level: their records, and those shortened or deleted since.

use sokoban_core::{Metric, Moves};
use sokoban_play::{Aid, Record, Scores};

use super::win::Win;
use crate::context::{Outbox, Pending};
use crate::library::{Library, Place};
use crate::request::{Save, StoreJob};
use crate::screens::replay::Solution;
use crate::words::t;

#[derive(Debug)]
pub(super) struct Records {
    place: Place,
    record: Record,
    /// Those of a draft are not.
    is_stored: bool,
    from_disk: Pending<Record>,
    is_first_win: bool,
    shortened: Vec<Solution>,
    deleted: Vec<Solution>,
}

impl Records {
    pub fn new(place: Place, record: Record, is_stored: bool) -> Self {
        Self {
            place,
            record,
            is_stored,
            from_disk: Pending::default(),
            is_first_win: false,
            shortened: Vec::new(),
            deleted: Vec::new(),
        }
    }

    pub fn scores(&self) -> Option<Scores> {
        self.record.scores()
    }

    /// Whether the level had never been won before the latest win.
    pub fn is_first_win(&self) -> bool {
        self.is_first_win
    }

    /// They can be put back until the level is left.
    pub fn deleted(&self) -> &[Solution] {
        &self.deleted
    }

    /// The best solution by `metric`, with help or without.
    pub fn best(&self, metric: Metric) -> Option<&Moves> {
        let both = Aid::ALL.map(|aid| self.record.best(aid, metric));
        (both.into_iter().flatten()).min_by(|a, b| metric.compare(a.score(), b.score()))
    }

    pub fn would_gain(&self, moves: &Moves, aid: Aid) -> bool {
        Metric::ALL.into_iter().any(|metric| {
            (self.record.best(aid, metric))
                .is_none_or(|best| moves.score().beats(best.score(), metric))
        })
    }

    /// The player's records, then shortened solutions, then what the level's file holds.
    pub fn solutions(&self) -> Vec<Solution> {
        let mut solutions = Vec::new();
        for aid in Aid::ALL {
            let [by_moves, by_pushes] = Metric::ALL.map(|metric| {
                self.record
                    .best_kept(aid, metric.into())
                    .filter(|kept| kept.aid == aid)
                    .map(|kept| &kept.moves)
            });
            let titles = match aid {
                Aid::Unaided => [
                    t!("records-best"),
                    t!("records-moves"),
                    t!("records-pushes"),
                ],
                Aid::Helped => [
                    t!("records-best-helped"),
                    t!("records-moves-helped"),
                    t!("records-pushes-helped"),
                ],
            };
            let kinds = match by_moves == by_pushes {
                true => [by_moves, None, None],
                false => [None, by_moves, by_pushes],
            };
            solutions.extend(titles.into_iter().zip(kinds).filter_map(|(title, moves)| {
                Some(Solution {
                    title,
                    moves: moves?.clone(),
                    record: Some(aid),
                })
            }));
        }
        for shortened in &self.shortened {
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

    pub fn win(
        &mut self,
        solution: &Moves,
        aid: Aid,
        outbox: &mut Outbox,
        library: &mut Library,
    ) -> Win {
        self.is_first_win = self.scores().is_none();
        let win = Win::new(solution, aid, &mut self.record);
        self.write(outbox, library);
        win
    }

    pub fn keep_shortened(
        &mut self,
        solution: Solution,
        outbox: &mut Outbox,
        library: &mut Library,
    ) {
        self.record.add(&solution.moves, Aid::Helped);
        self.shortened.push(solution);
        self.write(outbox, library);
    }

    pub fn delete(&mut self, solution: Solution, outbox: &mut Outbox, library: &mut Library) {
        if solution.record.is_none() || !self.is_stored {
            return;
        }
        for kept in self
            .record
            .clone()
            .solutions()
            .filter(|kept| kept.moves == solution.moves)
        {
            self.record.set_deleted(kept, true, std::time::UNIX_EPOCH);
        }
        self.write(outbox, library);
        self.shortened.retain(|other| other.moves != solution.moves);
        self.deleted.push(solution);
    }

    pub fn restore(
        &mut self,
        Solution { moves, record, .. }: &Solution,
        outbox: &mut Outbox,
        library: &mut Library,
    ) {
        (self.deleted).retain(|other| (&other.moves, &other.record) != (moves, record));
        self.record.add(moves, record.unwrap_or(Aid::Helped));
        self.write(outbox, library);
    }

    pub fn update(&mut self, library: &mut Library) {
        if let Some(record) = self.from_disk.take() {
            self.merge(&record, library);
        }
    }

    pub fn merge(&mut self, record: &Record, library: &mut Library) {
        self.record.merge(record);
        self.publish(library);
    }

    /// Tells the library.
    pub fn publish(&self, library: &mut Library) {
        let fingerprint = self.place.fingerprint();
        match self.scores() {
            Some(best) => _ = library.scores.insert(fingerprint, best),
            None => _ = library.scores.remove(&fingerprint),
        }
    }

    /// Writes the record, and reads it back with what other games have set.
    fn write(&mut self, outbox: &mut Outbox, library: &mut Library) {
        if self.is_stored {
            let (level, record) = (self.place.level(), self.record.clone());
            outbox.save(Save::Record {
                level: level.clone(),
                record,
            });
            self.from_disk = outbox.request(|reply| StoreJob::Record(level.clone(), reply));
            self.publish(library);
        }
    }
}
