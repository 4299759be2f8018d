//! The levels of a file, one at a time.

use std::borrow::Cow;
use std::fmt;
use std::iter::FusedIterator;

use crate::description::Description;
use crate::limits::check_file_size;
use crate::lines::normalize;
use crate::text::Outline;
use crate::{Entry, Error, ErrorKind, decode, link, slc, text};

/// The levels of a file, built one at a time, for files too large to hold as a
/// [`Collection`](crate::Collection).
///
/// It keeps the text and eight bytes a level. The whole file is checked when the reader is
/// made, so the levels and errors are exactly those of a collection.
///
/// ```
/// let reader = sokoban_format::Reader::new("Title: Two\n\n#@$.#\n\n#@$$..#")?;
/// assert_eq!((reader.title(), reader.len()), (Some("Two"), 2));
///
/// let boxes = reader.filter_map(|entry| Some(entry.level().ok()?.box_count()));
/// assert_eq!(boxes.sum::<usize>(), 3);
/// # Ok::<(), sokoban_format::Error>(())
/// ```
#[derive(Clone)]
pub struct Reader<'a> {
    /// It is [normalized](normalize).
    pub(crate) text: Cow<'a, str>,
    pub(crate) description: Description,
    levels: Levels,
}

#[derive(Clone)]
enum Levels {
    Text(text::Levels),
    Slc(slc::Levels),
}

impl<'a> Reader<'a> {
    /// Reads text in any format.
    ///
    /// # Errors
    /// If it holds no level, is past a limit or is damaged XML.
    pub fn new(text: &'a str) -> Result<Self, Error> {
        check_file_size(text.len())?;
        Self::of(text.into())?.or_links()
    }

    /// Reads a file in any format and [encoding](decode).
    ///
    /// # Errors
    /// As [`Self::new`].
    pub fn from_bytes(bytes: &'a [u8]) -> Result<Self, Error> {
        Self::of(decode(bytes)?)?.or_links()
    }

    /// As [`Self::from_bytes`], but the reader owns the file, and copies it only to decode it.
    ///
    /// # Errors
    /// As [`Self::new`].
    pub fn from_vec(bytes: Vec<u8>) -> Result<Self, Error> {
        let text = match decode(&bytes)? {
            Cow::Owned(text) => {
                drop(bytes);
                text
            }
            // A byte-order mark that is left in is dropped with the other odd characters.
            Cow::Borrowed(_) => String::from_utf8(bytes).map_err(|_| ErrorKind::NotText)?,
        };
        Self::of(text.into())?.or_links()
    }

    pub(crate) fn of(text: Cow<'a, str>) -> Result<Self, Error> {
        let text = match text {
            Cow::Borrowed(text) => normalize(text),
            Cow::Owned(mut text) => Cow::Owned(match normalize(&text) {
                Cow::Owned(normal) => normal,
                Cow::Borrowed(start) => {
                    text.truncate(start.len());
                    text
                }
            }),
        };
        let (description, levels) = if slc::is_xml(&text) {
            slc::Levels::find(&text).map(|(words, levels)| (words, Levels::Slc(levels)))
        } else {
            text::Levels::find(&text).map(|(words, levels)| (words, Levels::Text(levels)))
        }?;
        Ok(Self {
            text,
            description,
            levels,
        })
    }

    /// Text that has no board may have links.
    fn or_links(self) -> Result<Self, Error> {
        if self.len() > 0 {
            return Ok(self);
        }
        let levels = link::spelled_out(&self.text)?;
        Self::of(levels.ok_or(ErrorKind::NoLevel)?.into())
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

    /// The squares and moves that the file counts towards [`MAX_EXPANDED`](crate::MAX_EXPANDED).
    pub fn expanded_size(&self) -> usize {
        match &self.levels {
            Levels::Text(levels) => levels.expanded(),
            Levels::Slc(levels) => levels.expanded,
        }
    }

    /// Another reader of the same text, which starts `count` levels further on. Its cost does
    /// not grow with `count`.
    pub fn after(&self, count: usize) -> Reader<'_> {
        let mut levels = self.levels.clone();
        match &mut levels {
            Levels::Text(levels) => levels.pass(&self.text, count),
            Levels::Slc(levels) => levels.pass(count),
        }
        Reader {
            text: Cow::Borrowed(&self.text),
            description: self.description.clone(),
            levels,
        }
    }

    pub(crate) fn is_xml(&self) -> bool {
        matches!(self.levels, Levels::Slc(_))
    }

    /// The outline of a level in XML has only its span.
    pub(crate) fn next_outlined(&mut self) -> Option<(Entry, Outline)> {
        match &mut self.levels {
            Levels::Text(levels) => levels.next(&self.text),
            Levels::Slc(levels) => {
                let (entry, span) = levels.next(&self.text)?;
                Some((
                    entry,
                    Outline {
                        span,
                        ..Outline::default()
                    },
                ))
            }
        }
    }
}

impl Iterator for Reader<'_> {
    type Item = Entry;

    fn next(&mut self) -> Option<Entry> {
        self.next_outlined().map(|(entry, _)| entry)
    }

    fn size_hint(&self) -> (usize, Option<usize>) {
        let left = match &self.levels {
            Levels::Text(levels) => levels.left(),
            Levels::Slc(levels) => levels.left(),
        };
        (left, Some(left))
    }
}

impl ExactSizeIterator for Reader<'_> {}

impl FusedIterator for Reader<'_> {}

impl fmt::Debug for Reader<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Reader")
            .field("title", &self.title())
            .field("left", &self.len())
            .finish_non_exhaustive()
    }
}
