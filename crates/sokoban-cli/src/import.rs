//! `import`: the winning move lists of a file, into the player's records.

use std::fmt;

use anyhow::{Result, ensure};
use serde::Serialize;
use sokoban_store::{Aid, Home, Imported, counted};

use crate::answer::Answer;
use crate::output::Output;
use crate::source::Source;
use crate::streams::{Commentary, tell};

/// Take the valid solutions of a .sok file into your records
#[derive(clap::Args)]
pub struct Import {
    #[command(flatten)]
    source: Source,

    /// File them as found with help, not as your own work
    #[arg(long)]
    helped: bool,
}

#[derive(Serialize)]
struct Report {
    valid: usize,
    skipped: usize,
    improved: bool,
}

impl Import {
    pub fn run(self, output: Output) -> Result<Answer> {
        // The bundled levels come with solutions, which would mark them all as solved.
        ensure!(self.source.path.is_some(), "name the file to import");
        let mut selection = self.source.open()?;
        let home = Home::locate()?;
        let aid = if self.helped {
            Aid::Helped
        } else {
            Aid::Unaided
        };
        let (mut commentary, mut solutions, mut records) = (Commentary::default(), 0, 0);
        for item in &mut selection {
            let imported = home.import(&item.entry, aid)?;
            imported.problems.into_iter().for_each(tell);
            let Imported { valid, improved } = imported.value;
            solutions += valid;
            records += usize::from(improved);
            let lists = item.entry.move_lists().len();
            if output.is_json() || lists > 0 {
                commentary.add(|| {
                    output.result(
                        &item,
                        &Report {
                            valid,
                            skipped: lists - valid,
                            improved,
                        },
                    )
                });
            }
        }

        let (valid, new) = (
            counted(solutions, "valid solution"),
            counted(records, "new record"),
        );
        commentary.add(|| output.text(format_args!("{valid}, {new}")));
        selection.answer &= solutions > 0;
        commentary.finish(true).map(|()| selection.answer)
    }
}

impl fmt::Display for Report {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&counted(self.valid, "valid solution"))?;
        if self.skipped > 0 {
            write!(
                f,
                ", {} skipped for not winning",
                counted(self.skipped, "move list")
            )?;
        }
        match (self.improved, self.valid) {
            (true, _) => f.write_str("; a new record"),
            (false, 0) => Ok(()),
            (false, _) => f.write_str("; your record stands"),
        }
    }
}
