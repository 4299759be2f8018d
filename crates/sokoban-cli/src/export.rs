//! `export`: levels with the player's best solutions, for other programs.

use std::path::PathBuf;

use anyhow::Result;
use serde::Serialize;
use sokoban_store::{Extent, Home};

use crate::answer::Answer;
use crate::out_file::OutFile;
use crate::output::Output;
use crate::sink::Sink;
use crate::source::Source;
use crate::streams::{Commentary, tell};

/// Write levels with your best solutions as a .sok file
#[derive(clap::Args)]
pub struct Export {
    #[command(flatten)]
    source: Source,

    /// The file to write, or - for standard output
    #[arg(short, long = "output", value_name = "OUT")]
    out: PathBuf,

    /// Write every solution that you keep, and not only the best
    #[arg(long)]
    all: bool,

    /// Also write each bookmark and the end of each line as a saved game
    #[arg(long)]
    snapshots: bool,
}

#[derive(Serialize)]
struct Report {
    solutions: Vec<String>,
}

impl Export {
    pub fn run(self, output: Output) -> Result<Answer> {
        let out = OutFile::new(&self.out, None, output)?.holding_moves()?;
        let mut selection = self.source.open_beside(out.file())?;
        let home = Home::locate()?;
        let mut sink = Sink::begin(out, &selection.header, selection.overlap)?;
        let (mut commentary, mut solved, mut is_sound) = (Commentary::default(), 0, true);
        let extent = Extent {
            is_all: self.all,
            has_lines: self.snapshots,
        };
        for mut item in &mut selection {
            let best = home.give(&mut item.entry, extent);
            is_sound &= best.problems.is_empty();
            best.problems.into_iter().for_each(tell);
            solved += usize::from(!best.value.is_empty());
            let solutions = best.value.iter().map(ToString::to_string).collect();
            commentary.add(|| output.object(&item, &Report { solutions }, item.error()));
            sink.add(item.entry, item.index_in_out)?;
        }
        tell(format!("{}, {solved} with your solutions", sink.finish()?));
        selection.answer &= is_sound;
        commentary.finish(true).map(|()| selection.answer)
    }
}
