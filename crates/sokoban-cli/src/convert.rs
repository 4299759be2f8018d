//! `convert`: the same levels in another format.

use std::path::PathBuf;

use anyhow::{Result, ensure};
use serde::Serialize;
use sokoban_store::{Disk, convert_in_place};

use crate::answer::Answer;
use crate::out_file::{FormatName, OutFile};
use crate::output::Output;
use crate::sink::Sink;
use crate::source::{Overlap, Source};
use crate::streams::{Commentary, tell};

/// Write levels as .xsb, .sok or .slc
#[derive(clap::Args)]
pub struct Convert {
    #[command(flatten)]
    source: Source,

    /// The file to write, or - for standard output
    #[arg(short, long = "output", value_name = "OUT")]
    out: PathBuf,

    /// The format to write, where the extension of OUT does not say
    #[arg(long, ignore_case = true)]
    format: Option<FormatName>,
}

#[derive(Serialize)]
struct Report<'a> {
    title: Option<&'a str>,
}

impl Convert {
    pub fn run(self, output: Output) -> Result<Answer> {
        let out = OutFile::new(&self.out, self.format, output)?;
        let mut selection = self.source.open_beside(out.file())?;
        let mut sink = if selection.overlap == Overlap::Whole {
            ensure!(
                self.source.level.is_none(),
                "writing one level over {out} would lose the others: choose another file"
            );
            convert_in_place(&Disk, out.path, out.format)?;
            None
        } else {
            Some(Sink::begin(out, &selection.header, selection.overlap)?)
        };

        let mut commentary = Commentary::default();
        for item in &mut selection {
            if let Some(error) = item.error() {
                tell(format_args!("warning: {error}; it is written as it was"));
            }
            let title = item.entry.title();
            commentary.add(|| output.object(&item, &Report { title }, item.error()));
            if let Some(sink) = sink.as_mut().filter(|_| item.index_in_out.is_none()) {
                sink.add(item.entry, None)?;
            }
        }
        tell(sink.map_or(Ok(format!("wrote {out} anew")), Sink::finish)?);
        commentary.finish(true).map(|()| selection.answer)
    }
}
