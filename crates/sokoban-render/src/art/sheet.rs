//! Reading a file of named sprites. `art/tiles-16.txt` describes the format.

use std::collections::HashMap;

use super::{Palette, Sprite};
use crate::colour::CLEAR;

/// The sheets are built in, so a fault in one is a panic, which every test would meet.
pub struct Sheet(HashMap<&'static str, Sprite>);

/// One picture of a sheet, as it is typed.
pub struct Drawing {
    pub name: &'static str,
    pub rows: Vec<&'static str>,
}

/// The pictures in `text`, whose lines that start with `comment` are skipped.
pub fn drawings(text: &'static str, comment: &str) -> Vec<Drawing> {
    let lines: Vec<Vec<&str>> = (text.lines())
        .filter(|line| !line.starts_with(comment))
        .map(|line| line.split_whitespace().collect())
        .collect();
    let blocks = lines.split(Vec::is_empty).filter_map(<[_]>::split_first);
    let drawings = blocks.flat_map(|(names, rows)| {
        names.iter().enumerate().map(|(column, name)| Drawing {
            name,
            rows: rows.iter().map(|row| row[column]).collect(),
        })
    });
    drawings.collect()
}

impl Sheet {
    pub fn new(texts: &[&'static str], palette: &Palette) -> Self {
        let sprite = |Drawing { name, rows }| {
            let is_square = rows.iter().all(|row: &&str| row.len() == rows.len());
            assert!(is_square, "the sprite {name} is not square");
            let dot_at = |x: i32, y: i32| match rows[y as usize].as_bytes()[x as usize] {
                b'.' => CLEAR,
                letter => palette.ink(letter.into()).dot(),
            };
            (name, Sprite::new(rows.len() as i32, dot_at))
        };
        let all = texts.iter().flat_map(|text| drawings(text, "#"));
        Self(all.map(sprite).collect())
    }

    pub fn sprite(&self, name: &str) -> &Sprite {
        self.optional(name)
            .unwrap_or_else(|| panic!("a sheet lacks the sprite {name}"))
    }

    pub fn optional(&self, name: &str) -> Option<&Sprite> {
        self.0.get(name)
    }
}
