//! `import`: the winning move lists of a file, into the player's records.

use std::fmt;

use anyhow::{Result, ensure};
use serde::Serialize;
use sokoban_play::{Aid, AnyGame, counted};
use sokoban_store::{Home, Imported};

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

    /// Also keep its saved games, as bookmarks with their names
    #[arg(long)]
    snapshots: bool,
}

#[derive(Serialize)]
struct Report {
    valid: usize,
    skipped: usize,
    /// How many solutions the record did not have.
    added: usize,
    improved: bool,
    /// How many saved games became new bookmarks.
    #[serde(skip_serializing_if = "Option::is_none")]
    bookmarks: Option<usize>,
}

impl Import {
    pub fn run(self, output: Output) -> Result<Answer> {
        // The bundled levels come with solutions, which would mark them all as solved.
        ensure!(self.source.path.is_some(), "name the file to import");
        let mut selection = self.source.open()?;
        let home = Home::locate()?;
        let aid = Aid::helped_if(self.helped);
        let (mut commentary, mut solutions, mut records) = (Commentary::default(), 0, 0);
        let (mut all_added, mut all_bookmarks, mut has_snapshots) = (0, 0, false);
        for item in &mut selection {
            let imported = home.import(&item.entry, aid, &item.file)?;
            imported.problems.into_iter().for_each(tell);
            let Imported {
                valid,
                added,
                improved,
            } = imported.value;
            solutions += valid;
            all_added += added;
            records += usize::from(improved);
            let mut bookmarks = None;
            if self.snapshots {
                let kept = home.import_snapshots(&item.entry, aid)?;
                kept.problems.into_iter().for_each(tell);
                bookmarks = Some(kept.value);
                all_bookmarks += kept.value;
                has_snapshots |= AnyGame::all_saved_in(&item.entry).next().is_some();
            }
            let lists = item.entry.move_lists().len();
            if output.json || lists > 0 {
                let report = Report {
                    valid,
                    skipped: lists - valid,
                    added,
                    improved,
                    bookmarks,
                };
                commentary.add(|| output.result(&item, &report));
            }
        }

        let mut totals = vec![
            counted(solutions, "valid solution"),
            format!("{all_added} added"),
            counted(records, "new record"),
        ];
        if self.snapshots {
            totals.push(counted(all_bookmarks, "new bookmark"));
        }
        commentary.add(|| output.text(totals.join(", ")));
        selection.answer &= solutions > 0 || has_snapshots;
        commentary.finish(true).map(|()| selection.answer)
    }
}

impl fmt::Display for Report {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&counted(self.valid, "valid solution"))?;
        if let Some(bookmarks) = self.bookmarks {
            write!(f, ", {}", counted(bookmarks, "new bookmark"))?;
        } else if self.skipped > 0 {
            let skipped = counted(self.skipped, "move list");
            write!(f, ", {skipped} skipped for not winning")?;
        }
        match (self.improved, self.valid) {
            (true, _) => f.write_str("; a new record"),
            (false, 0) => Ok(()),
            (false, _) => f.write_str("; your record stands"),
        }
    }
}
