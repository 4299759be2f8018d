//! Reading SLC. No DTD or schema is ever loaded, and no entity of the file's own is expanded.

use std::borrow::Cow;
use std::fmt::Display;
use std::ops::Range;
use std::sync::Arc;

use quick_xml::escape::unescape;
use quick_xml::events::{BytesStart, Event};
use quick_xml::{Reader, XmlVersion};

use super::CONTACTS;
use crate::description::Description;
use crate::entry::Content;
use crate::keys::other_game;
use crate::limits::Budget;
use crate::lines::{LineCounter, line_at, strip_prefix_in_any_case};
use crate::rows::RowReader;
use crate::{Entry, Error, ErrorKind, plain_text};

pub(crate) fn is_xml(text: &str) -> bool {
    let text = text.trim_start();
    let opens = |start: &str| strip_prefix_in_any_case(text, start).is_some();
    [
        "<?xml",
        "<!DOCTYPE Sokoban",
        "<SokobanLevels",
        "<LevelCollection",
        "<Level ",
    ]
    .into_iter()
    .any(opens)
        || opens("<!--") && text.contains("-->") && text.contains("\n<SokobanLevels")
}

/// The levels of a file, each built when it is reached.
#[derive(Clone)]
pub(crate) struct Levels {
    /// Where each `Level` element stands.
    elements: Arc<Vec<Range<u32>>>,
    next: usize,
    pub(crate) expanded: usize,
    rows: RowReader,
    lines: LineCounter,
}

/// A `Level` element, not yet built. Its places count from the start of what is parsed.
#[derive(Default)]
struct Element {
    description: Description,
    other_game: Option<&'static str>,
    rows: String,
    span: Range<usize>,
    row_ends: Vec<usize>,
}

struct Parser<'a> {
    text: &'a str,
    reader: Reader<&'a [u8]>,
    description: Description,
    notes: String,
    level: Option<Element>,
    has_levels: bool,
    depth: usize,
    /// The text since the latest start tag.
    content: String,
}

impl Levels {
    /// Checks the whole of `text`, and returns the collection's words too.
    pub(crate) fn find(text: &str) -> Result<(Description, Self), Error> {
        let mut parser = Parser::new(text);
        let (mut rows, mut budget) = (RowReader::default(), Budget::default());
        let mut elements = Vec::new();
        while let Some(found) = parser.next_level()? {
            (budget.spend(rows.cost(&found.rows)))
                .map_err(|limit| Error::at(line_at(text, found.span.start), limit))?;
            elements.push(found.span.start as u32..found.span.end as u32);
        }
        parser.description.set_notes(&parser.notes);
        let levels = Self {
            elements: Arc::new(elements),
            next: 0,
            expanded: budget.spent,
            rows,
            lines: LineCounter::default(),
        };
        Ok((parser.description, levels))
    }

    pub(crate) fn left(&self) -> usize {
        self.elements.len() - self.next
    }

    pub(crate) fn pass(&mut self, count: usize) {
        self.next += count.min(self.left());
    }

    /// The next level of the `text` that was checked, and where its element stands.
    pub(crate) fn next(&mut self, text: &str) -> Option<(Entry, Range<usize>)> {
        let element = self.elements.get(self.next)?;
        let span = element.start as usize..element.end as usize;
        self.next += 1;
        let found = Parser::new(&text[span.clone()])
            .next_level()
            .ok()
            .flatten()
            .unwrap_or_default();
        let mut place = |row: usize, kind| {
            let offset = span.start + found.row_ends.get(row).unwrap_or(&0);
            Error::at(self.lines.line_at(text, offset), kind).in_level(self.next)
        };
        let mut entry = Entry::of(match found.other_game {
            Some(game) => {
                Content::unreadable(place(0, ErrorKind::OtherGame(game.into())), &found.rows)
            }
            None => self.rows.content(&found.rows, place),
        });
        entry.description = found.description;
        Some((entry, span))
    }
}

