//! Standard output for results, and standard error for all else.

use std::fmt::{self, Display};
use std::io::{self, IsTerminal, Write};
use std::path::Path;

use anyhow::{Error, Result, anyhow};
use sokoban_format::plain_text;

use crate::progress;

/// The name that stands for standard input or output.
pub const STANDARD_STREAM: &str = "-";

/// The reader of standard output has seen enough, which ends a command quietly.
#[derive(Debug)]
pub struct ClosedPipe;

impl Display for ClosedPipe {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("the pipe was closed")
    }
}

pub fn is_standard_output(path: &Path) -> bool {
    [STANDARD_STREAM, "/dev/stdout", "/dev/fd/1"]
        .iter()
        .any(|name| path == Path::new(name))
}

/// Standard output, which keeps clear of the progress bar.
pub struct StandardOutput;

impl Write for StandardOutput {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        let mut out = io::stdout();
        let is_in_the_way = progress::is_shown() && out.is_terminal();
        let mut write = || out.write_all(bytes).and_then(|()| out.flush());
        match is_in_the_way {
            true => progress::hiding(write)?,
            false => write()?,
        }
        Ok(bytes.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}

/// Writes `text` to standard output as it is.
pub fn print(text: &str) -> Result<()> {
    StandardOutput
        .write_all(text.as_bytes())
        .map_err(output_failure)
}

pub fn output_failure(error: io::Error) -> Error {
    match error.kind() {
        io::ErrorKind::BrokenPipe => anyhow!(ClosedPipe),
        _ => anyhow!("cannot write the output: {error}"),
    }
}

/// Writes a warning, a summary or an error to standard error.
pub fn tell(line: impl Display) {
    let line = format!("{}\n", plain_text(&line.to_string()));
    // A failure here has nowhere left to be reported.
    let _ = progress::hiding(|| io::stderr().write_all(line.as_bytes()));
}

/// Printing beside work on files, which goes on when the printing fails.
#[derive(Default)]
pub struct Commentary {
    failure: Option<Error>,
}

impl Commentary {
    pub fn add(&mut self, print: impl FnOnce() -> Result<()>) {
        if self.failure.is_none() {
            self.failure = print().err();
        }
    }

    pub fn has_failed(&self) -> bool {
        self.failure.is_some()
    }

    /// A closed pipe is no failure if the work `went_on` without it.
    pub fn finish(self, went_on: bool) -> Result<()> {
        match self.failure {
            Some(failure) if !(went_on && failure.is::<ClosedPipe>()) => Err(failure),
            _ => Ok(()),
        }
    }
}
