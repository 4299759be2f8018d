//! The player's solutions to one puzzle.

mod aid;
mod count;
mod kept;

use std::cmp::Reverse;
use std::time::{SystemTime, UNIX_EPOCH};

use serde::{Deserialize, Serialize};
use sokoban_core::{Metric, Moves, Score};
use sokoban_format::Entry;

pub use self::aid::Aid;
pub use self::count::{Count, Counts};
pub(crate) use self::kept::tag_of;
pub use self::kept::{Kept, Provenance};
use crate::milliseconds;

/// Every solution to a level, turned to fit it, in the order in which they came.
///
/// Copies can be changed apart and [merged](Self::merge) in any order.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Record {
    all: Vec<Kept>,
}

/// The scores that stand for a record: the unaided ones, if there are any.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Scores {
    /// Which solutions these are the scores of.
    pub aid: Aid,
    pub by_moves: Score,
    pub by_pushes: Score,
}

impl Record {
    /// As many deleted ones are remembered.
    pub const MOST_SOLUTIONS: usize = 200;
    /// Of all its solutions together, and again of the deleted ones.
    pub const MOST_MOVES: usize = 4_000_000;

    /// The lists of `entry` that win, forwards or in reverse, as solutions from `file`.
    pub fn stored_in(entry: &Entry, aid: Aid, file: &str, now: SystemTime) -> Vec<Kept> {
        let solutions = entry.solutions().chain(entry.reverse_solutions());
        (solutions.map(|solution| Kept::imported(solution, aid, file, now))).collect()
    }

    pub fn solutions(&self) -> impl Iterator<Item = &Kept> {
        self.all.iter().filter(|kept| !kept.is_deleted)
    }

    pub fn with_deleted(&self) -> &[Kept] {
        &self.all
    }

    /// The one that an undo would bring back.
    pub fn last_deleted(&self) -> Option<&Kept> {
        let is_echo = |kept: &Kept| {
            matches!(kept.origin, Provenance::Optimized(_)) && kept.changed_at == kept.found_at
        };
        let deleted = self
            .all
            .iter()
            .filter(|kept| kept.is_deleted && !is_echo(kept));
        deleted.max_by_key(|kept| kept.changed_at)
    }

    /// The best by `count` of those that needed no more than `aid`. Of equals it is an unaided one.
    pub fn best_kept(&self, aid: Aid, count: Count) -> Option<&Kept> {
        let allowed = self.solutions().filter(|kept| kept.aid <= aid);
        allowed.min_by_key(|kept| (Counts::of(&kept.moves).rank(count), kept.aid))
    }

    /// The moves of the same.
    pub fn best(&self, aid: Aid, metric: Metric) -> Option<&Moves> {
        let allowed = self.solutions().filter(|kept| kept.aid <= aid);
        (allowed.map(|kept| &kept.moves)).min_by(|a, b| metric.compare(a.score(), b.score()))
    }

    /// The best by moves and by pushes, unaided and then of all, each once.
    pub fn bests(&self) -> Vec<&Kept> {
        self.best_by(&[Count::Moves, Count::Pushes])
    }

    /// The metrics by which `solution` would be a new best.
    pub fn gains(&self, solution: &Moves, aid: Aid) -> Vec<Metric> {
        let is_gain = |metric: &Metric| {
            (self.best(aid, *metric))
                .is_none_or(|best| solution.score().beats(best.score(), *metric))
        };
        Metric::ALL.into_iter().filter(is_gain).collect()
    }

    /// The scores of the best that needed no more than `aid`.
    pub fn scores_with(&self, aid: Aid) -> Option<Scores> {
        Some(Scores {
            aid,
            by_moves: self.best(aid, Metric::Moves)?.score(),
            by_pushes: self.best(aid, Metric::Pushes)?.score(),
        })
    }

    /// The scores, if the level was ever won.
    pub fn scores(&self) -> Option<Scores> {
        Aid::ALL.into_iter().find_map(|aid| self.scores_with(aid))
    }

    /// Takes a verified solution of which nothing more is known.
    pub fn add(&mut self, solution: &Moves, aid: Aid) {
        self.keep(Kept::new(
            solution.clone(),
            aid,
            Provenance::Unknown,
            UNIX_EPOCH,
        ));
    }

