//! `import`: the winning move lists of a file, into the player's records.

use std::fmt;

use anyhow::{Result, ensure};
use serde::Serialize;
use sokoban_core::Level;
use sokoban_format::Entry;
use sokoban_store::{Aid, Home, Record};

use crate::answer::Answer;
use crate::export::HELPED_MARK;
use crate::output::{Output, count, tell};
use crate::source::Source;

/// Take the valid solutions of a .sok file into your records
#[derive(clap::Args)]
pub struct Import {
    #[command(flatten)]
    source: Source,

    /// File them as found with help, not as your own work
    #[arg(long)]
    helped: bool,
}

#[derive(Default, Serialize)]
struct Report {
    valid: usize,
    skipped: usize,
    improved: bool,
}

impl Import {
    pub fn run(self, output: Output) -> Result<Answer> {
        // The bundled levels come with solutions, which would mark them all as solved.
        ensure!(self.source.path.is_some(), "name the file to import");
        let selection = self.source.open()?;
        let home = Home::locate()?;
        // All is saved before anything is printed, so that a closed pipe cannot cut the import short.
        let mut reports = Vec::new();
        for item in &selection.items {
            let mut report = match item.entry.level() {
                Ok(level) => self.import(&home, level, &item.entry)?,
                Err(_) => Report::default(),
            };
            report.skipped = item.entry.move_lists().len() - report.valid;
            reports.push(report);
        }

        for (item, report) in selection.items.iter().zip(&reports) {
            if output.is_json() || !item.entry.move_lists().is_empty() {
                output.result(item, report)?;
            }
        }
        let valid = reports.iter().map(|report| report.valid).sum();
        let improved = reports.iter().filter(|report| report.improved).count();
        output.text(format_args!(
            "{}, {}",
            count(valid, "valid solution"),
            count(improved, "new record")
        ))?;
        let mut answer = selection.answer;
        answer &= valid > 0;
        Ok(answer)
    }

    fn import(&self, home: &Home, level: &Level, entry: &Entry) -> Result<Report> {
        let mut report = Report::default();
        let mut found = Record::default();
        for solution in entry.solutions() {
            let is_helped = self.helped
                || solution
                    .title()
                    .is_some_and(|title| title.ends_with(HELPED_MARK));
            found.add(
                solution.moves(),
                if is_helped { Aid::Helped } else { Aid::Unaided },
            );
            report.valid += 1;
        }
        if report.valid > 0 {
            let before = home.record(level);
            before.problems.into_iter().for_each(tell);
            report.improved = home.save_record(level, &found)? != before.value;
        }
        Ok(report)
    }
}

impl fmt::Display for Report {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&count(self.valid, "valid solution"))?;
        if self.skipped > 0 {
            write!(
                f,
                ", {} skipped for not winning",
                count(self.skipped, "move list")
            )?;
        }
        match (self.improved, self.valid) {
            (true, _) => f.write_str("; a new record"),
            (false, 0) => Ok(()),
            (false, _) => f.write_str("; your record stands"),
        }
    }
}
