//! The collection that a command writes: `-o OUT`.

use std::fmt;
use std::path::Path;

use anyhow::{Context, Result, ensure};
use sokoban_format::{Collection, Entry, Format};

use crate::output::{Output, count, print, tell};
use crate::source::{STANDARD_STREAM, Source};

/// A format, as `--format` names it.
#[derive(Clone, Copy, clap::ValueEnum)]
pub enum FormatName {
    Xsb,
    Sok,
    Slc,
}

/// A file to write, checked before the work that fills it.
pub struct OutFile<'a> {
    path: &'a Path,
    format: Format,
}

impl<'a> OutFile<'a> {
    /// Without `format`, the extension decides, and standard output gets SOK.
    pub fn new(path: &'a Path, format: Option<FormatName>, output: Output) -> Result<Self> {
        let is_stream = path == Path::new(STANDARD_STREAM);
        ensure!(
            !(is_stream && output.is_json()),
            "--json and -o - cannot share standard output"
        );
        let format = match format {
            Some(FormatName::Xsb) => Format::Xsb,
            Some(FormatName::Sok) => Format::Sok,
            Some(FormatName::Slc) => Format::Slc,
            None if is_stream => Format::Sok,
            None => Format::from_path(path).with_context(|| {
                format!(
                    "{} names no format: end it in .xsb, .sok or .slc",
                    path.display()
                )
            })?,
        };
        Ok(Self { path, format })
    }

    /// Refuses to put one level of `source` in the place of them all.
    pub fn sparing(self, source: &Source) -> Result<Self> {
        ensure!(
            source.level.is_none() || !source.is_file(self.path),
            "writing one level over {self} would lose the others: choose another file"
        );
        Ok(self)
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

    /// Refuses a folder that is not there, so that a long search is not made in vain.
    pub fn in_a_folder(self) -> Result<Self> {
        let folder = self.path.parent().filter(|folder| *folder != Path::new(""));
        ensure!(
            folder.is_none_or(Path::is_dir) && !self.path.is_dir(),
            "cannot write {self}: it is not a file in an existing folder"
        );
        Ok(self)
    }

    pub fn is_standard_output(&self) -> bool {
        self.path == Path::new(STANDARD_STREAM)
    }

    /// Replaces the file whole, or leaves it as it was.
    pub fn write(&self, collection: &Collection) -> Result<()> {
        let text = collection.write(self.format);
        if self.path == Path::new(STANDARD_STREAM) {
            print(&text)?;
        } else {
            sokoban_store::replace(self.path, text.as_bytes())?;
        }

        let has_more = |entry: &&Entry| !entry.notes().is_empty() || !entry.move_lists().is_empty();
        let thinned = collection.entries().iter().filter(has_more).count();
        if thinned > 0 && !self.format.holds_notes_and_moves() {
            let (format, levels) = (self.format, count(thinned, "level"));
            tell(format_args!(
                "warning: {format} has no place for the notes and solutions of {levels}"
            ));
        }
        Ok(())
    }
}

impl fmt::Display for OutFile<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if self.path == Path::new(STANDARD_STREAM) {
            f.write_str("standard output")
        } else {
            self.path.display().fmt(f)
        }
    }
}
