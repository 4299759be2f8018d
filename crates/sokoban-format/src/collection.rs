//! The levels of one file.

use std::ops::{Index, IndexMut};
use std::str::FromStr;
use std::{fmt, slice, vec};

use sokoban_core::Level;

use crate::composer::Composer;
use crate::description::Description;
use crate::{Entry, Error, ErrorKind, Format, Reader};

/// The levels of one file, in order, with the file's own title, author and notes.
///
/// [`FromStr`] reads any of the formats, also when indented or quoted in a mail, and
/// [`Display`](fmt::Display) writes [SOK](Format::Sok).
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct Collection {
    pub(crate) description: Description,
    pub(crate) entries: Vec<Entry>,
}

/// The first level in `text`, which may be in any format, indented or quoted.
///
/// # Errors
/// If there is no level, or the first one is broken.
pub fn parse_level(text: &str) -> Result<Level, Error> {
    Reader::new(text)?
        .next()
        .ok_or(ErrorKind::NoLevel)?
        .to_level()
}

impl Collection {
    /// A collection with no levels and no words.
    pub fn new() -> Self {
        Self::default()
    }

    /// Reads a file in any format and [encoding](crate::decode).
    ///
    /// # Errors
    /// If it holds no level, is past a limit or is damaged XML. A broken level is no
    /// error here: it keeps its place, and [`Entry::level`] says what is wrong.
    pub fn from_bytes(bytes: &[u8]) -> Result<Self, Error> {
        Reader::from_bytes(bytes).map(Self::from)
    }

    /// The text of a file in `format`. Broken levels are written as they were read.
    pub fn write(&self, format: Format) -> String {
        let mut composer = Composer::new(format, &self.description);
        self.iter().for_each(|entry| composer.add(entry));
        composer.finish()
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

    /// How many levels there are, broken ones included.
    pub fn len(&self) -> usize {
        self.entries.len()
    }

    /// Whether there is no level.
    pub fn is_empty(&self) -> bool {
        self.entries.is_empty()
    }

    /// The level at `index`, counted from 0, ready to play.
    ///
    /// # Errors
    /// If there is none, or it is broken.
    pub fn level(&self, index: usize) -> Result<Level, Error> {
        let count = self.len();
        let entry = self
            .get(index)
            .ok_or(ErrorKind::NoSuchLevel { index, count })?;
        entry.to_level()
    }

    /// The levels that can be played, in order.
    pub fn levels(&self) -> impl DoubleEndedIterator<Item = &Level> + Clone {
        self.iter().filter_map(|entry| entry.level().ok())
    }

    /// The entry at `index`, counted from 0.
    pub fn get(&self, index: usize) -> Option<&Entry> {
        self.entries.get(index)
    }

    /// The entries, broken ones included.
    pub fn iter(&self) -> slice::Iter<'_, Entry> {
        self.entries.iter()
    }

    /// The entries, to change.
    pub fn iter_mut(&mut self) -> slice::IterMut<'_, Entry> {
        self.entries.iter_mut()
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
        Reader::new(text).map(Self::from)
    }
}

impl fmt::Display for Collection {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.write(Format::Sok))
    }
}

/// The file's words, and the levels that the reader has not yet given out.
impl From<Reader<'_>> for Collection {
    fn from(reader: Reader<'_>) -> Self {
        Self {
            description: reader.description.clone(),
            entries: reader.collect(),
        }
    }
}

impl Index<usize> for Collection {
    type Output = Entry;

    fn index(&self, index: usize) -> &Entry {
        &self.entries[index]
    }
}

impl IndexMut<usize> for Collection {
    fn index_mut(&mut self, index: usize) -> &mut Entry {
        &mut self.entries[index]
    }
}

impl IntoIterator for Collection {
    type Item = Entry;
    type IntoIter = vec::IntoIter<Entry>;

    fn into_iter(self) -> Self::IntoIter {
        self.entries.into_iter()
    }
}

impl<'a> IntoIterator for &'a Collection {
    type Item = &'a Entry;
    type IntoIter = slice::Iter<'a, Entry>;

    fn into_iter(self) -> Self::IntoIter {
        self.iter()
    }
}

impl<'a> IntoIterator for &'a mut Collection {
    type Item = &'a mut Entry;
    type IntoIter = slice::IterMut<'a, Entry>;

    fn into_iter(self) -> Self::IntoIter {
        self.iter_mut()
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
