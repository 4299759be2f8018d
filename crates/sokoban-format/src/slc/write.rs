//! Writing SLC.

use std::fmt;

use quick_xml::escape::escape;

use super::CONTACTS;
use crate::{Collection, Entry};

pub(crate) fn write(collection: &Collection) -> String {
    fmt::from_fn(|f| document(f, collection)).to_string()
}

fn document(f: &mut fmt::Formatter, collection: &Collection) -> fmt::Result {
    writeln!(f, r#"<?xml version="1.0" encoding="utf-8"?>"#)?;
    writeln!(f, "<SokobanLevels>")?;
    header(f, collection)?;

    let levels: Vec<_> = collection.entries().iter().map(Entry::rows).collect();
    writeln!(
        f,
        r#"  <LevelCollection{} MaxWidth="{}" MaxHeight="{}">"#,
        copyright(collection.author()),
        levels.iter().map(|rows| width(rows)).max().unwrap_or(0),
        levels
            .iter()
            .map(|rows| rows.lines().count())
            .max()
            .unwrap_or(0),
    )?;
    for ((entry, rows), number) in collection.entries().iter().zip(&levels).zip(1_usize..) {
        writeln!(
            f,
            r#"    <Level Id="{}" Width="{}" Height="{}"{}>"#,
            escape(entry.title().unwrap_or(&number.to_string())),
            width(rows),
            rows.lines().count(),
            copyright(entry.author()),
        )?;
        for row in rows.lines() {
            writeln!(f, "      <L>{}</L>", escape(row))?;
        }
        writeln!(f, "    </Level>")?;
    }
    writeln!(f, "  </LevelCollection>\n</SokobanLevels>")
}

fn header(f: &mut fmt::Formatter, collection: &Collection) -> fmt::Result {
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

fn copyright(author: Option<&str>) -> String {
    author.map_or_else(String::new, |author| {
        format!(r#" Copyright="{}""#, escape(author))
    })
}

fn width(rows: &str) -> usize {
    rows.lines().map(str::len).max().unwrap_or(0)
}
