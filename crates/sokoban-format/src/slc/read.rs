//! Reading SLC. No DTD or schema is ever loaded, and no entity of the file's own is expanded.

use std::borrow::Cow;
use std::fmt::Display;

use quick_xml::escape::unescape;
use quick_xml::events::{BytesStart, Event};
use quick_xml::{Reader, XmlVersion};

use super::CONTACTS;
use crate::description::Description;
use crate::limits::Budget;
use crate::lines::{LineCounter, strip_prefix_in_any_case};
use crate::rows::RowReader;
use crate::{Collection, Entry, Error, ErrorKind, plain_text};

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

/// A `Level` element, not yet built, since a limit may still refuse the file.
#[derive(Default)]
struct Draft {
    description: Description,
    rows: String,
    line: usize,
    row_lines: Vec<usize>,
}

#[derive(Default)]
struct Document {
    description: Description,
    notes: String,
    levels: Vec<Draft>,
    in_level: bool,
    depth: usize,
    /// The text since the latest start tag.
    content: String,
}

pub(crate) fn read(text: &str) -> Result<Collection, Error> {
    let mut document = parse(text)?;
    document.description.set_notes(&document.notes);

    let (mut rows, mut budget) = (RowReader::default(), Budget::default());
    for draft in &document.levels {
        budget
            .spend(rows.cost(&draft.rows))
            .map_err(|limit| Error::at(draft.line, limit))?;
    }
    let entries = document.levels.into_iter().zip(1..).map(|(draft, number)| {
        let mut entry = Entry::of(rows.content(&draft.rows, |row, kind| {
            Error::at(*draft.row_lines.get(row).unwrap_or(&draft.line), kind).in_level(number)
        }));
        entry.description = draft.description;
        entry
    });
    Ok(Collection {
        entries: entries.collect(),
        description: document.description,
    })
}

fn parse(text: &str) -> Result<Document, Error> {
    let mut reader = Reader::from_str(text);
    reader.config_mut().expand_empty_elements = true;
    reader.config_mut().allow_dangling_amp = true;
    let mut lines = LineCounter::new(text);
    let mut document = Document::default();
    loop {
        let event = reader.read_event();
        let offset = if event.is_ok() {
            reader.buffer_position()
        } else {
            reader.error_position()
        };
        let line = lines.line_at((offset as usize).min(text.len().saturating_sub(1)));
        match event.map_err(|error| damaged(line, error))? {
            Event::Start(tag) => document
                .open(&tag, line)
                .map_err(|error| damaged(line, error))?,
            Event::End(tag) => document.close(tag.local_name().as_ref(), line),
            Event::Text(text) => document.content.push_str(&text),
            Event::CData(text) => document.content.push_str(&text),
            Event::GeneralRef(name) => {
                let entity = format!("&{};", &*name);
                document
                    .content
                    .push_str(&unescape(&entity).unwrap_or(Cow::Borrowed(&entity)));
            }
            Event::Eof
                if document.depth > 0 || document.levels.is_empty() && !text.contains("</") =>
            {
                return Err(damaged(
                    line,
                    "the file ends too soon, before its closing tags",
                ));
            }
            Event::Eof => return Ok(document),
            _ => {}
        }
    }
}

fn damaged(line: usize, cause: impl Display) -> Error {
    // The cause may quote the file, at any length.
    let cause = plain_text(&cause.to_string()).chars().take(200).collect();
    Error::at(line, ErrorKind::Xml(cause))
}

impl Document {
    fn open(&mut self, tag: &BytesStart, line: usize) -> Result<(), quick_xml::Error> {
        self.depth += 1;
        self.content.clear();
        let name = tag.local_name();
        let is_level = name.as_ref().eq_ignore_ascii_case("Level");
        let description = if is_level {
            self.in_level = true;
            &mut self
                .levels
                .push_mut(Draft {
                    line,
                    ..Draft::default()
                })
                .description
        } else if name.as_ref().eq_ignore_ascii_case("LevelCollection") {
            &mut self.description
        } else {
            return Ok(());
        };
        for attribute in tag.attributes().with_checks(false) {
            let attribute = attribute?;
            let value = attribute.normalized_value(XmlVersion::Implicit1_0);
            let value = value.as_deref().unwrap_or(&attribute.value);
            if attribute.key.0.eq_ignore_ascii_case("Copyright") {
                description.set_author(value);
            } else if is_level && attribute.key.0.eq_ignore_ascii_case("Id") {
                description.set_title(value);
            }
        }
        Ok(())
    }

    fn close(&mut self, name: &str, line: usize) {
        self.depth = self.depth.saturating_sub(1);
        let is = |element: &str| name.eq_ignore_ascii_case(element);
        let content = self.content.as_str();
        if let Some(level) = self.levels.last_mut().filter(|_| self.in_level) {
            if is("L") {
                let row = content.replace(['\n', '\r'], "").replace('\u{a0}', " ");
                let row = if row.trim().is_empty() { "-" } else { &row };
                level.rows.extend([row, "\n"]);
                level.row_lines.push(line);
            }
            self.in_level = !is("Level");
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
    }
}
