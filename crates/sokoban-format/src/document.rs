//! Changing the levels of a file while all its other text stays as it is.
//!
//! What a line means depends on its neighbours and on the file's layout. So each change is
//! worded in one way after another, and the first that reads back as intended is kept.

mod original;
mod splices;

use std::fmt;

use self::original::{Original, Splice};
use self::splices::{Splicer, Wording};
use crate::description::Description;
use crate::lines::Lines;
use crate::text::{Outline, Style, is_skipped};
use crate::{Collection, Entry, Error, ErrorKind, Format, Reader};

const STYLES: [Style; 5] = [
    Style::LineAbove,
    Style::CommentAbove,
    Style::KeyBelow,
    Style::CommentBelow,
    Style::KeyAbove,
];

/// A file that a person owns, to change level by level.
///
/// Only the text of what changes is touched. Comments, spacing, line ends, broken levels and
/// the encoding stay as they are, though a legacy encoding that cannot hold a new title gives
/// way to UTF-8. New levels follow the file's own way with titles, and one that has no title
/// gets its number where the file needs one. Indices count from 0.
///
/// ```
/// let file = ":: my set\r\n\r\n; Old\r\n5#|#@$.#|5#\r\n";
/// let mut document = sokoban_format::Document::from_bytes(file)?;
///
/// let renamed = document.collection()[0].clone().with_title("New");
/// document.replace(0, renamed)?;
/// assert_eq!(document.as_bytes(), file.replace("Old", "New").as_bytes());
/// # Ok::<(), sokoban_format::Error>(())
/// ```
///
/// A change that fails leaves the document as it was. It fails with
/// [`NoSuchLevel`](ErrorKind::NoSuchLevel), [`NoPlace`](ErrorKind::NoPlace),
/// [`Entangled`](ErrorKind::Entangled), or a [limit](ErrorKind::Limit) that the file would pass.
#[derive(Clone)]
pub struct Document {
    original: Original,
    /// The normalized text.
    text: String,
    is_xml: bool,
    collection: Collection,
    outlines: Vec<Outline>,
}

impl Document {
    /// Opens a file in any format and encoding. It may be empty, or hold words and no level yet.
    /// A file of [links](Entry::to_link) becomes their levels, below its own text as `::` lines.
    ///
    /// # Errors
    /// If it is past a limit, is damaged XML or is not text.
    pub fn from_bytes(bytes: impl Into<Vec<u8>>) -> Result<Self, Error> {
        let original = Original::new(bytes.into())?;
        let mut reader = Reader::of(original.body.as_str().into())?;
        if reader.len() == 0 && reader.text.contains('\0') {
            return Err(ErrorKind::NotText.into());
        }
        if reader.len() == 0
            && !reader.is_xml()
            && let Ok(Some(levels)) = crate::link::spelled_out(&reader.text)
        {
            let skipped = reader.text.lines().map(|line| format!(":: {line}\n"));
            return Self::from_bytes(String::from_iter(skipped) + "\n" + &levels);
        }
        let (entries, outlines) = std::iter::from_fn(|| reader.next_outlined()).unzip();
        Ok(Self {
            is_xml: reader.is_xml(),
            text: reader.text.into_owned(),
            collection: Collection {
                description: reader.description,
                entries,
            },
            outlines,
            original,
        })
    }

    /// The file as it is now.
    pub fn as_bytes(&self) -> &[u8] {
        &self.original.bytes
    }

    /// What the file holds now.
    pub fn collection(&self) -> &Collection {
        &self.collection
    }

    /// What the file holds, alone.
    pub fn into_collection(self) -> Collection {
        self.collection
    }

    /// Makes the level at `index` into `entry`, rewriting only the parts that differ.
    ///
    /// # Errors
    /// See [`Document`].
    pub fn replace(&mut self, index: usize, entry: Entry) -> Result<(), Error> {
        self.replace_all([(index, entry)])
    }

