//! `check`: whether each level can be played, and what is odd about it.

use std::collections::BTreeMap;
use std::fmt;
use std::sync::Arc;

use anyhow::Result;
use serde::Serialize;
use sokoban_core::{Canonical, Direction, Fingerprint, Level, Orientation, Square, Tile};
use sokoban_play::counted;

use crate::answer::Answer;
use crate::item::Item;
use crate::output::Output;
use crate::source::Source;

/// Report broken levels, duplicates and stored solutions
#[derive(clap::Args)]
pub struct Check {
    #[command(flatten)]
    source: Source,
}

#[derive(Default, Serialize)]
struct Report<'a> {
    title: Option<&'a str>,
    author: Option<&'a str>,
    board: Option<String>,
    boxes: Option<usize>,
    fingerprint: Option<String>,
    solutions: Vec<String>,
    duplicate_of: Option<usize>,
    warnings: Vec<String>,
}

/// The first level that had each fingerprint. There may be millions, so each is small.
#[derive(Default)]
struct Originals {
    levels: BTreeMap<Fingerprint, Original>,
    /// Each file's name, by the number of its first playable level.
    files: BTreeMap<usize, Arc<str>>,
}

#[derive(Clone, Copy)]
struct Original {
    number: u32,
    orientation: Orientation,
}

impl Originals {
    /// Notes `item`, and returns the number of the level that it repeats with a warning about that.
    fn compare(&mut self, item: &Item, canonical: &Canonical) -> Option<(usize, String)> {
        if self.files.values().next_back() != Some(&item.file) {
            self.files.insert(item.number, item.file.clone());
        }
        let own = Original {
            number: item.number.try_into().ok()?,
            orientation: canonical.orientation(),
        };
        let original = *self.levels.entry(canonical.fingerprint()).or_insert(own);
        let number = Some(original.number as usize).filter(|number| *number != item.number)?;
        let (_, file) = self.files.range(..=number).next_back()?;
        let mut warning = format!("a duplicate of level {number}");
        if *file != item.file {
            warning += &format!(" in {file}");
        }
        if original.orientation != own.orientation {
            warning += ", rotated or mirrored";
        }
        Some((number, warning))
    }
}

impl Check {
    pub fn run(self, output: Output) -> Result<Answer> {
        let mut selection = self.source.open()?;
        let author = selection.header.author().map(String::from);
        let mut originals = Originals::default();
        let (mut levels, mut broken, mut duplicates) = (0, 0, 0);
        for item in &mut selection {
            levels += 1;
            let mut report = Report {
                title: item.entry.title(),
                author: item.entry.author().or(author.as_deref()),
                ..Report::default()
            };
            if let Ok(level) = item.entry.level() {
                let canonical = level.canonical();
                report.describe(&item, level);
                report.fingerprint = Some(canonical.fingerprint().to_string());
                if let Some((number, warning)) = originals.compare(&item, &canonical) {
                    report.duplicate_of = Some(number);
                    report.warnings.push(warning);
                }
            } else {
                report.board = item.entry.board().map(ToString::to_string);
                broken += 1;
            }
            duplicates += usize::from(report.duplicate_of.is_some());
            output.result(&item, &report)?;
        }

        output.text(format_args!(
            "{}: {} playable, {broken} broken, {}",
            counted(levels, "level"),
            levels - broken,
            counted(duplicates, "duplicate"),
        ))?;
        let mut answer = selection.answer;
        answer &= broken == 0;
        Ok(answer)
    }
}

impl Report<'_> {
    fn describe(&mut self, item: &Item, level: &Level) {
        self.board = Some(level.to_string());
        self.boxes = Some(level.box_count());
        let solutions = item.entry.solutions();
        self.solutions = solutions.map(|s| s.moves().to_string()).collect();

        let size = level.size();
        for (tile, noun) in [(Tile::Box, "loose box"), (Tile::Goal, "empty goal")] {
            let is_stray =
                |square: &Square| level.tile(*square) == tile && !level.is_floor(*square);
            let mut strays = size.squares().filter(is_stray);
            if let Some(first) = strays.next() {
                let strays = counted(1 + strays.count(), noun);
                self.warnings.push(format!(
                    "{strays} outside the playing area, starting at {first}"
                ));
            }
        }
        let at_edge = |at: &Square| {
            Direction::ALL
                .map(|way| size.neighbour(*at, way))
                .contains(&None)
        };
        if let Some(square) = level.floor().find(at_edge) {
            self.warnings.push(format!(
                "the wall has a gap: the player can reach the edge at {square}"
            ));
        }
    }
}

impl fmt::Display for Report<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "ok, {}", counted(self.boxes.unwrap_or(0), "box"))?;
        if !self.solutions.is_empty() {
            write!(f, ", {}", counted(self.solutions.len(), "solution"))?;
        }
        self.warnings
            .iter()
            .try_for_each(|warning| write!(f, "; warning: {warning}"))
    }
}