    /// Takes a verified solution, even if it was once deleted. Returns whether it is news.
    pub fn keep(&mut self, mut new: Kept) -> bool {
        // A file's lists each count, but moves that were merely found again do not.
        let is_imported = matches!(new.origin, Provenance::Imported(_));
        let says_the_same = |old: &Kept| {
            !is_imported || old.tag == new.tag || (&old.name, &old.notes) == (&new.name, &new.notes)
        };
        let is_known =
            |old: &Kept| old.moves == new.moves && old.aid <= new.aid && says_the_same(old);
        if self.solutions().any(is_known) {
            // The earlier results of its run must still give way to it.
            if self.all.iter().any(|old| new.outdates(old)) {
                self.take_in([&Kept {
                    is_deleted: true,
                    ..new
                }]);
            }
            return false;
        }
        if let Some(old) = self.all.iter().find(|old| old.is(&new)) {
            new.changed_at = new.changed_at.max(old.changed_at.saturating_add(1));
        }
        self.take_in([&new]);
        self.solutions().any(|kept| kept.is(&new))
    }

    /// Takes all that `other` has, with its deletions and names where they are the later.
    pub fn merge(&mut self, other: &Self) {
        self.take_in(&other.all);
    }

    pub fn reword(&mut self, solution: &Kept, name: String, notes: String, now: SystemTime) {
        self.change(solution, now, |kept| {
            kept.worded_at = milliseconds(now).max(kept.worded_at.saturating_add(1));
            (kept.name, kept.notes) = (name, notes);
        });
    }

    pub fn set_deleted(&mut self, solution: &Kept, is_deleted: bool, now: SystemTime) {
        self.change(solution, now, |kept| kept.is_deleted = is_deleted);
    }

    /// A change is later than the one that it follows, whatever the clock says.
    fn change(&mut self, solution: &Kept, now: SystemTime, change: impl FnOnce(&mut Kept)) {
        let own = self.all.iter().find(|kept| kept.is(solution));
        let mut changed = own.unwrap_or(solution).clone();
        changed.changed_at = milliseconds(now).max(changed.changed_at.saturating_add(1));
        change(&mut changed);
        self.take_in([&changed]);
    }

    fn take_in<'a>(&mut self, others: impl IntoIterator<Item = &'a Kept>) {
        for other in others {
            match self.all.iter_mut().find(|kept| kept.is(other)) {
                Some(kept) => kept.merge(other),
                None => self.all.push(other.clone()),
            }
        }
        let is_outdated =
            |kept: &Kept| !kept.has_words() && self.all.iter().any(|other| other.outdates(kept));
        let mut outdated = Vec::from_iter(self.all.iter().map(is_outdated)).into_iter();
        self.all.retain(|_| outdated.next() == Some(false));
        self.keep_to_limits();
    }

    /// The longest without words go first, and the best never. Old deletions are forgotten.
    fn keep_to_limits(&mut self) {
        let moves: usize = self.all.iter().map(|kept| kept.moves.len()).sum();
        if self.all.len() <= Self::MOST_SOLUTIONS && moves <= Self::MOST_MOVES {
            return;
        }
        let bests = self.best_by(&Count::AIMS);
        let is_best = |kept: &Kept| bests.iter().any(|best| best.is(kept));
        let (mut deleted, mut live): (Vec<_>, Vec<_>) =
            (self.all.iter().enumerate()).partition(|(_, kept)| kept.is_deleted);
        deleted.sort_by_key(|(_, kept)| Reverse(kept.changed_at));
        live.sort_by_key(|(_, kept)| (!is_best(kept), !kept.has_words(), kept.moves.len()));
        let mut stays = vec![false; self.all.len()];
        for group in [live, deleted] {
            let mut moves = 0;
            for (index, kept) in group.into_iter().take(Self::MOST_SOLUTIONS) {
                moves += kept.moves.len();
                stays[index] = moves <= Self::MOST_MOVES || is_best(kept);
            }
        }
        let mut stays = stays.into_iter();
        self.all.retain(|_| stays.next() == Some(true));
    }

    fn best_by(&self, counts: &[Count]) -> Vec<&Kept> {
        let mut bests: Vec<&Kept> = Vec::new();
        for aid in Aid::ALL {
            for best in counts
                .iter()
                .filter_map(|count| self.best_kept(aid, *count))
            {
                if bests.iter().all(|listed| listed.moves != best.moves) {
                    bests.push(best);
                }
            }
        }
        bests
    }
}

/// A record as it was stored.
impl FromIterator<Kept> for Record {
    fn from_iter<I: IntoIterator<Item = Kept>>(solutions: I) -> Self {
        let mut record = Self::default();
        record.take_in(&Vec::from_iter(solutions));
        record
    }
}