    /// Replaces several levels, each given once with its index, in the time that one takes.
    ///
    /// # Errors
    /// See [`Document`].
    pub fn replace_all(
        &mut self,
        changes: impl IntoIterator<Item = (usize, Entry)>,
    ) -> Result<(), Error> {
        let mut changes: Vec<_> = changes.into_iter().collect();
        for (index, entry) in &changes {
            self.check_index(*index, self.outlines.len())?;
            self.check_fit(entry)?;
        }
        changes.retain(|(index, entry)| self.collection[*index] != *entry);
        let replaced = |changes: &[(usize, Entry)]| {
            let mut wanted = self.untouched();
            for (index, entry) in changes {
                wanted[*index] = entry;
            }
            self.changed(&wanted, |splicer| {
                (changes.iter())
                    .flat_map(|(index, entry)| splicer.replace(*index, entry))
                    .collect()
            })
        };
        *self = replaced(&changes).or_else(|_| {
            let titled = changes
                .into_iter()
                .map(|(index, entry)| (index, titled(entry, index)));
            replaced(&Vec::from_iter(titled))
        })?;
        Ok(())
    }

    /// Adds `entries` ahead of the level at `index`, or at the end if that is their number.
    ///
    /// # Errors
    /// See [`Document`].
    pub fn insert(
        &mut self,
        index: usize,
        entries: impl IntoIterator<Item = Entry>,
    ) -> Result<(), Error> {
        self.check_index(index, self.outlines.len() + 1)?;
        let entries: Vec<_> = entries.into_iter().collect();
        entries.iter().try_for_each(|entry| self.check_fit(entry))?;
        if entries.is_empty() {
            return Ok(());
        }
        let inserted = |entries: &[Entry]| {
            let mut wanted = self.untouched();
            wanted.splice(index..index, entries);
            self.changed(&wanted, |splicer| splicer.insert(index, entries))
        };
        *self = inserted(&entries).or_else(|_| {
            let titled = entries
                .into_iter()
                .zip(index..)
                .map(|(entry, index)| titled(entry, index));
            inserted(&Vec::from_iter(titled))
        })?;
        Ok(())
    }

    /// Takes out the level at `index`. Any `::` lines among its text stay.
    ///
    /// # Errors
    /// See [`Document`].
    pub fn remove(&mut self, index: usize) -> Result<(), Error> {
        self.check_index(index, self.outlines.len())?;
        let mut wanted = self.untouched();
        wanted.remove(index);
        *self = self.changed(&wanted, |splicer| splicer.remove(index))?;
        Ok(())
    }

    /// Puts a copy of the level at `index` below it.
    ///
    /// # Errors
    /// See [`Document`].
    pub fn duplicate(&mut self, index: usize) -> Result<(), Error> {
        self.check_index(index, self.outlines.len())?;
        let mut wanted = self.untouched();
        wanted.insert(index + 1, &self.collection[index]);
        *self = self.changed(&wanted, |splicer| splicer.copy(index, index + 1))?;
        Ok(())
    }

    /// Moves the level at `from` so that its index becomes `to`.
    ///
    /// # Errors
    /// See [`Document`].
    pub fn reorder(&mut self, from: usize, to: usize) -> Result<(), Error> {
        self.check_index(from.max(to), self.outlines.len())?;
        if from == to {
            return Ok(());
        }
        let mut wanted = self.untouched();
        wanted.remove(from);
        wanted.insert(to, &self.collection[from]);
        let ahead_of = to + usize::from(to > from);
        *self = self.changed(&wanted, |splicer| {
            [splicer.remove(from), splicer.copy(from, ahead_of)].concat()
        })?;
        Ok(())
    }

    /// Gives the file the title, author and notes of `header`, whose levels are not looked at.
    ///
    /// # Errors
    /// See [`Document`].
    pub fn set_header(&mut self, header: &Collection) -> Result<(), Error> {
        let words = &header.description;
        if *words != self.collection.description {
            *self = self.described(words, &self.untouched(), |splicer| splicer.header(words))?;
        }
        Ok(())
    }

    /// Whether levels can have notes and move lists here, as in SLC they cannot.
    pub fn holds_notes_and_moves(&self) -> bool {
        !self.is_xml
    }

