//! The collection that a command writes: `-o OUT`.

use std::fmt;
use std::path::Path;

use anyhow::{Context, Result, ensure};
use sokoban_format::Format;
use sokoban_store::Disk;

use crate::output::Output;
use crate::streams::is_standard_output;

/// A format, as `--format` names it.
#[derive(Clone, Copy, clap::ValueEnum)]
pub enum FormatName {
    Xsb,
    Sok,
    Slc,
}

/// A file to write, checked before the work that fills it.
#[derive(Clone, Copy)]
pub struct OutFile<'a> {
    pub path: &'a Path,
    pub format: Format,
}

impl<'a> OutFile<'a> {
    /// Without `format`, the extension decides, and standard output gets SOK.
    pub fn new(path: &'a Path, format: Option<FormatName>, output: Output) -> Result<Self> {
        let is_stream = is_standard_output(path);
        ensure!(
            !(is_stream && output.json),
            "--json and -o - cannot share standard output"
        );
        let format = match format {
            Some(FormatName::Xsb) => Format::Xsb,
            Some(FormatName::Sok) => Format::Sok,
            Some(FormatName::Slc) => Format::Slc,
            None if is_stream => Format::Sok,
            None => Format::from_path(path).with_context(|| {
                let path = path.display();
                format!("{path} names no format: end it in .xsb, .sok or .slc")
            })?,
        };
        Ok(Self { path, format })
    }

    /// Refuses a format that would drop the solutions.
    pub fn holding_moves(self) -> Result<Self> {
        ensure!(
            self.format.holds_notes_and_moves(),
            "{self}: {} cannot hold solutions: write a .sok file",
            self.format
        );
        Ok(self)
    }

    /// For the solutions of a long search, so a folder that is not there is refused at once.
    pub fn for_search(path: &'a Path, output: Output) -> Result<Self> {
        let out = Self::new(path, None, output)?.holding_moves()?;
        let folder = path.parent().filter(|folder| *folder != Path::new(""));
        ensure!(
            folder.is_none_or(Path::is_dir) && !path.is_dir(),
            "cannot write {out}: it is not a file in an existing folder"
        );
        Ok(out)
    }

    /// The path, unless it is standard output.
    pub fn file(&self) -> Option<&'a Path> {
        Some(self.path).filter(|path| !is_standard_output(path))
    }

    /// Whether each writing takes the place of the last, as in a pipe it does not.
    pub fn can_be_rewritten(&self) -> bool {
        self.file().is_some_and(|path| !Disk::is_stream(path))
    }
}

impl fmt::Display for OutFile<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if self.file().is_none() {
            f.write_str("standard output")
        } else {
            self.path.display().fmt(f)
        }
    }
}
