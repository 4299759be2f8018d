//! Solutions and saved games on their way between level files and the player's own.

use std::collections::HashMap;
use std::path::Path;
use std::time::UNIX_EPOCH;

use sokoban_core::{Level, Moves};
use sokoban_format::{Collection, Entry, Format};
use sokoban_play::{Aid, AnyGame, Kept, Record, Tree};

use crate::{Error, Home, LevelWriter, Merge, Salvaged, is_read_with};

/// What an import did for one level, or would do.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Imported {
    /// How many of its move lists win.
    pub valid: usize,
    /// How many of those the record did not have.
    pub added: usize,
    /// Whether one of them is a new best.
    pub improved: bool,
}

/// What an export writes with each level.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Extent {
    /// Not only the best solutions.
    pub is_all: bool,
    /// Each bookmark and each line's end, as a saved game.
    pub has_lines: bool,
}

/// What importing levels one after another would do. Nothing is written.
#[derive(Debug)]
pub struct ImportPreview<'a> {
    home: &'a Home,
    aid: Aid,
    /// As they would be by now, for a folder often has a level twice.
    records: HashMap<Level, Record>,
    trees: HashMap<Level, Tree>,
}

impl<'a> ImportPreview<'a> {
    pub fn new(home: &'a Home, aid: Aid) -> Self {
        Self {
            home,
            aid,
            records: HashMap::new(),
            trees: HashMap::new(),
        }
    }

    /// What [`Home::import`] would return.
    pub fn solutions(&mut self, entry: &Entry) -> Imported {
        let offer = Record::stored_in(entry, self.aid, "", self.home.storage.now());
        let Some(level) = entry.level().ok().filter(|_| !offer.is_empty()) else {
            return Imported::default();
        };
        let record = self.records.entry(level.clone());
        take(
            offer,
            record.or_insert_with(|| self.home.record(level).value),
        )
    }

    /// What [`Home::import_snapshots`] would return.
    pub fn snapshots(&mut self, entry: &Entry) -> usize {
        let (Ok(level), Some(_)) = (entry.level(), AnyGame::all_saved_in(entry).next()) else {
            return 0;
        };
        let tree = self.trees.entry(level.clone());
        let tree = tree.or_insert_with(|| self.home.attempt(level).value.tree);
        tree.import_snapshots(entry, self.aid, self.home.storage.now())
    }
}

fn take(offer: Vec<Kept>, record: &mut Record) -> Imported {
    let (before, mut imported) = (record.clone(), Imported::default());
    for solution in offer {
        imported.valid += 1;
        imported.improved |= !record.gains(&solution.moves, solution.aid).is_empty();
        record.keep(solution);
    }
    let is_old = |new: &Kept| {
        before
            .solutions()
            .any(|old| old.is(new) && old.aid == new.aid)
    };
    imported.added = record.solutions().filter(|kept| !is_old(kept)).count();
    imported
}

impl Home {
    /// Takes the solutions of one level of `file` into its record. The lock is held only to write.
    pub fn import(&self, entry: &Entry, aid: Aid, file: &str) -> Result<Salvaged<Imported>, Error> {
        let name = Path::new(file).file_name().unwrap_or_default();
        let offer = Record::stored_in(entry, aid, &name.to_string_lossy(), self.storage.now());
        let Some(level) = entry.level().ok().filter(|_| !offer.is_empty()) else {
            return Ok(Salvaged::default());
        };
        let Salvaged {
            value: mut record,
            problems,
        } = self.record(level);
        let value = take(offer, &mut record);
        if value.added > 0 {
            self.save_record(level, &record)?;
        }
        Ok(Salvaged { value, problems })
    }

    /// Makes the player's work the only move lists of `entry`, and returns the solutions.
    /// Other people's must not pass for the player's.
    pub fn give(&self, entry: &mut Entry, extent: Extent) -> Salvaged<Vec<Moves>> {
        entry.retain_move_lists(|_| false);
        let Ok(level) = entry.to_level() else {
            return Salvaged::default();
        };
        let mut problems = Vec::new();
        let record = self.record(&level).report_to(&mut problems);
        let solutions = match extent.is_all {
            true => record.solutions().collect(),
            false => record.bests(),
        };
        (solutions.iter()).for_each(|kept| entry.add_move_list(kept.to_move_list()));
        if extent.has_lines {
            let tree = self.attempt(&level).report_to(&mut problems).tree;
            let is_given = |moves: &Moves| solutions.iter().any(|kept| kept.moves == *moves);
            (tree.snapshots(&level))
                .filter(|list| !list.moves().is_some_and(is_given))
                .for_each(|list| entry.add_move_list(list));
        }
        let value = solutions.iter().map(|kept| kept.moves.clone()).collect();
        Salvaged { value, problems }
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

    /// Writes `levels` with the player's work as the .sok file `out`.
    ///
    /// If `out` is `source`, the file or folder that they came from, or lies in it, then it
    /// keeps all that it holds and only gains what it lacks. Any other file is replaced.
    pub fn export(
        &self,
        mut levels: Collection,
        source: Option<&Path>,
        out: &Path,
        extent: Extent,
    ) -> Result<Salvaged<()>, Error> {
        let mut problems = Vec::new();
        for entry in &mut levels {
            self.give(entry, extent).report_to(&mut problems);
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
