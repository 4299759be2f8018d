//! Reading a file of named sprites. `art/tiles-16.txt` describes the format.

use std::collections::HashMap;

use super::{Palette, Sprite};

/// The sheets are built in, so a fault in one is a panic, which every test would meet.
pub struct Sheet(HashMap<&'static str, Sprite>);

impl Sheet {
    pub fn new(text: &'static str, palette: &Palette) -> Self {
        let lines: Vec<Vec<&str>> = (text.lines())
            .filter(|line| !line.starts_with('#'))
            .map(|line| line.split_whitespace().collect())
            .collect();
        let mut sprites = HashMap::new();
        for (names, rows) in lines.split(Vec::is_empty).filter_map(<[_]>::split_first) {
            for (column, name) in names.iter().enumerate() {
                let is_square = rows.iter().all(|row| row[column].len() == rows.len());
                assert!(is_square, "the sprite {name} is not square");
                let sprite = Sprite::new(rows.len() as i32, |x, y| {
                    let letter = char::from(rows[y as usize][column].as_bytes()[x as usize]);
                    (letter != '.').then(|| palette.ink(letter))
                });
                sprites.insert(*name, sprite);
            }
        }
        Self(sprites)
    }

    pub fn sprite(&self, name: &str) -> &Sprite {
        self.optional(name)
            .unwrap_or_else(|| panic!("a sheet lacks the sprite {name}"))
    }

    pub fn optional(&self, name: &str) -> Option<&Sprite> {
        self.0.get(name)
    }
}
