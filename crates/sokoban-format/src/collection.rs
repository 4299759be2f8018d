//! The levels of one file.

use std::str::FromStr;

use sokoban_core::Level;

use crate::description::Description;
use crate::limits::check_file_size;
use crate::{Entry, Error, ErrorKind, Format, decode, lines, slc, text};

/// The levels of one file, in order, with the file's own title, author and notes.
///
/// [`FromStr`] reads any of the formats, also when indented or quoted in a mail.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Collection {
    pub(crate) description: Description,
    pub(crate) entries: Vec<Entry>,
}

/// The first level in `text`, which may be in any format, indented or quoted.
///
/// # Errors
/// If there is no level, or the first one is broken.
pub fn parse_level(text: &str) -> Result<Level, Error> {
    let collection: Collection = text.parse()?;
    let first = collection.entries.first().ok_or(ErrorKind::NoLevel)?;
    first.level().cloned().map_err(Error::clone)
}

impl Collection {
    /// Reads a file in any format and [encoding](decode).
    ///
    /// # Errors
    /// If it holds no level, is past a limit or is damaged XML. A broken level is no
    /// error here: it keeps its place, and [`Entry::level`] says what is wrong.
    pub fn from_bytes(bytes: &[u8]) -> Result<Self, Error> {
        Self::read(&decode(bytes)?)
    }

    fn read(text: &str) -> Result<Self, Error> {
        let text = lines::normalize(text);
        let collection = if slc::is_xml(&text) {
            slc::read(&text)
        } else {
            text::read(&text)
        }?;
        if collection.entries.is_empty() {
            return Err(ErrorKind::NoLevel.into());
        }
        Ok(collection)
    }

    /// The text of a file in `format`. Broken levels are written as they were read.
    pub fn write(&self, format: Format) -> String {
        match format {
            Format::Xsb | Format::Sok => text::write(self, format),
            Format::Slc => slc::write(self),
        }
    }

    /// The name of the collection.
    pub fn title(&self) -> Option<&str> {
        self.description.title()
    }

    /// Who made the collection.
    pub fn author(&self) -> Option<&str> {
        self.description.author()
    }

    /// All else that the file says about itself.
    pub fn notes(&self) -> &str {
        self.description.notes()
    }

    /// Sets the title, made [plain](crate::plain_text). An empty one removes it.
    pub fn set_title(&mut self, title: impl AsRef<str>) {
        self.description.set_title(title.as_ref());
    }

    /// Sets the author, made [plain](crate::plain_text). An empty one removes it.
    pub fn set_author(&mut self, author: impl AsRef<str>) {
        self.description.set_author(author.as_ref());
    }

    /// Sets the notes, with each line made [plain](crate::plain_text).
    pub fn set_notes(&mut self, notes: impl AsRef<str>) {
        self.description.set_notes(notes.as_ref());
    }

    /// The levels, broken ones included.
    pub fn entries(&self) -> &[Entry] {
        &self.entries
    }

    /// The levels, to change or reorder.
    pub fn entries_mut(&mut self) -> &mut [Entry] {
        &mut self.entries
    }

    /// The levels alone.
    pub fn into_entries(self) -> Vec<Entry> {
        self.entries
    }

    /// Adds a level at the end.
    pub fn push(&mut self, entry: Entry) {
        self.entries.push(entry);
    }
}

impl FromStr for Collection {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        check_file_size(text.len())?;
        Self::read(text)
    }
}

impl Extend<Entry> for Collection {
    fn extend<I: IntoIterator<Item = Entry>>(&mut self, entries: I) {
        self.entries.extend(entries);
    }
}

impl FromIterator<Entry> for Collection {
    fn from_iter<I: IntoIterator<Item = Entry>>(entries: I) -> Self {
        Self {
            description: Description::default(),
            entries: entries.into_iter().collect(),
        }
    }
}