impl<'a> Parser<'a> {
    fn new(text: &'a str) -> Self {
        let mut reader = Reader::from_str(text);
        reader.config_mut().expand_empty_elements = true;
        reader.config_mut().allow_dangling_amp = true;
        Self {
            text,
            reader,
            description: Description::default(),
            notes: String::new(),
            level: None,
            has_levels: false,
            depth: 0,
            content: String::new(),
        }
    }

    fn offset(&self) -> usize {
        self.reader.buffer_position() as usize
    }

    fn next_level(&mut self) -> Result<Option<Element>, Error> {
        loop {
            let start = self.offset();
            let event = (self.reader.read_event())
                .map_err(|error| self.damaged(self.reader.error_position() as usize, error))?;
            match event {
                Event::Start(tag) => {
                    (self.open(&tag, start)).map_err(|error| self.damaged(self.offset(), error))?;
                }
                Event::End(tag) => {
                    if let Some(level) = self.close(tag.local_name().as_ref()) {
                        return Ok(Some(level));
                    }
                }
                Event::Text(text) => self.content.push_str(&text),
                Event::CData(text) => self.content.push_str(&text),
                Event::GeneralRef(name) => {
                    let entity = format!("&{};", &*name);
                    (self.content).push_str(&unescape(&entity).unwrap_or(Cow::Borrowed(&entity)));
                }
                Event::Eof if self.depth > 0 || !self.has_levels && !self.text.contains("</") => {
                    return Err(
                        self.damaged(start, "the file ends too soon, before its closing tags")
                    );
                }
                Event::Eof => return Ok(None),
                _ => {}
            }
        }
    }

    fn damaged(&self, offset: usize, cause: impl Display) -> Error {
        // The cause may quote the file, at any length.
        let cause = plain_text(&cause.to_string()).chars().take(200).collect();
        let line = line_at(self.text, offset.min(self.text.len().saturating_sub(1)));
        Error::at(line, ErrorKind::Xml(cause))
    }

    fn open(&mut self, tag: &BytesStart, start: usize) -> Result<(), quick_xml::Error> {
        self.depth += 1;
        self.content.clear();
        let name = tag.local_name();
        let is = |element| name.as_ref().eq_ignore_ascii_case(element);
        let mut level = is("Level").then(Element::default);
        if level.is_none() && !is("LevelCollection") {
            return Ok(());
        }
        for attribute in tag.attributes().with_checks(false) {
            let attribute = attribute?;
            let value = attribute.normalized_value(XmlVersion::Implicit1_0);
            let value = value.as_deref().unwrap_or(&attribute.value);
            let is = |key| attribute.key.0.eq_ignore_ascii_case(key);
            match &mut level {
                None if is("Copyright") => self.description.set_author(value),
                Some(level) if is("Copyright") => level.description.set_author(value),
                Some(level) if is("Id") => level.description.set_title(value),
                Some(level) if is("Game") => level.other_game = other_game(value),
                _ => {}
            }
        }
        if let Some(mut level) = level {
            level.span.start = start;
            (self.level, self.has_levels) = (Some(level), true);
        }
        Ok(())
    }

    /// Returns the level that the end tag completes.
    fn close(&mut self, name: &str) -> Option<Element> {
        self.depth = self.depth.saturating_sub(1);
        let is = |element: &str| name.eq_ignore_ascii_case(element);
        let (content, end) = (self.content.as_str(), self.offset());
        if let Some(level) = &mut self.level {
            level.span.end = end;
            if is("L") {
                let row = content.replace(['\n', '\r'], "").replace('\u{a0}', " ");
                let row = if row.trim().is_empty() { "-" } else { &row };
                level.rows.extend([row, "\n"]);
                level.row_ends.push(end);
            }
        } else if is("Title") {
            self.description.set_title(content);
        } else if is("Description") {
            self.notes
                .extend(content.trim().lines().flat_map(|line| [line, "\n"]));
        } else if let Some(key) = CONTACTS
            .into_iter()
            .find(|key| is(key) && !content.trim().is_empty())
        {
            self.notes.extend([key, ": ", content.trim(), "\n"]);
        }
        self.content.clear();
        self.level.take_if(|_| is("Level"))
    }
}
