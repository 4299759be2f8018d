//! Writing a whole level file, one level at a time.

use std::io::{self, BufWriter, Write};
use std::path::{Path, PathBuf};

use sokoban_format::{Collection, Entry, Format, MAX_FILE_BYTES, Writer};

use crate::{Error, Over, Replacement, Storage};

/// A level file in the making, which replaces the old one when it is finished, or never.
#[derive(Debug)]
pub struct LevelWriter {
    path: PathBuf,
    writer: Writer<Limited>,
}

/// Refuses what could not be read again.
struct Limited {
    file: BufWriter<Box<dyn Replacement>>,
    room: usize,
}

impl LevelWriter {
    /// Starts `path` with the words of `header`, but none of its levels.
    pub fn create(
        storage: &dyn Storage,
        path: &Path,
        format: Format,
        header: &Collection,
    ) -> Result<Self, Error> {
        let output = Limited {
            file: BufWriter::new(storage.replace(path).map_err(Error::write(path))?),
            room: MAX_FILE_BYTES,
        };
        Ok(Self {
            path: path.to_owned(),
            writer: Writer::new(output, format, header),
        })
    }

    /// Refuses a level that would take the file past the size limit.
    pub fn write(&mut self, entry: &Entry) -> Result<(), Error> {
        self.writer
            .write(entry)
            .map_err(|cause| failure(&self.path, cause))
    }

    /// Puts the file in its place.
    pub fn finish(self) -> Result<(), Error> {
        let written = self
            .writer
            .finish()
            .and_then(|output| output.file.into_inner()?.commit(Over::Anything));
        written.map_err(|cause| failure(&self.path, cause))
    }
}

fn failure(path: &Path, cause: io::Error) -> Error {
    if cause.kind() == io::ErrorKind::FileTooLarge && cause.raw_os_error().is_none() {
        return Error::TooLarge(path.to_owned());
    }
    Error::write(path)(cause)
}

impl Write for Limited {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.room = self
            .room
            .checked_sub(bytes.len())
            .ok_or(io::ErrorKind::FileTooLarge)?;
        self.file.write_all(bytes).map(|()| bytes.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        self.file.flush()
    }
}
