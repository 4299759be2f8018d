//! Solutions and saved games on their way between level files and the player's own.

use std::path::Path;
use std::time::UNIX_EPOCH;

use sokoban_core::Moves;
use sokoban_format::{Collection, Entry, Format};
use sokoban_play::{Aid, AnyGame, Record};

use crate::{Error, Home, LevelWriter, Merge, Salvaged, is_read_with};

/// What an import did for one level.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Imported {
    /// How many of its move lists win.
    pub valid: usize,
    /// Whether the record changed.
    pub improved: bool,
}

impl Home {
    /// Whether `entry` stores a solution that [`Self::import`] would make a record of.
    pub fn gains_from(&self, entry: &Entry) -> bool {
        let (offer, valid) = Record::stored_in(entry, Aid::Unaided);
        valid > 0
            && entry
                .level()
                .is_ok_and(|level| offer.beats(&self.record(level).value))
    }

    /// Takes the solutions of one level into its record. The lock is held only to write a gain.
    pub fn import(&self, entry: &Entry, aid: Aid) -> Result<Salvaged<Imported>, Error> {
        let (offer, valid) = Record::stored_in(entry, aid);
        let Some(level) = entry.level().ok().filter(|_| valid > 0) else {
            return Ok(Salvaged::default());
        };
        let Salvaged { value, problems } = self.record(level);
        let improved = offer.beats(&value);
        if improved {
            self.save_record(level, &offer)?;
        }
        let value = Imported { valid, improved };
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
            let title = aid.title(&format!("Solution {}", moves.score()));
            entry.add_solution(&title, moves.clone());
            value.push(moves.clone());
        }
        Salvaged {
            value,
            problems: record.problems,
        }
    }

    /// Keeps the saved games of `entry` as bookmarks. Returns how many are new.
    pub fn import_snapshots(&self, entry: &Entry, aid: Aid) -> Result<Salvaged<usize>, Error> {
        let (Ok(level), Some(_)) = (entry.level(), AnyGame::all_saved_in(entry).next()) else {
            return Ok(Salvaged::default());
        };
        let mut problems = Vec::new();
        let mut attempt = self.attempt(level).report_to(&mut problems);
        let value = attempt
            .tree
            .import_snapshots(entry, aid, self.storage.now());
        if value > 0 {
            // As nobody has moved, a game that is running keeps its place.
            self.save_attempt(level, &attempt, UNIX_EPOCH)?;
        }
        Ok(Salvaged { value, problems })
    }

    /// Adds each bookmark and each line's end to `entry` as a saved game.
    pub fn give_snapshots(&self, entry: &mut Entry, problems: &mut Vec<Error>) {
        if let Ok(level) = entry.to_level() {
            for list in self
                .attempt(&level)
                .report_to(problems)
                .tree
                .snapshots(&level)
            {
                entry.add_move_list(list);
            }
        }
    }

    /// Writes `levels` with the player's best solutions, bookmarks and lines as the .sok file `out`.
    ///
    /// If `out` is `source`, the file or folder that they came from, or lies in it, then it
    /// keeps all that it holds and only gains what it lacks. Any other file is replaced.
    pub fn export(
        &self,
        mut levels: Collection,
        source: Option<&Path>,
        out: &Path,
    ) -> Result<Salvaged<()>, Error> {
        let mut problems = Vec::new();
        for entry in &mut levels {
            self.give_best(entry).report_to(&mut problems);
            self.give_snapshots(entry, &mut problems);
        }
        if source.is_some_and(|source| is_read_with(self.storage(), source, out)) {
            let mut merge = Merge::default();
            levels.into_iter().for_each(|entry| merge.add(entry));
            merge.write_into(self.storage(), out)?;
        } else {
            let mut writer = LevelWriter::create(self.storage(), out, Format::Sok, &levels)?;
            levels.iter().try_for_each(|entry| writer.write(entry))?;
            writer.finish()?;
        }
        Ok(Salvaged {
            value: (),
            problems,
        })
    }
}
