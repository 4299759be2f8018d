//! Writing a file one level at a time.

use std::{fmt, io};

use crate::composer::Composer;
use crate::{Collection, Entry, Format};

/// Writes the same text as [`Collection::write`], without holding all the levels.
///
/// Nothing is complete until [`finish`](Self::finish). SLC starts with the size of its largest
/// level, so all its text waits for that.
///
/// ```
/// use sokoban_format::{Collection, Format, Reader, Writer};
///
/// let mut writer = Writer::new(Vec::new(), Format::Xsb, &Collection::new());
/// for entry in Reader::new("Short\n5#|#@$.#|5#")? {
///     writer.write(&entry)?;
/// }
/// assert_eq!(writer.finish()?, b"; Short\n\n#####\n#@$.#\n#####\n");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub struct Writer<W> {
    output: W,
    composer: Composer,
}

impl<W: io::Write> Writer<W> {
    /// Starts a file with the title, author and notes of `header`, but none of its levels.
    pub fn new(output: W, format: Format, header: &Collection) -> Self {
        let composer = Composer::new(format, &header.description);
        Self { output, composer }
    }

    /// Adds a level.
    ///
    /// # Errors
    /// Those of the output.
    pub fn write(&mut self, entry: &Entry) -> io::Result<()> {
        self.composer.add(entry);
        self.output.write_all(self.composer.take().as_bytes())
    }

    /// Ends the file, flushes the output and gives it back.
    ///
    /// # Errors
    /// Those of the output.
    pub fn finish(mut self) -> io::Result<W> {
        self.output.write_all(self.composer.finish().as_bytes())?;
        self.output.flush()?;
        Ok(self.output)
    }
}

impl<W> fmt::Debug for Writer<W> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Writer").finish_non_exhaustive()
    }
}
