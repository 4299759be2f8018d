//! Results, for people or as JSON.

use std::fmt::Display;

use anyhow::Result;
use serde::Serialize;
use sokoban_format::plain_text;

use crate::item::Item;
use crate::streams::print;

/// Where results go.
#[derive(Clone, Copy)]
pub struct Output {
    pub json: bool,
}

/// The fields that every command's objects have, ahead of its own.
#[derive(Serialize)]
struct Object<'a, Fields> {
    file: &'a str,
    level: usize,
    error: Option<String>,
    #[serde(flatten)]
    fields: &'a Fields,
}

impl Output {
    /// One result for a level: `fields` as JSON, or else a line that names the level and displays them.
    /// For a broken level, that line is its error.
    pub fn result(self, item: &Item, fields: &(impl Serialize + Display)) -> Result<()> {
        self.result_or_error(item, fields, item.error())
    }

    /// As [`Self::result`], for a level that may have failed in some other way.
    pub fn result_or_error(
        self,
        item: &Item,
        fields: &(impl Serialize + Display),
        error: Option<String>,
    ) -> Result<()> {
        match error {
            error if self.json => self.object(item, fields, error),
            Some(error) => self.text(error),
            None => self.text(format_args!("{item}: {fields}")),
        }
    }

    /// A line for programs, which is left out for people.
    pub fn object(self, item: &Item, fields: &impl Serialize, error: Option<String>) -> Result<()> {
        self.object_at(&item.file, item.number, fields, error)
    }

    /// As [`Self::object`], for a level that was not read from a file.
    pub fn object_at(
        self,
        file: &str,
        level: usize,
        fields: &impl Serialize,
        error: Option<String>,
    ) -> Result<()> {
        if !self.json {
            return Ok(());
        }
        let object = Object {
            file,
            level,
            error,
            fields,
        };
        print(&(serde_json::to_string(&object)? + "\n"))
    }

    /// A line for people, which is left out of JSON.
    pub fn text(self, line: impl Display) -> Result<()> {
        if self.json {
            return Ok(());
        }
        print(&format!("{}\n", plain_text(&line.to_string())))
    }
}
