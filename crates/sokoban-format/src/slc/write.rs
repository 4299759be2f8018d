//! Writing SLC.

use std::fmt;

use quick_xml::escape::escape;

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
