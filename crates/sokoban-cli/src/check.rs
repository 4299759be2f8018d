//! `check`: whether each level can be played, and what is odd about it.

use std::collections::HashMap;
use std::fmt;

use anyhow::Result;
use serde::Serialize;
use sokoban_core::{Canonical, Direction, Fingerprint, Level, Orientation, Square, Tile};

use crate::answer::Answer;
use crate::output::{Output, count};
use crate::source::{Item, Source};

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

/// The first level that had a fingerprint.
struct Original<'a> {
    item: &'a Item,
    orientation: Orientation,
}

impl Check {
    pub fn run(self, output: Output) -> Result<Answer> {
        let selection = self.source.open()?;
        let mut originals = HashMap::new();
        let (mut broken, mut duplicates) = (0, 0);
        for item in &selection.items {
            let mut report = Report {
                title: item.entry.title(),
                author: item.entry.author().or(selection.author()),
                ..Report::default()
            };
            if let Ok(level) = item.entry.level() {
                report.describe(item, level);
                report.compare(item, &level.canonical(), &mut originals);
            } else {
                report.board = item.entry.board().map(ToString::to_string);
                broken += 1;
            }
            duplicates += usize::from(report.duplicate_of.is_some());
            output.result(item, &report)?;
        }

        let levels = selection.items.len();
        output.text(format_args!(
            "{}: {} playable, {broken} broken, {}",
            count(levels, "level"),
            levels - broken,
            count(duplicates, "duplicate"),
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
        self.solutions = item
            .entry
            .solutions()
            .map(|s| s.moves().to_string())
            .collect();

        let size = level.size();
        for (tile, noun) in [(Tile::Box, "loose box"), (Tile::Goal, "empty goal")] {
            let is_stray =
                |square: &Square| level.tile(*square) == tile && !level.is_floor(*square);
            let mut strays = size.squares().filter(is_stray);
            if let Some(first) = strays.next() {
                let strays = count(1 + strays.count(), noun);
                self.warnings.push(format!(
                    "{strays} outside the playing area, starting at {first}"
                ));
            }
        }
        let at_edge = |square: &Square| {
            Direction::ALL
                .iter()
                .any(|way| size.neighbour(*square, *way).is_none())
        };
        if let Some(square) = level.floor().find(at_edge) {
            self.warnings.push(format!(
                "the wall has a gap: the player can reach the edge at {square}"
            ));
        }
    }

    fn compare<'a>(
        &mut self,
        item: &'a Item,
        canonical: &Canonical,
        originals: &mut HashMap<Fingerprint, Original<'a>>,
    ) {
        let (fingerprint, orientation) = (canonical.fingerprint(), canonical.orientation());
        self.fingerprint = Some(fingerprint.to_string());
        let original = originals
            .entry(fingerprint)
            .or_insert(Original { item, orientation });
        let Item { file, number, .. } = original.item;
        if *number == item.number {
            return;
        }
        let mut warning = format!("a duplicate of level {number}");
        if *file != item.file {
            warning += &format!(" in {file}");
        }
        if original.orientation != orientation {
            warning += ", rotated or mirrored";
        }
        self.duplicate_of = Some(*number);
        self.warnings.push(warning);
    }
}

impl fmt::Display for Report<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "ok, {}", count(self.boxes.unwrap_or(0), "box"))?;
        if !self.solutions.is_empty() {
            write!(f, ", {}", count(self.solutions.len(), "solution"))?;
        }
        self.warnings
            .iter()
            .try_for_each(|warning| write!(f, "; warning: {warning}"))
    }
}
