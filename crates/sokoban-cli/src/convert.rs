//! `convert`: the same levels in another format.

use std::path::PathBuf;

use anyhow::Result;
use serde::Serialize;

use crate::answer::Answer;
use crate::out_file::{FormatName, OutFile};
use crate::output::{Output, count, tell};
use crate::source::Source;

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
        let out = OutFile::new(&self.out, self.format, output)?.sparing(&self.source)?;
        let selection = self.source.open()?;
        out.write(&selection.to_collection())?;

        for item in &selection.items {
            if let Some(error) = item.error() {
                tell(format_args!("warning: {error}; it is written as it was"));
            }
            let title = item.entry.title();
            output.object(item, &Report { title }, item.error())?;
        }
        tell(format_args!(
            "wrote {} to {out}",
            count(selection.items.len(), "level")
        ));
        Ok(selection.answer)
    }
}
