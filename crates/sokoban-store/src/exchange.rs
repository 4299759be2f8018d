//! Solutions on their way between level files and the player's records.

use std::path::Path;

use sokoban_core::Moves;
use sokoban_format::{Collection, Entry, Format};

use crate::{Aid, Error, Home, LevelWriter, Merge, Record, Salvaged, is_read_with};

/// Ends the title of a solution found with help, so that an import files it as such.
pub(crate) const HELPED_MARK: &str = "(helped)";

/// What a level's move lists would do for its record.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Offer {
    /// The best of those that win, forwards or in reverse.
    pub record: Record,
    /// How many win.
    pub valid: usize,
}

/// What an import did for one level.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Imported {
    /// How many of its move lists win.
    pub valid: usize,
    /// Whether the record changed.
    pub improved: bool,
}

/// What an export wrote.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Exported {
    /// How many levels.
    pub levels: usize,
    /// How many of them have a solution of the player's.
    pub solved: usize,
}

impl Offer {
    /// The solutions of `entry`, filed under `aid` unless their title says that they were helped.
    pub fn of(entry: &Entry, aid: Aid) -> Self {
        let mut offer = Self::default();
        for solution in entry.solutions().chain(entry.reverse_solutions()) {
            let is_marked = solution
                .title()
                .is_some_and(|title| title.ends_with(HELPED_MARK));
            offer
                .record
                .add(solution.moves(), if is_marked { Aid::Helped } else { aid });
            offer.valid += 1;
        }
        offer
    }

    /// Whether importing it would change `record`.
    pub fn beats(&self, record: &Record) -> bool {
        let mut merged = record.clone();
        merged.merge(&self.record);
        merged != *record
    }
}

impl Home {
    /// Whether `entry` stores a solution that [`Self::import`] would make a record of.
    pub fn gains_from(&self, entry: &Entry) -> bool {
        let offer = Offer::of(entry, Aid::Unaided);
        offer.valid > 0
            && entry
                .level()
                .is_ok_and(|level| offer.beats(&self.record(level).value))
    }

    /// Takes the solutions of one level into its record. The lock is held only to write a gain.
    ///
    /// # Errors
    /// If the record cannot be written.
    pub fn import(&self, entry: &Entry, aid: Aid) -> Result<Salvaged<Imported>, Error> {
        let offer = Offer::of(entry, aid);
        let Some(level) = entry.level().ok().filter(|_| offer.valid > 0) else {
            return Ok(Salvaged::default());
        };
        let Salvaged {
            value: before,
            problems,
        } = self.record(level);
        let improved = offer.beats(&before);
        if improved {
            self.save_record(level, &offer.record)?;
        }
        let value = Imported {
            valid: offer.valid,
            improved,
        };
        Ok(Salvaged { value, problems })
    }

    /// Makes the player's best solutions the only move lists of `entry`, and returns them.
    /// Other people's must not pass for the player's.
    pub fn give_best(&self, entry: &mut Entry) -> Salvaged<Vec<Moves>> {
        entry.retain_move_lists(|_| false);
        let record = entry
            .level()
            .map(|level| self.record(level))
            .unwrap_or_default();
        let mut value = Vec::new();
        for (aid, moves) in record.value.solutions() {
            let mark = if aid == Aid::Helped { HELPED_MARK } else { "" };
            entry.add_solution(&format!("Solution {} {mark}", moves.score()), moves.clone());
            value.push(moves.clone());
        }
        Salvaged {
            value,
            problems: record.problems,
        }
    }

    /// Writes `levels` with the player's best solutions, bookmarks and lines as the .sok file `out`.
    ///
    /// If `out` is `source`, the file or folder that they came from, or lies in it, then it
    /// keeps all that it holds and only gains what it lacks. Any other file is replaced.
    ///
    /// # Errors
    /// If the file cannot be written.
    pub fn export(
        &self,
        mut levels: Collection,
        source: Option<&Path>,
        out: &Path,
    ) -> Result<Salvaged<Exported>, Error> {
        let (mut problems, mut solved) = (Vec::new(), 0);
        for entry in &mut levels {
            solved += usize::from(!self.give_best(entry).report_to(&mut problems).is_empty());
            self.give_snapshots(entry).report_to(&mut problems);
        }
        let value = Exported {
            levels: levels.len(),
            solved,
        };
        if source.is_some_and(|source| is_read_with(source, out)) {
            let mut merge = Merge::default();
            levels.into_iter().for_each(|entry| merge.add(entry));
            merge.write_into(out)?;
        } else {
            let mut writer = LevelWriter::create(out, Format::Sok, &levels)?;
            levels.iter().try_for_each(|entry| writer.write(entry))?;
            writer.finish()?;
        }
        Ok(Salvaged { value, problems })
    }
}
