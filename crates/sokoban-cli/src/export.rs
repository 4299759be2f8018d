//! `export`: levels with the player's best solutions, for other programs.

use std::path::PathBuf;

use anyhow::Result;
use serde::Serialize;
use sokoban_core::{Metric, Moves};
use sokoban_format::Entry;
use sokoban_store::{Aid, Home, Record};

use crate::answer::Answer;
use crate::out_file::OutFile;
use crate::output::{Output, count, tell};
use crate::source::Source;

/// Ends the title of a solution found with help, so that `import` files it as such.
pub const HELPED_MARK: &str = "(helped)";

/// Write levels with your best solutions as a .sok file
#[derive(clap::Args)]
pub struct Export {
    #[command(flatten)]
    source: Source,

    /// The file to write, or - for standard output
    #[arg(short, long = "output", value_name = "OUT")]
    out: PathBuf,
}

#[derive(Serialize)]
struct Report {
    solutions: Vec<String>,
}

impl Export {
    pub fn run(self, output: Output) -> Result<Answer> {
        let out = OutFile::new(&self.out, None, output)?
            .sparing(&self.source)?
            .holding_moves()?;
        let mut selection = self.source.open()?;
        let home = Home::locate()?;
        // Other people's solutions must not pass for the player's, but neither may a file lose its own.
        let keeps_stored = self.source.is_file(&self.out);

        let mut reports = Vec::new();
        for item in &mut selection.items {
            item.entry.retain_move_lists(|_| keeps_stored);
            let record = item
                .entry
                .level()
                .map(|level| home.record(level))
                .unwrap_or_default();
            selection.answer &= record.problems.is_empty();
            record.problems.into_iter().for_each(tell);
            let solutions = add_best(&mut item.entry, &record.value);
            reports.push(Report { solutions });
        }
        out.write(&selection.to_collection())?;

        for (item, report) in selection.items.iter().zip(&reports) {
            output.object(item, report, item.error())?;
        }
        let solved = reports
            .iter()
            .filter(|report| !report.solutions.is_empty())
            .count();
        tell(format_args!(
            "wrote {} to {out}, {solved} with your solutions",
            count(reports.len(), "level")
        ));
        Ok(selection.answer)
    }
}

/// Adds each different solution of `record` to `entry`, and returns them as LURD.
fn add_best(entry: &mut Entry, record: &Record) -> Vec<String> {
    let stored: Vec<_> = entry.solutions().collect();
    let mut written: Vec<&Moves> = Vec::new();
    for aid in Aid::ALL {
        for moves in Metric::ALL
            .into_iter()
            .filter_map(|metric| record.best(aid, metric))
        {
            if written.contains(&moves) {
                continue;
            }
            written.push(moves);
            if stored.iter().all(|solution| solution.moves() != moves) {
                let mark = if aid == Aid::Helped { HELPED_MARK } else { "" };
                entry.add_solution(&format!("Solution {} {mark}", moves.score()), moves.clone());
            }
        }
    }
    written.iter().map(ToString::to_string).collect()
}
