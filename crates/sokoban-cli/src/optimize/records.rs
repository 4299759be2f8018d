//! `optimize --records`: the player's own solutions as the input, and their records as the output.

use std::cell::Cell;
use std::collections::HashMap;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::time::{Duration, Instant, SystemTime};

use anyhow::{Result, ensure};
use sokoban_core::{Level, Moves};
use sokoban_format::Entry;
use sokoban_play::{Count, Counts, Kept, counted};
use sokoban_solver::{Optimizer, Options};
use sokoban_store::{Extent, Home};

use crate::item::Item;
use crate::source::Source;
use crate::streams::tell;

/// Gains that come faster than this are stored with a later one.
const SAVING_INTERVAL: Duration = Duration::from_millis(250);

pub struct Keeper {
    home: Home,
    count: Count,
    began: SystemTime,
    improved: AtomicUsize,
    saved: AtomicUsize,
}

impl Keeper {
    pub fn new(count: Count) -> Result<Self> {
        Ok(Self {
            home: Home::locate()?,
            count,
            began: SystemTime::now(),
            improved: 0.into(),
            saved: 0.into(),
        })
    }

    /// Leaves the levels that have a record, with its solutions as their move lists. With no path
    /// and no level named, the other records join the bundled levels, titled by their fingerprints.
    pub fn choose(&self, items: &mut Vec<Item>, source: &Source) -> Result<()> {
        if source.path.is_none() && source.level.is_none() {
            let levels = self.home.recorded_levels();
            let mut others: HashMap<_, _> =
                levels.map(|level| (level.fingerprint(), level)).collect();
            for level in items.iter().filter_map(|item| item.entry.level().ok()) {
                others.remove(&level.fingerprint());
            }
            let mut others = Vec::from_iter(others);
            others.sort_by_key(|(fingerprint, _)| *fingerprint);
            let numbered = others.into_iter().zip(items.len() + 1..);
            items.extend(numbered.map(|((fingerprint, level), number)| Item {
                file: "records".into(),
                number,
                index_in_out: None,
                entry: Entry::new(level).with_title(fingerprint.to_string()),
            }));
        }
        let extent = Extent {
            is_all: true,
            has_lines: false,
        };
        items.retain_mut(|item| {
            let solutions = self.home.give(&mut item.entry, extent);
            solutions.problems.into_iter().for_each(tell);
            !solutions.value.is_empty()
        });
        ensure!(!items.is_empty(), "you have no solution to optimize there");
        Ok(())
    }

    /// Runs `optimizer`, and keeps its gains as they come.
    pub fn optimize(
        &self,
        optimizer: &Optimizer,
        level: &Level,
        moves: &Moves,
        options: &Options,
    ) -> Result<Moves> {
        let keep = |better: &Moves| {
            let kept = Kept::optimized(better.clone(), self.count, self.began, SystemTime::now());
            self.home.save_solution(level, kept)
        };
        let due = Cell::new(Instant::now());
        let found = optimizer.run_telling(&level.start(), moves, options, |better| {
            if Instant::now() >= due.get() && self.count.prefers(better, moves) {
                // The last write reports what is wrong.
                let _ = keep(better);
                due.set(Instant::now() + SAVING_INTERVAL);
            }
        })?;
        if self.count.prefers(found.moves(), moves) {
            keep(found.moves())?;
            let [before, after] = [moves, found.moves()].map(|it| Counts::of(it).get(self.count));
            self.improved.fetch_add(1, Relaxed);
            self.saved.fetch_add(before - after, Relaxed);
        }
        Ok(found.into_moves())
    }

    pub fn report(&self) {
        let saved = self.saved.load(Relaxed);
        let saved = match self.count {
            Count::Moves => counted(saved, "move"),
            Count::Pushes => counted(saved, "push"),
            _ => counted(saved, "box line"),
        };
        tell(format_args!(
            "{} improved, {saved} saved",
            counted(self.improved.load(Relaxed), "record")
        ));
    }
}