    /// Writes the whole file anew in `format`, as UTF-8, with its `::` lines at the top.
    ///
    /// # Errors
    /// If `format` has no place for some of it, or the file would pass a limit.
    pub fn convert(&mut self, format: Format) -> Result<(), Error> {
        let lines = Lines::new(&self.text).filter(|_| !self.is_xml);
        let remarks = lines.filter(|line| is_skipped(line.text) && line.text.contains("::"));
        let remarks: String = remarks.flat_map(|line| [line.text, "\n"]).collect();
        let has_more = !remarks.is_empty() || self.collection.iter().any(has_notes_or_moves);
        if has_more && !format.holds_notes_and_moves() {
            return Err(ErrorKind::NoPlace.into());
        }
        *self = Self::from_bytes(remarks + &self.collection.write(format))?;
        Ok(())
    }

    fn check_index(&self, index: usize, end: usize) -> Result<(), ErrorKind> {
        let count = self.outlines.len();
        (index < end)
            .then_some(())
            .ok_or(ErrorKind::NoSuchLevel { index, count })
    }

    fn check_fit(&self, entry: &Entry) -> Result<(), ErrorKind> {
        (!self.is_xml || !has_notes_or_moves(entry))
            .then_some(())
            .ok_or(ErrorKind::NoPlace)
    }

    fn untouched(&self) -> Vec<&Entry> {
        self.collection.iter().collect()
    }

    /// The file's own wording first, and the least intrusive.
    fn wordings(&self) -> impl Iterator<Item = Wording> {
        let own = self
            .outlines
            .iter()
            .rev()
            .find_map(|outline| outline.style(&self.text));
        let styles = own
            .into_iter()
            .chain(STYLES.into_iter().filter(move |style| Some(*style) != own));
        [(false, false), (false, true), (true, false), (true, true)]
            .into_iter()
            .flat_map(move |(rewrites, guards)| {
                styles.clone().map(move |style| Wording {
                    style,
                    rewrites,
                    guards,
                })
            })
    }

    fn changed(
        &self,
        wanted: &[&Entry],
        change: impl Fn(Splicer) -> Vec<Splice>,
    ) -> Result<Self, Error> {
        self.described(&self.collection.description, wanted, change)
    }

    /// The document after the first wording of `change` that reads as `header` and `wanted`.
    fn described(
        &self,
        header: &Description,
        wanted: &[&Entry],
        change: impl Fn(Splicer) -> Vec<Splice>,
    ) -> Result<Self, Error> {
        let splicer = |wording| Splicer {
            original: &self.original,
            text: &self.text,
            entries: self.collection.entries(),
            outlines: &self.outlines,
            is_xml: self.is_xml,
            wording,
        };
        // A layout shows only in several levels, so a lone one may need another to keep its title.
        let is_lone = !self.is_xml && wanted.len().min(self.outlines.len()) < 2;
        let anew = self.wordings().filter(|_| is_lone);
        let attempts = (self.wordings().map(|wording| change(splicer(wording))))
            .chain(anew.map(|wording| splicer(wording).whole(header, wanted)));

        let (mut tried, mut error) = (Vec::new(), Error::from(ErrorKind::Entangled));
        for splices in attempts {
            if tried.contains(&splices) {
                continue;
            }
            for bytes in self.original.spliced(&splices).into_iter().flatten() {
                match Self::from_bytes(bytes) {
                    Ok(read) if read.holds(header, wanted) => return Ok(read),
                    Err(past) if matches!(past.kind(), ErrorKind::Limit(_)) => error = past,
                    _ => {}
                }
            }
            tried.push(splices);
        }
        Err(error)
    }

    fn holds(&self, header: &Description, entries: &[&Entry]) -> bool {
        self.collection.description == *header && self.collection.iter().eq(entries.iter().copied())
    }
}

fn has_notes_or_moves(entry: &Entry) -> bool {
    !entry.notes().is_empty() || !entry.move_lists().is_empty()
}

fn titled(entry: Entry, index: usize) -> Entry {
    match entry.title() {
        Some(_) => entry,
        None => entry.with_title((index + 1).to_string()),
    }
}

impl fmt::Debug for Document {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Document")
            .field("collection", &self.collection)
            .finish_non_exhaustive()
    }
}
