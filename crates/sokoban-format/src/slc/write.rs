//! Writing SLC.

use std::fmt;
use std::ops::Range;

use quick_xml::Reader;
use quick_xml::escape::escape;
use quick_xml::events::Event;

use super::CONTACTS;
use crate::Entry;
use crate::description::Description;

/// What stands ahead of a `Level` element.
pub(crate) const INDENT: &str = "    ";

/// An SLC file in the making. Its start tag needs the sizes of all the levels.
pub(crate) struct Page {
    description: Description,
    levels: String,
    count: usize,
    most_width: usize,
    most_height: usize,
}

impl Page {
    pub(crate) fn new(description: &Description) -> Self {
        Self {
            description: description.clone(),
            levels: String::new(),
            count: 0,
            most_width: 0,
            most_height: 0,
        }
    }

    pub(crate) fn add(&mut self, entry: &Entry) {
        let rows = entry.rows();
        self.count += 1;
        self.most_width = self.most_width.max(width(&rows));
        self.most_height = self.most_height.max(rows.lines().count());
        self.levels
            .extend([INDENT, &element(entry, self.count), "\n"]);
    }

    pub(crate) fn finish(self) -> String {
        fmt::from_fn(|f| self.document(f)).to_string()
    }

    fn document(&self, f: &mut fmt::Formatter) -> fmt::Result {
        writeln!(f, r#"<?xml version="1.0" encoding="utf-8"?>"#)?;
        writeln!(f, "<SokobanLevels>")?;
        header(f, &self.description)?;
        writeln!(
            f,
            r#"  <LevelCollection{} MaxWidth="{}" MaxHeight="{}">"#,
            attribute("Copyright", self.description.author()),
            self.most_width,
            self.most_height,
        )?;
        writeln!(f, "{}  </LevelCollection>\n</SokobanLevels>", self.levels)
    }
}

/// The `Level` element of `entry`, which is called `number` if it has no title.
pub(crate) fn element(entry: &Entry, number: usize) -> String {
    let rows = entry.rows();
    let mut text = format!(
        "<Level Id=\"{}\" Width=\"{}\" Height=\"{}\"{}{}>\n",
        escape(entry.title().unwrap_or(&number.to_string())),
        width(&rows),
        rows.lines().count(),
        attribute("Copyright", entry.author()),
        attribute("Game", entry.other_game()),
    );
    for row in rows.lines() {
        text.extend([INDENT, "  <L>", &escape(row), "</L>\n"]);
    }
    text + INDENT + "</Level>"
}

/// New text for a span of a file.
pub(crate) struct Part {
    pub(crate) span: Range<usize>,
    pub(crate) text: String,
}

/// What gives `file` the words of `collection`, and leaves its other elements as they are.
pub(crate) fn header_changes(file: &str, collection: &Description) -> Vec<Part> {
    let (mut reader, mut parts) = (Reader::from_str(file), Vec::new());
    reader.config_mut().expand_empty_elements = true;
    reader.config_mut().allow_dangling_amp = true;
    loop {
        let start = reader.buffer_position() as usize;
        let tag = match reader.read_event() {
            Ok(Event::Start(tag)) => tag,
            Ok(Event::Eof) | Err(_) => return parts,
            Ok(_) => continue,
        };
        let is = |name: &str| tag.local_name().as_ref().eq_ignore_ascii_case(name);
        let mut text = String::new();
        if is("LevelCollection") {
            let words = fmt::from_fn(|f| header(f, collection));
            let author = attribute("Copyright", collection.author());
            text = format!("\n{words}  <{}{author}", tag.name().as_ref());
            for other in tag.attributes().with_checks(false).flatten() {
                if !other.key.0.eq_ignore_ascii_case("Copyright") {
                    let value = other.value.replace('"', "&quot;");
                    text += &format!(r#" {}="{value}""#, other.key.0);
                }
            }
            text.push('>');
        } else if !["Title", "Description"].into_iter().chain(CONTACTS).any(is)
            || reader.read_to_end(tag.name()).is_err()
        {
            continue;
        }
        let span = file[..start].trim_end().len()..reader.buffer_position() as usize;
        parts.push(Part { span, text });
    }
}

fn header(f: &mut fmt::Formatter, collection: &Description) -> fmt::Result {
    let mut description = collection.notes();
    let mut contacts = Vec::new();
    for key in CONTACTS.into_iter().rev() {
        let (above, last) = description.rsplit_once('\n').unwrap_or(("", description));
        if let Some(value) = last
            .strip_prefix(key)
            .and_then(|rest| rest.strip_prefix(": "))
            && value.trim() == value
            && !above.ends_with('\n')
        {
            contacts.insert(0, (key, value));
            description = above;
        }
    }
    let title = collection.title().unwrap_or_default();
    for (name, text) in [("Title", title), ("Description", description)]
        .into_iter()
        .chain(contacts)
    {
        writeln!(f, "  <{name}>{}</{name}>", escape(text))?;
    }
    Ok(())
}

fn attribute(name: &str, value: Option<&str>) -> String {
    value.map_or_else(String::new, |value| {
        format!(r#" {name}="{}""#, escape(value))
    })
}

fn width(rows: &str) -> usize {
    rows.lines().map(str::len).max().unwrap_or(0)
}
